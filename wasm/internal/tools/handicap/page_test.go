package handicap

import (
	"math/rand/v2"
	"strings"
	"testing"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

func open(t *testing.T) *pagetest.Tab { return pagetest.Page{Start: Page(pages.Files)}.Open(t, "") }

func file(name, content string) platform.File {
	return platform.File{Name: name, Content: []byte(content)}
}

func sampleFile(t *testing.T) platform.File {
	zipped, err := sample()
	if err != nil {
		t.Fatal(err)
	}
	return platform.File{Name: "mine.zip", Content: zipped.Content}
}

// hasOptions checks lines of the options that the page would apply.
func hasOptions(t *testing.T, tab *pagetest.Tab, lines ...string) {
	t.Helper()
	tab.Tap("Save as pqboost.cfg")
	for _, line := range lines {
		if got := tab.Downloads["pqboost.cfg"]; !strings.Contains(got, line+"\n") {
			t.Errorf("%q is not in:\n%s", line, got)
		}
	}
}

func TestEveryOptionHasAControl(t *testing.T) {
	page := open(t).HTML()
	for _, line := range strings.Split(strings.TrimSpace(handicap.DefaultOptions().String()), "\n")[1:] {
		if name := strings.Fields(line)[0]; !strings.Contains(page, `id="`+name+`"`) {
			t.Errorf("%s has no control", name)
		}
	}
}

func TestOptionsComeFromEditsThenTheFileThenTheGame(t *testing.T) {
	tab := open(t)
	tab.Upload("Choose Game zip", sampleFile(t))
	tab.Fill("Power", "4")
	hasOptions(t, tab, "RelativePower = 4", "ShowRanking = 3")
	tab.Upload("Choose Options file", file("mine.cfg", "% PQBOOST\nShowRanking = 1"))
	hasOptions(t, tab, "RelativePower = 2", "ShowRanking = 1", "AllianceGameMode = 0")
	tab.Upload("Choose Options file", file("bad.cfg", "% PQBOOST\nShowRanking = 9"))
	tab.Shows("bad.cfg, line 2", "Nothing can be applied")

	tab.Tap("Undo", "Undo more")
	tab.Lacks("line 2")
	hasOptions(t, tab, "RelativePower = 4", "ShowRanking = 3")
}

func TestEditsStayWithTheSampleOrWithTheUsersGame(t *testing.T) {
	tab := open(t)
	tab.Fill("Power", "4")
	tab.Upload("Choose Game zip", sampleFile(t))
	hasOptions(t, tab, "RelativePower = 2")
	tab.Lacks("Changed from")
	tab.Fill("Beams", "7")
	tab.Tap("Remove Game zip")
	hasOptions(t, tab, "RelativePower = 4", "BeamsRequired = 5")
	tab.Fill("Power", "5")
	tab.Tap("Undo")
	hasOptions(t, tab, "RelativePower = 2", "BeamsRequired = 7")
}

func TestChangedOptionsAreShownAndGoIntoTheZip(t *testing.T) {
	tab := open(t)
	tab.Upload("Choose Game zip", sampleFile(t))
	tab.Upload("Choose Options file", file("mine.cfg", "% PQBOOST\nShowRanking = 1"))
	tab.Fill("Power", "4")
	tab.Shows("Changed from mine.cfg", "RelativePower is 4, not 2", "ShowRanking is 1, not 3", "This changes pqboost.cfg")
	tab.Tap("Download the new zip")

	later := open(t)
	later.Upload("Choose Game zip", file("next.zip", tab.Downloads["mine-handicap.zip"]))
	hasOptions(t, later, "RelativePower = 4", "ShowRanking = 1")
	later.Lacks("Changed from")
	later.Lacks("This changes pqboost.cfg")
}

func TestUndoOfResetKeepsLaterEdits(t *testing.T) {
	tab := open(t)
	tab.Fill("Power", "4")
	tab.Fill("Beams", "7")
	tab.Tap("Reset")
	hasOptions(t, tab, "RelativePower = 2", "BeamsRequired = 5")
	tab.Fill("Beams", "8")
	tab.Tap("Undo")
	hasOptions(t, tab, "RelativePower = 4", "BeamsRequired = 8")
}

func TestTheGameAndEvenABadEditOutlastAReload(t *testing.T) {
	tab := open(t)
	tab.Upload("Choose Game zip", sampleFile(t))
	tab.Fill("Beams", "many")
	tab.Reload()
	tab.Shows("mine.zip", `BeamsRequired is "many"`, "First correct BeamsRequired")
	tab.Fill("Beams", "6")
	tab.Lacks("many\"")
	tab.Tap("Download the new zip")
	if !strings.HasPrefix(tab.Downloads["mine-handicap.zip"], "PK") {
		t.Error("no zip is saved")
	}
}

// A release must read what the one before it stored. Never change this text.
func TestAStoredFormOfVersion1Opens(t *testing.T) {
	tab := open(t)
	tab.Tab.Items["supportdeck.draft.handicap.form"] = `{"version":1,"draft":{"phase":3,"edits":{"RelativePower":"4"}}}`
	tab.Reload()
	tab.Shows("After the host run", "Power 4")
	tab.Upload("Choose Game zip", sampleFile(t))
	tab.Reload()
	tab.Shows("Power 2")
}

func TestRandomUse(t *testing.T) {
	monkey := pagetest.Monkey{
		Random: rand.New(rand.NewPCG(1, 1)),
		Texts:  []string{"0", "1", "1", "0.5", "11", "1e308"},
		Files:  []platform.File{sampleFile(t), sampleFile(t), file("mine.cfg", "% PQBOOST\nShowRanking = 1")},
	}
	tab := open(t)
	for range 400 {
		monkey.Act(tab)
		if strings.Contains(tab.HTML(), "NaN") {
			t.Fatalf("a figure is not a number in %s", tab.HTML())
		}
	}
}
