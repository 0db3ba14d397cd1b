package cardtext

import (
	"math/rand/v2"
	"strings"
	"testing"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

func open(t *testing.T) *pagetest.Tab {
	return pagetest.Page{Start: Page(pages.Files), Workers: map[string]func() jobs.Server{Binary: NewWorker}}.Open(t, "")
}

func file(name, content string) platform.File {
	return platform.File{Name: name, Content: []byte(content)}
}

func settlesOn(tab *pagetest.Tab, text string) {
	tab.Settle()
	tab.Shows(text)
}

func TestAFileOfTheSameNameIsReadAgain(t *testing.T) {
	tab := open(t)
	tab.Upload("Choose Cards", file("a.txt", "|1first|5land|"))
	settlesOn(tab, "First")
	tab.Upload("Choose Cards", file("a.txt", `{"cards": [`))
	settlesOn(tab, "a.txt: the JSON is cut short")
	tab.Lacks("First")
	tab.Upload("Choose Cards", file("a.txt", "|1second|5land|"))
	tab.Lacks("cut short")
	settlesOn(tab, "Second")
}

func TestAnEmptyFileGetsAMessage(t *testing.T) {
	for _, content := range []string{"", "\ufeff\r\n", `{"cards": []}`} {
		tab := open(t)
		tab.Upload("Choose Cards", file("empty.txt", content))
		settlesOn(tab, "empty.txt: there is no card in it")
	}
}

func TestClosestCardsNeedACorpus(t *testing.T) {
	tab := open(t)
	set, _ := cardtext.Sample()
	tab.Tap("Closest cards")
	settlesOn(tab, "Mudback Grazer: 1.000")
	tab.Fill("Or paste cards", "|1fog lodger|5land|")
	tab.Shows("Choose a corpus")
	tab.Upload("Choose Corpus", file("set.json", set))
	settlesOn(tab, "Fog Ledger: 0.900")
}

func TestPastedTextAndOptionsOutlastAReload(t *testing.T) {
	tab := open(t)
	tab.Fill("Or paste cards", "|1fog lodger|5land|")
	tab.Tap("Forum markup")
	tab.Reload()
	settlesOn(tab, "[b]Fog Lodger[/b]")
	tab.Shows("|1fog lodger|5land|")
}

// A release must read what the one before it stored. Never change this text.
func TestAStoredFormOfVersion1Opens(t *testing.T) {
	tab := open(t)
	tab.Tab.Items["supportdeck.draft.cardtext.form"] = `{"version":1,"draft":{"task":"encode","encoding":"custom","fields":"1","seed":"7","on":{"noLabels":true}}}`
	tab.Reload()
	settlesOn(tab, "|mudback grazer|")
}

func TestABadFieldHidesThePreviewUntilItIsMended(t *testing.T) {
	tab := open(t)
	tab.Tap("Encode")
	tab.Settle()
	tab.Fill("Seed", "many")
	tab.Shows("The seed must be a whole number")
	tab.Lacks("Result")
	tab.Tap("Decode")
	settlesOn(tab, "Result")
	tab.Lacks("The seed must")
}

func TestDownloadsWaitTheirTurnAndLeaveThePreviewAlone(t *testing.T) {
	tab := open(t)
	tab.Settle()
	before := tab.HTML()
	tab.Tap("Download Text", "Download Web page", "Download Magic Set Editor")
	for tab.Step() {
		if tab.HTML() != before {
			t.Fatalf("a download changes the page to %s", tab.HTML())
		}
	}
	for name, start := range map[fileName]string{textFile: "Reed-Bed Scholar", htmlFile: "<!", mseFile: "PK"} {
		if got := tab.Downloads[string(name)]; !strings.HasPrefix(got, start) {
			t.Errorf("%s starts with %.20q, want %q", name, got, start)
		}
	}
}

func TestRandomUse(t *testing.T) {
	set, generated := cardtext.Sample()
	monkey := pagetest.Monkey{
		Random: rand.New(rand.NewPCG(1, 1)),
		Texts:  []string{"7", "15", strings.Repeat("|1a|\n|5b|\n\n", 60)},
		Files:  []platform.File{file("set.json", set), file("net.txt", generated), file("cut.json", `{"cards": [`)},
	}
	tab := open(t)
	downloaded := map[string]bool{}
	for range 600 {
		monkey.Act(tab)
		tab.Lacks("worker")
		for name := range tab.Downloads {
			downloaded[name] = true
		}
	}
	if len(downloaded) < 3 {
		t.Errorf("only %v were saved", downloaded)
	}
}
