package resultfile_test

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gotest.tools/v3/golden"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/resultfile"
)

// Line ends are part of the format.
func init() { golden.NormalizeCRLFToLF = false }

var inFull = resultfile.Selection{Order: solver.Classic, Limit: resultfile.NoLimit}

func solve(tb testing.TB, set *dataset.Set, query string) *solver.Result {
	tb.Helper()
	return fixture.Solve(tb, set, fixture.Query(tb, set, query))
}

func write(t *testing.T, result *solver.Result, selection resultfile.Selection) (base, emax string) {
	t.Helper()
	var baseText, emaxText strings.Builder
	if _, err := resultfile.Write(t.Context(), result, selection, &baseText, &emaxText); err != nil {
		t.Fatal(err)
	}
	return baseText.String(), emaxText.String()
}

func published(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(fixture.RealPath("published", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestPublishedFilesAreReproduced(t *testing.T) {
	set := fixture.Edition(t, "2016-12")
	for _, query := range []string{
		"skills=HP:4,Prep:5,Null&size=5&min-matches=2&min-rarity=4",
		"skills=HP:4,Null,Ambush:3,Prep:5&min-matches=2&min-rarity=4",
		"skills=HP:5,Null,Prox:3,Prep:5&min-matches=2&min-rarity=3",
	} {
		result := solve(t, set, query)
		name, _ := resultfile.Names(result, resultfile.Sized)
		got, _ := write(t, result, inFull)
		if diff := cmp.Diff(published(t, "Output/"+name), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestEmaxEntryHasThePublishedForm(t *testing.T) {
	result := solve(t, fixture.Edition(t, "2016-08"), "skills=HP:5,Null,Prep:3,Prox:3&min-matches=2&min-rarity=4")
	_, name := resultfile.Names(result, resultfile.Short)
	_, emax := write(t, result, inFull)
	// That file is from a version that did not count cards yet.
	var uncounted strings.Builder
	for line := range strings.Lines(emax) {
		if strings.Contains(line, " character cards") {
			line = line[:strings.LastIndexByte(line, '\t')] + "\n"
		}
		uncounted.WriteString(line)
	}
	entry, _, _ := strings.Cut(published(t, "Output/"+name), "\n\n\n\n\tFound")
	if !strings.Contains(uncounted.String(), entry) {
		t.Errorf("the published entry\n%s\nis not in\n%s", entry, &uncounted)
	}
}

func TestNoCombinationsHasThePublishedForm(t *testing.T) {
	result := solve(t, fixture.Edition(t, "2016-12"), "skills=Ambush:3,HP:5,Prep:5,Null&size=6&min-matches=2&min-rarity=3")
	if line := resultfile.NoCombinations(result); !result.Empty() || !strings.HasPrefix(published(t, resultfile.NoCombinationsPath), line) {
		t.Errorf("got %d decks and the line %q", result.Count, line)
	}
}

func TestGoldenFiles(t *testing.T) {
	for name, query := range map[string]string{
		"profiles.txt": "skills=Hull:5,Launch:5&size=5",
		"pinned.txt":   "skills=Hull:2&size=3&pin=Relay Wingmate@evo2",
		"empty.txt":    "skills=Hull:5&size=1",
	} {
		t.Run(name, func(t *testing.T) {
			base, emax := write(t, solve(t, fixture.Starter(t), query), resultfile.Selection{Order: solver.ByCost, Limit: 2})
			golden.Assert(t, base+"\n=== emax file ===\n"+emax, name)
		})
	}
}

func TestLimitCountsBothFiles(t *testing.T) {
	result := solve(t, fixture.Starter(t), "skills=Hull:5,Launch:5")
	var emax strings.Builder
	written, err := resultfile.Write(t.Context(), result, resultfile.Selection{Order: solver.ByCost, Limit: 500}, nil, &emax)
	if err != nil || written.Base == 0 || written.Base+written.Emax != 500 || strings.Count(emax.String(), "Minimum cost") != written.Emax {
		t.Errorf("wrote %+v, %v", written, err)
	}
}

func TestWriteReportsAFailedWriter(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	_, err := resultfile.Write(t.Context(), solve(t, fixture.Starter(t), "skills=Hull"), inFull, closed, closed)
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestNames(t *testing.T) {
	for _, test := range []struct {
		query      string
		naming     resultfile.Naming
		base, emax string
	}{
		{"skills=Jam,Launch:5,Hull", resultfile.Short, "Jam_Launch_5_Hull_1_BASE.txt", "Jam_Launch_5_Hull_1.txt"},
		{"skills=Jam,Launch:5,Hull&size=5", resultfile.Sized, "5_card_Hull_1_Launch_5_Jam.txt", "5_card_Hull_1_Launch_5_Jam_EMAX.txt"},
		{"skills=Launch,Hull", resultfile.Short, "Launch_Hull_BASE.txt", "Launch_Hull.txt"},
	} {
		if base, emax := resultfile.Names(solve(t, fixture.Starter(t), test.query), test.naming); base != test.base || emax != test.emax {
			t.Errorf("%s: got %s and %s", test.query, base, emax)
		}
	}
}

func TestNicknamesStayPlainFileNames(t *testing.T) {
	for nickname, want := range map[string]string{
		"../../up":               "_..-..-up.txt",
		`a\b:<c>|*?"`:            "a-b--c-----.txt",
		"nul":                    "_nul.txt",
		"Ätna":                   "Ätna.txt",
		strings.Repeat("é", 300): strings.Repeat("é", 100) + ".txt",
	} {
		set := fixture.Starter(t)
		set.Skills[0].Nickname = nickname
		result := fixture.Solve(t, set, solver.NewQuery(solver.Goal{Skill: nickname, Level: 1}))
		if _, got := resultfile.Names(result, resultfile.Short); got != want {
			t.Errorf("%q gives %q, want %q", nickname, got, want)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	result := solve(b, fixture.Edition(b, "2017-08"), "skills=HP:5,Prep:5,Null")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := resultfile.Write(b.Context(), result, inFull, io.Discard, io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(result.Count.Int64())*float64(b.N)/b.Elapsed().Seconds(), "decks/s")
}
