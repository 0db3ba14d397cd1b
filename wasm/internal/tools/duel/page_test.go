package duel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

func open(t *testing.T) *pagetest.Tab {
	return pagetest.Page{Start: Page(pages.Files), Workers: map[string]func() jobs.Server{Binary: NewWorker}}.Open(t, "")
}

func sampleFiles() (cards, a, b, position platform.File) {
	file := func(f duel.File) platform.File { return platform.File{Name: f.Name, Content: []byte(f.Text)} }
	sampleCards, sampleA, sampleB, samplePosition := duel.Sample()
	return file(sampleCards), file(sampleA), file(sampleB), file(samplePosition)
}

// openOwn opens a short match of the user's files, with no position.
func openOwn(t *testing.T) *pagetest.Tab {
	tab := open(t)
	cards, a, b, _ := sampleFiles()
	tab.Fill("Games", "3")
	tab.Upload("Choose Card files", cards)
	tab.Shows("Now choose: Deck A, Deck B")
	tab.Upload("Choose Deck A", a)
	tab.Upload("Choose Deck B", b)
	tab.Settle()
	return tab
}

func TestAReloadPlaysTheSameMatch(t *testing.T) {
	tab := openOwn(t)
	tab.Tap("Random")
	tab.Fill("Seed", "7")
	tab.Settle()
	tab.Tap("Download the result")
	want := tab.Downloads["duel.json"]
	tab.Reload()
	tab.Settle()
	tab.Shows("invented-harbour.txt", "of 3 games")
	tab.Tap("Download the result")
	if got := tab.Downloads["duel.json"]; got != want || !strings.Contains(got, `"seed": 7`) {
		t.Errorf("after a reload the result is %s, want %s", got, want)
	}
}

// A release must read what the one before it stored. Never change this text.
func TestAStoredFormOfVersion1Opens(t *testing.T) {
	tab := openOwn(t)
	tab.Tab.Items["supportdeck.draft.duel.form"] = `{"version":1,"draft":{"players":["random","greedy"],"numbers":{"games":"4","replay":"2","seed":"7"}}}`
	tab.Reload()
	tab.Settle()
	tab.Shows("of 4 games", "Replay of game 2")
}

func TestABadNumberDropsOnlyWhatDependsOnIt(t *testing.T) {
	tab := openOwn(t)
	tab.Fill("Replay game", "3")
	tab.Shows("Replay game must be a whole number from 0 to 2", "Legal")
	tab.Lacks("won by A")
	tab.Fill("Games", "4")
	tab.Lacks("must be")
	tab.Settle()
	tab.Shows("Replay of game 3")
}

func TestABadDeckIsReportedOnceUntilItIsUndone(t *testing.T) {
	tab := openOwn(t)
	tab.Upload("Choose Deck A", platform.File{Name: "mine.txt", Content: []byte("INV/O1-01 four")})
	tab.Settle()
	tab.Lacks("won by A")
	if errors := tab.Hooks("error", ""); len(errors) != 1 || !strings.HasPrefix(errors[0], "mine.txt") {
		t.Errorf("the errors are %q", errors)
	}
	tab.Tap("Undo")
	tab.Settle()
	tab.Shows("of 3 games")
	tab.Lacks("line 1")
}

func TestAPositionBringsAdviceAndLeavesTheMatchAlone(t *testing.T) {
	tab := openOwn(t)
	_, _, _, position := sampleFiles()
	result := tab.Hooks("result", "")
	tab.Upload("Choose Position", position)
	if got := tab.Hooks("result", ""); len(got) != 1 || !slices.Equal(got, result) {
		t.Errorf("the result is now %q", got)
	}
	tab.Settle()
	tab.Shows("A makes a side attack")
}

func TestThePageExplainsItsFilesAndTheRuleNumbers(t *testing.T) {
	tab := openOwn(t)
	tab.Shows("WeissSchwarz-ENG-DB")
	tab.Tap("Greedy’s rules")
	tab.Shows("play the strongest character to an empty front slot")
}

func TestASecondCardFileAddsToTheFirst(t *testing.T) {
	tab := openOwn(t)
	extra := func(name string) platform.File {
		return platform.File{Name: "extra.json", Content: []byte(`[{"code": "X/1-1", "name": "` + name + `", "type": "Event", "color": "red"}]`)}
	}
	tab.Upload("Choose Card files", extra("Tern"))
	tab.Lacks("Replaced")
	tab.Upload("Choose Deck A", platform.File{Name: "mine.txt", Content: []byte("X/1-1,5\nINV/H1-01,4")})
	tab.Settle()
	tab.Shows("2 files", "invented-cards.json", "extra.json", "Cards: 9.", "[Tern]")

	tab.Upload("Choose Card files", extra("Auk"))
	tab.Settle()
	tab.Shows("Replaced extra.json", "[Auk]")
	tab.Tap("Undo")
	tab.Settle()
	tab.Shows("[Tern]")
}

func TestRandomUse(t *testing.T) {
	cards, a, b, position := sampleFiles()
	monkey := pagetest.Monkey{
		Random: rand.New(rand.NewPCG(1, 1)),
		Texts:  []string{"0", "1", "1", "2"},
		Files:  []platform.File{cards, a, b, position},
	}
	for range 6 {
		tab := openOwn(t)
		for range 30 {
			monkey.Act(tab)
			tab.Lacks("worker")
		}
	}
}
