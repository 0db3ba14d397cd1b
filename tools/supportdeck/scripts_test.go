package main

import (
	"context"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestCollectionFromStandardInput(t *testing.T) {
	const path = "testdata/collection.csv"
	for _, command := range [][]string{{"best"}, {"atlas"}, {"advise"}, {"solve", "--skills", "Hull"}, {"check", "Dune Hermit"}} {
		want := call(t, slices.Concat(command, []string{"--collection", path})...)
		got := callWithInput(t, read(t, path), slices.Concat(command, []string{"--collection", "-"})...)
		if got != want || got.code != exitDone {
			t.Errorf("%v gives %+v\nwant %+v", command, got, want)
		}
	}
	got := callWithInput(t, read(t, "testdata/typo.csv"), "best", "--collection", "-")
	if got.code != exitBadInput || !strings.Contains(got.stderr, "standard input, line 2") {
		t.Errorf("a typo gives %+v", got)
	}
}

func TestInterruptedCommandsPrintNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	idle, writer := io.Pipe()
	t.Cleanup(func() { _ = writer.Close() })
	out := t.TempDir()
	for _, args := range []string{
		"best", "best --format json", "atlas --format csv", "advise", "best --collection -", "cards", "data check", "stats",
		"data export --out OUT/cards.zip", "data export --out OUT", "data init --out OUT", "stats --out OUT", "lineup sample --out OUT",
		"atlas --format csv --out OUT", "cardtext encode " + sampleSet + " OUT/encoded.txt",
	} {
		args = strings.ReplaceAll(args, "OUT", out)
		var stdout, stderr strings.Builder
		code := run(ctx, strings.Fields(args+" --data "+starter), idle, &stdout, &stderr)
		if got := (outcome{code, stdout.String(), stderr.String()}); got != (outcome{exitBadInput, "", "supportdeck: interrupted\n"}) {
			t.Errorf("%s gives %+v", args, got)
		}
		if left, _ := os.ReadDir(out); len(left) > 0 {
			t.Fatalf("%s leaves %v", args, left)
		}
	}
}

func TestAtlasIsWrittenAsPagesAndByCap(t *testing.T) {
	out := t.TempDir()
	args := []string{"atlas", "--by-cap", "--preset", "trade", "--max-cost", "20", "--format", "wikitext"}
	if got := call(t, append(args, "--out", out)...); got.code != exitDone {
		t.Fatalf("got %+v", got)
	}
	if page := read(t, out, "best-by-cap.wiki.txt"); page != call(t, args...).stdout || !strings.Contains(page, "! Formation CAP !! Cost !! Hull") {
		t.Errorf("the page is %s", page)
	}
}

func TestAtlasListsAllRowsButInTheTable(t *testing.T) {
	type atlas struct {
		Count int
		Rows  []struct{ Maximal bool }
	}
	query := []string{"atlas", "--max-cost", "25"}
	all, maximal := callJSON[atlas](t, query...), callJSON[atlas](t, append(query, "--maximal")...)
	unbeaten := slices.DeleteFunc(slices.Clone(all.Rows), func(row struct{ Maximal bool }) bool { return !row.Maximal })
	if all.Count <= defaultLimit || len(all.Rows) != all.Count || maximal.Count != len(unbeaten) || maximal.Count == all.Count {
		t.Fatalf("got %d of %d rows, and %d of %d maximal ones", len(all.Rows), all.Count, len(unbeaten), maximal.Count)
	}
	records, err := csv.NewReader(strings.NewReader(call(t, append(query, "--format", "CSV")...).stdout)).ReadAll()
	if err != nil || len(records) != 1+all.Count {
		t.Errorf("the CSV has %d records for %d rows: %v", len(records), all.Count, err)
	}
	if listed := strings.Count(call(t, query...).stdout, ". Cost "); listed != defaultLimit {
		t.Errorf("the table has %d rows", listed)
	}
}

func TestOnlyTheTableGoesByTrueCostUnlessTold(t *testing.T) {
	type listing struct {
		Decks []struct{ Build struct{ Cost int } }
	}
	query := []string{"solve", "--skills", "Hull:5,Launch:5", "--size", "6", "--limit", "1"}
	byDefault, byBuild := callJSON[listing](t, query...), callJSON[listing](t, append(query, "--order", "build")...)
	if got := []int{byDefault.Decks[0].Build.Cost, byBuild.Decks[0].Build.Cost}; !slices.Equal(got, []int{54, 53}) {
		t.Errorf("the JSON starts at costs %v", got)
	}
	if table := call(t, query...).stdout; !strings.Contains(table, "From cost 53") || !strings.Contains(table, "1. Cost 53") {
		t.Errorf("the table is\n%s", table)
	}
}

func TestProgressShowsOnlyOnATerminalAndIsWiped(t *testing.T) {
	const line = "Writing for 0 s. Ctrl-C stops."
	for _, test := range []struct {
		onTerminal bool
		work       time.Duration
		want       string
	}{
		{true, redrawEvery / 2, ""},
		{false, 10 * redrawEvery, ""},
		{true, 3 * redrawEvery / 2, "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"},
	} {
		// The clock in here is a stand-in, and no time passes.
		synctest.Test(t, func(t *testing.T) {
			var log strings.Builder
			progress := (&app{log: &log, onTerminal: test.onTerminal}).showProgress("Searching")
			progress.begin("Writing")
			time.Sleep(test.work)
			progress.end()
			time.Sleep(10 * redrawEvery)
			if log.String() != test.want {
				t.Errorf("%+v gives %q", test, log.String())
			}
		})
	}
}

func TestFromNothingToABestDeck(t *testing.T) {
	folder := t.TempDir()
	if got := call(t, "data", "init", "--out", folder); got.code != exitDone {
		t.Fatalf("got %+v", got)
	}
	for _, command := range []string{"best", "atlas", "advise", "stats", "cards", "data check", "data export --out " + filepath.Join(t.TempDir(), "empty.xlsx")} {
		got := call(t, append(strings.Fields(command), "--data", folder)...)
		if got.code != exitDone && got.stderr != "supportdeck: the set has no skill yet\n" {
			t.Errorf("on an empty set, %s gives %+v", command, got)
		}
	}
	for file, rows := range map[string]string{"cards.csv": "Ace,4,15,Pilot,yes\nCadet,2,3,Pilot; Desert\n", "carriers.csv": "Hull Plating,Hull,Ace,,Pilot,4 6 9\n"} {
		if err := appendText(filepath.Join(folder, file), rows); err != nil {
			t.Fatal(err)
		}
	}
	if got := call(t, "best", "--data", folder, "--max-cost", "20"); !strings.HasPrefix(got.stdout, "1. Score 0.67, cost 18: Hull 2\n") {
		t.Errorf("got %+v", got)
	}
	if got := call(t, "data", "init", "--out", folder); !strings.Contains(got.stderr, "exists; pass --force") {
		t.Errorf("a second start gives %+v", got)
	}
}
