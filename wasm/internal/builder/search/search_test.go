package search_test

import (
	"regexp"
	"strings"
	"testing"

	"gotest.tools/v3/golden"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/web/jobs"
)

var timing = regexp.MustCompile(`data-ms="[^"]*"`)

func TestGoldenAnswer(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:5,Jam&size=4&limit=1")
	tab.Settle()
	golden.Assert(t, strings.ReplaceAll(timing.ReplaceAllString(tab.HTML(), "data-ms"), "><li", ">\n<li"), "answer.html")
}

func TestSlowSearchShowsProgressAndCanBeCancelled(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull")
	tab.Settle()
	tab.Tap("Hull 5")
	tab.Lacks("From cost")
	tab.Wait(jobs.SlowAfter)
	if decks := tab.Hooks("deck", ""); decks != nil {
		t.Errorf("%d decks of the search before are still shown", len(decks))
	}
	tab.Tap("Cancel")
	tab.Settle()
	tab.Shows("Searching was cancelled.")
	tab.Lacks("No deck")
	tab.Tap("Try again")
	tab.Settle()
	tab.Shows("From cost")
}

func TestPageStopsAtItsLimitAndSaysSo(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull&order=cost")
	tab.Settle()
	for strings.Contains(tab.Text(), "More decks") {
		tab.Tap("More decks", "More decks")
		tab.Settle()
	}
	if decks := len(tab.Hooks("deck", "")); decks != 200 {
		t.Errorf("the page has %d decks", decks)
	}
	tab.Shows("The page stops at 200 decks")
}

func TestDownloadsComeThoughAdviceIsCancelled(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:5,Launch:5&size=5")
	tab.Await("count")
	tab.Wait(jobs.SlowAfter)
	tab.Tap("Cancel")
	tab.Settle()
	tab.Shows("Base decks.txt", "Working out what else fits was cancelled.")
}

func TestOnlyFilesThatGetDecksAreOffered(t *testing.T) {
	for limit, want := range map[string]string{
		"0": "", "1": "Download Evolved decks.txt", "600": "Download Base decks.txt, Download Evolved decks.txt",
	} {
		tab := buildertest.Open(t, "/solve?skills=Hull:5,Launch:5&size=5&order=cost&limit="+limit)
		tab.Settle()
		if got := strings.Join(tab.Hooks("download", ""), ", "); got != want {
			t.Errorf("the first %s decks offer %q, want %q", limit, got, want)
		}
	}
}

func TestBothFilesDownloadWhenTappedAtOnce(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:5,Launch:5&size=5")
	tab.Settle()
	tab.Tap("Download Base", "Download Evolved", "Jam 1")
	tab.Settle()
	base, emax := tab.Downloads["Hull_5_Launch_5_BASE.txt"], tab.Downloads["Hull_5_Launch_5.txt"]
	if !strings.Contains(base, "Found 553 ") || !strings.Contains(emax, "Found 58 ") {
		t.Errorf("got %d files, of %d and %d bytes", len(tab.Downloads), len(base), len(emax))
	}
}

func TestBackUndoesOneStep(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:2")
	tab.Tap("Jam 1")
	tab.Fill("cap", "6")
	tab.Fill("cap", "60")
	tab.Tap("Only my cards")
	tab.Fill("cap", "7")
	for _, want := range []string{"Hull:2,Jam&max-cost=60&collection=1", "Hull:2,Jam&max-cost=60", "Hull:2,Jam", "Hull:2"} {
		tab.Back()
		if got := tab.Fragment(); got != "/solve?skills="+want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLargeResultDownloadsItsCheapestDecks(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:3,Jam")
	tab.Settle()
	tab.Shows("the first 1,000 of", "by true cost")
	tab.Fill("Decks to download", "100")
	tab.Tap("Launch 5", "Hull 5")
	tab.Go("/solve?skills=Hull:5,Launch:5&size=5")
	tab.Settle()
	tab.Shows("all 611 decks")
}

func TestSpendTheRestKeepsTheLevelsAsMusts(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Hull:3,Jam&max-cost=60")
	tab.Settle()
	tab.Tap("Spend the rest")
	tab.Settle()
	tab.Shows("Hull Plating Must be 3", "Signal Jammer Must be 1", "The best deck for cap 60")
}
