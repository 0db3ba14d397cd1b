package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gotest.tools/v3/golden"

	"supportdeck/tools/lineup"
)

// Line ends are part of the format.
func init() { golden.NormalizeCRLFToLF = false }

const starter = "../../data/sets/starter"

type outcome struct {
	code           int
	stdout, stderr string
}

func call(t *testing.T, args ...string) outcome {
	t.Helper()
	return callWithInput(t, "", args...)
}

func callWithInput(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(t.Context(), slices.Concat([]string{"--data", starter}, args), strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

func callJSON[T any](t *testing.T, args ...string) T {
	t.Helper()
	var value T
	got := call(t, slices.Concat(args, []string{"--format", "json"})...)
	if err := json.Unmarshal([]byte(got.stdout), &value); err != nil || got.code != exitDone {
		t.Fatalf("%v: %v in %+v", args, err, got)
	}
	return value
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestGoldenOutput(t *testing.T) {
	for name, args := range map[string][]string{
		"solve":          {"solve", "--skills", "Hull:5,Launch:5", "--size", "6", "--limit", "2"},
		"empty":          {"solve", "--skills", "Hull:5", "--size", "1"},
		"collection":     {"solve", "--skills", "Hull:2", "--size", "3", "--limit", "2", "--collection", "testdata/collection.csv"},
		"advise":         {"advise", "--skills", "Hull:5,Launch:5,Jam", "--max-cost", "50", "--base-only"},
		"advise-any":     {"advise", "--size", "3", "--max-cost", "20"},
		"advise-sizes":   {"advise", "--skills", "Hull:2", "--size", "3", "--collection", "testdata/collection.csv"},
		"best":           {"best", "--want", "Hull=3,Launch=3,Jam", "--max-cost", "50", "--limit", "2"},
		"best-none":      {"best", "--skills", "Hull:5,Jam", "--max-cost", "20", "--no-awakening"},
		"best-default":   {"best", "--side", "freeborn", "--max-cost", "30", "--limit", "1"},
		"best-opposed":   {"best", "--preset", "equal", "--allow-opposed", "--avoid", "Hull", "--avoid", "Jam", "--limit", "1"},
		"solve-opposed":  {"solve", "--skills", "Warn,Decoy", "--size", "3", "--limit", "1"},
		"check-opposed":  {"check", "Dominion Harbor Lookout", "Guild Void Wingmate"},
		"atlas":          {"atlas", "--collection", "testdata/collection.csv", "--limit", "3"},
		"atlas-none":     {"atlas", "--max-cost", "0"},
		"plan":           {"plan", "--skills", "Hull:3", "--pin", "Dominion Harbor Hermit@evo2", "--pin", "Dominion Harbor Hermit@evo1", "--collection", "testdata/collection.csv"},
		"plan-ready":     {"plan", "--skills", "Hull", "--prices", "1,1,1,1,1", "--collection", "testdata/collection.csv"},
		"plan-none":      {"plan", "--skills", "Hull:5", "--max-cost", "12"},
		"next":           {"next", "--want", "Hull=2,Jam", "--max-cost", "20", "--size", "3", "--limit", "2", "--collection", "testdata/collection.csv"},
		"keep":           {"keep", "--limit", "2", "--collection", "testdata/collection.csv"},
		"check-lacks":    {"check", "--collection", "testdata/collection.csv", "dune hermit", "Guild Void Wingmate@base", "Guild Mirage Corsair"},
		"stats":          {"stats", "--with", "pilot,Desert"},
		"cards":          {"cards", "ATTACHE"},
		"cards-filtered": {"cards", "--with", "Organic,Pilot", "--exact", "--max-cost", "30", "--awakens=false"},
		"data-check":     {"data", "check"},
		"check":          {"check", "dune hermit@evo1", "Guild Void Wingmate"},
	} {
		for _, format := range []string{"table", "json"} {
			file := name + "." + format
			t.Run(file, func(t *testing.T) {
				got := call(t, slices.Concat(args, []string{"--format", format})...)
				if got.code != exitDone || got.stderr != "" {
					t.Fatalf("got %+v", got)
				}
				golden.Assert(t, got.stdout, file)
			})
		}
	}
}

func TestErrorsAndExitCodes(t *testing.T) {
	for _, test := range []struct {
		args string
		code int
		want string
	}{
		{"", exitBadUsage, "name a command"},
		{"solv", exitBadUsage, `unknown command "solv"`},
		{"solve", exitBadUsage, `"skills" not set`},
		{"solve --skills Hull extra", exitBadUsage, `"extra"`},
		{"solve --skills Hull --size big", exitBadUsage, `"--size"`},
		{"solve --skills Hull --order best", exitBadUsage, "cost or classic"},
		{"solve --skills Hull --limit -1", exitBadUsage, "negative"},
		{"solve --skills Hull --format xml", exitBadUsage, "table or json"},
		{"solve --skills Hul", exitBadInput, `did you mean "Hull"`},
		{"solve --skills Hull --size 9", exitBadInput, "from 1 to 7"},
		{"solve --skills Hull --data testdata", exitBadInput, "found none of the card files"},
		{"solve --skills Hull --collection testdata/typo.csv", exitBadInput, `typo.csv, line 2: no card is called "Dune Hermet"; did you mean`},
		{"best --want Hul", exitBadInput, `did you mean "Hull"`},
		{"best --want Hull=101", exitBadInput, "from 0 to 100"},
		{"best --want Hull=0", exitBadInput, "every weight is 0"},
		{"solve --skills Hull --avoid Hull", exitBadInput, "Hull is both asked for and avoided"},
		{"best --preset war", exitBadInput, `use "patrol", "trade" or "equal"`},
		{"best --preset equal --want Hull", exitBadUsage, "[preset want]"},
		{"best --limit 0", exitBadUsage, "1 or more"},
		{"best --min-matches 1", exitBadUsage, "--min-matches belongs to solve"},
		{"best --format csv", exitBadUsage, "table or json"},
		{"atlas --ignore Hermit", exitBadUsage, "--ignore belongs to solve"},
		{"atlas --want Hull", exitBadUsage, "need --by-cap"},
		{"atlas --format xml", exitBadUsage, "markdown or wikitext"},
		{"atlas --limit -1", exitBadUsage, "negative"},
		{"keep", exitBadUsage, `"collection" not set`},
		{"next --limit 0", exitBadUsage, "--limit must be 1 or more"},
		{"next --prices 1,2", exitBadInput, "prices: give 5 prices"},
		{"next --want Hull=0", exitBadInput, "weight"},
		{"plan", exitBadUsage, `"skills" not set`},
		{"plan --skills Hull --ignore Hermit", exitBadUsage, "--ignore belongs to solve"},
		{"plan --skills Hull --prices 1,2,3", exitBadInput, "prices: give 5 prices"},
		{"plan --skills Hull --prices 1,2,x,4,5", exitBadInput, `3* card must be a whole number from 0 to 9999, not "x"`},
		{"advise --size 9", exitBadInput, "from 1 to 7"},
		{"cards --with Pilto", exitBadInput, `did you mean "Pilot"`},
		{"cards --min-rarity 4 --max-rarity 3", exitBadUsage, "is above --max-rarity"},
		{"cards --exact", exitBadUsage, "--with"},
		{"solve --skills Hull --collection=", exitBadUsage, "--collection is empty"},
		{"solve --skills Hull --size 010", exitBadInput, "not 10"},
		{"data", exitBadUsage, "name a command"},
		{"data export --out " + starter, exitBadInput, "--force"},
		{"check Hermit", exitBadInput, "did you mean"},
	} {
		if got := call(t, strings.Fields(test.args)...); got.code != test.code || got.stdout != "" || !strings.Contains(got.stderr, test.want) {
			t.Errorf("%s gives %+v", test.args, got)
		}
	}
}

func TestArgsOfEveryFixGiveItsCount(t *testing.T) {
	for _, args := range []string{
		"advise --skills Hull:5,Launch:5,Jam --max-cost 50 --base-only --min-rarity 3",
		"advise --skills Hull:5 --size 4 --collection testdata/collection.csv",
		"advise --skills Launch --collection testdata/typo.csv --skip-unknown",
	} {
		fixes := callJSON[adviceJSON](t, strings.Fields(args)...).Fixes
		if len(fixes) == 0 {
			t.Errorf("%s gives no fix", args)
		}
		for _, fix := range fixes {
			if got := callJSON[summaryJSON](t, append([]string{"solve"}, fix.Args...)...).Count; got.Sign() == 0 || got.Cmp(fix.Count) != 0 {
				t.Errorf("%q promises %d decks and gives %d", fix.Text, fix.Count, got)
			}
		}
	}
}

func TestOutKeepsOlderResultsUnlessForced(t *testing.T) {
	out := t.TempDir()
	args := []string{"solve", "--skills", "Hull:5,Jam", "--out", out}
	if got := call(t, args...); got.code != exitBadInput || !strings.Contains(got.stderr, "--limit") {
		t.Errorf("a huge result gives %+v", got)
	}
	args = append(args, "--limit")
	call(t, append(args, "3")...)
	if got := call(t, append(args, "5")...); got.code != exitBadInput || !strings.Contains(got.stderr, "--force") {
		t.Errorf("a second run gives %+v", got)
	}
	entries := func() int {
		return strings.Count(read(t, out, "Output/Hull_5_Jam_BASE.txt")+read(t, out, "Output/Hull_5_Jam.txt"), "Minimum cost")
	}
	call(t, append(args, "0", "--force")...)
	kept := entries()
	call(t, append(args, "5", "--force")...)
	if files, _ := os.ReadDir(filepath.Join(out, "Output")); kept != 3 || entries() != 5 || len(files) != 2 {
		t.Errorf("got %d and then %d decks, in %v", kept, entries(), files)
	}
}

func TestLineupSolvesItsOwnSample(t *testing.T) {
	out := t.TempDir()
	call(t, "lineup", "sample", "--cars", "6", "--states", "1", "--out", out)
	garage := filepath.Join(out, "garage.csv")
	if err := os.WriteFile(garage, []byte("car,state\ncomet gt 1,stock\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	report := callJSON[lineup.Report](t, "lineup", "solve", "--garage", garage,
		"--cars", filepath.Join(out, "cars.csv"), "--challenge", filepath.Join(out, "challenge.csv"))
	if first := report.Rounds[0]; len(report.Rounds) != 30 || first.Legal != "1" || first.Best.RQ != 50 || first.Distinct != nil {
		t.Errorf("got %+v", first)
	}
}

func TestEmptySearchesAreLogged(t *testing.T) {
	out := t.TempDir()
	call(t, "solve", "--skills", "Hull:5", "--size", "1", "--out", out)
	call(t, "solve", "--skills", "Launch:5,Jam", "--size", "2", "--min-rarity", "3", "--out", out)
	want := "(Hull, level 5)\t1 cards using 0 matching types from 5* through 1*\n" +
		"(Launch, level 5)   (Jam, level 1)\t2 cards using 0 matching types from 5* through 3*\n"
	if got := read(t, out, "Output/No_Combinations/No_Combinations.txt"); got != want {
		t.Errorf("got %q", got)
	}
}
