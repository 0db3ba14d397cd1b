package dataset_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/dataset"
)

// sampleFiles is an invented set. Beacon has one level, so its carriers' lines
// look like headings.
func sampleFiles() dataset.Files {
	return dataset.Files{
		"cardTypes.txt":          "Pilot\nFree Worlds\nMachine\n",
		"characterNames.txt":     "Ace\nAce\nÉclair, the Swift\nTin Sentry\nTin Sentry\nRust Sentry\n",
		"numericTypes.txt":       "5 20 2 3 1\n4 15 2 3 0\n3 9 1 1 1\n2 4 1 4 0\n2 4 1 4 0\n2 3 1 4 1\n",
		"supportSkills.txt":      "Homing Beacon\nBeacon\nHull Plating\nHull\n",
		"supportSkillLevels.txt": "1 2\n3 4\n5 3\n3 1\n2 4 7 2\n",
		"supportCards.txt":       "Ace,Pilot,None,None\nÉclair, the Swift,Machine,Pilot,None\nTin Sentry,Free Worlds,None,None\n",
	}
}

func parse(tb testing.TB, files dataset.Files) *dataset.Set {
	tb.Helper()
	set, err := dataset.Parse(files)
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func TestParse(t *testing.T) {
	got := parse(t, sampleFiles())
	card := func(name string, rarity, cost int, affiliations dataset.Affiliations, canAwaken bool) dataset.Card {
		return dataset.Card{CardID: dataset.CardID{Name: name, Rarity: rarity}, Cost: cost, Affiliations: affiliations, CanAwaken: canAwaken}
	}
	ace, eclair, tin := card("Ace", 4, 15, 3, false), card("Éclair, the Swift", 3, 9, 1, true), card("Tin Sentry", 2, 4, 4, false)
	want := &dataset.Set{
		Affiliations: []string{"Pilot", "Free Worlds", "Machine"},
		Cards:        []dataset.Card{card("Ace", 5, 20, 3, true), ace, eclair, tin, tin, card("Rust Sentry", 2, 3, 4, true)},
		Skills: []dataset.Skill{
			{Name: "Homing Beacon", Nickname: "Beacon", MaxLevel: 1, Carriers: []dataset.Carrier{
				{Card: ace, Needs: []dataset.Affiliation{0}, Thresholds: []int{3}},
				{Card: eclair, Needs: []dataset.Affiliation{2, 0}, Thresholds: []int{5}},
			}},
			{Name: "Hull Plating", Nickname: "Hull", MaxLevel: 3, Carriers: []dataset.Carrier{
				{Card: tin, Needs: []dataset.Affiliation{1}, Thresholds: []int{2, 4, 7}},
			}},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestHarmlessDifferences(t *testing.T) {
	replace := func(pairs ...string) func(string, string) string {
		return func(_, text string) string { return strings.NewReplacer(pairs...).Replace(text) }
	}
	for name, change := range map[string]func(file, text string) string{
		"CRLF":             replace("\n", "\r\n"),
		"CR":               replace("\n", "\r"),
		"stray spaces":     replace("\n", " \t\n ", " ", "  ", ",P", " , P"),
		"no-break spaces":  replace(" ", "\u00a0"),
		"tabs":             replace(" ", "\t"),
		"no final newline": func(_, text string) string { return strings.TrimSpace(text) },
		"blank last lines": func(_, text string) string { return text + "\n \n\r\n" },
		"accents apart":    replace("É", "E\u0301"),
		"saved as CSV": func(file, text string) string {
			switch file {
			case "numericTypes.txt":
				return "\n" + strings.NewReplacer(" ", `.0";"`, "\n", "\";\n;;;;\n").Replace(text)
			case "supportCards.txt":
				return strings.NewReplacer("Éclair, the Swift,", `"Éclair, the Swift";`, "None", `"None"`, ",", ";", "\n", ";\n").Replace(text)
			}
			return text
		},
		"letter case": func(file, text string) string {
			if file == "supportCards.txt" {
				return strings.ToUpper(text)
			}
			return text
		},
		"blank lines between entries": func(file, text string) string {
			if file != "cardTypes.txt" {
				return strings.ReplaceAll(text, "\n", "\n\n")
			}
			return text
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := sampleFiles()
			for file, text := range files {
				files[file] = change(file, text)
			}
			if diff := cmp.Diff(parse(t, sampleFiles()), parse(t, files)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func numberedLines(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintln(&text, "Name", i)
	}
	return text.String()
}

func TestFaultsNameFileLineAndCause(t *testing.T) {
	for _, test := range []struct{ file, old, replacement, want string }{
		{"cardTypes.txt", "Pilot\n", "Pilot\n\n", "cardTypes.txt, line 2: the line is blank"},
		{"cardTypes.txt", "Machine", "pilot", `cardTypes.txt, line 3: "pilot" is already on line 1`},
		{"cardTypes.txt", "Machine", "none", "cardTypes.txt, line 3: an affiliation cannot be called"},
		{"cardTypes.txt", "Machine\n", "", "numericTypes.txt, line 4: the sum of bits 4 names an affiliation past the 2 in cardTypes.txt"},
		{"cardTypes.txt", "Machine\n", numberedLines(63), "cardTypes.txt, line 65: the file passes the limit of 64 affiliations"},
		{"cardTypes.txt", "Pilot", "P\x00i\x00", "cardTypes.txt, line 1: this is not plain text"},
		{"characterNames.txt", "Rust Sentry\n", "", "characterNames.txt, line 6: the file ends after 5 lines, but numericTypes.txt has 6"},
		{"characterNames.txt", "Rust Sentry\n", numberedLines(50_000), "characterNames.txt, line 50001: the file passes the limit of 50,000 cards"},
		{"characterNames.txt", "Rust", "tin", `numericTypes.txt, line 6: "2* Tin Sentry" is also on line 4`},
		{"numericTypes.txt", "2 3 1 4 1", "2 3 1", "numericTypes.txt, line 6: expected 5 numbers"},
		{"numericTypes.txt", "5 20", "6 20", `numericTypes.txt, line 1: the rarity is "6"`},
		{"numericTypes.txt", "5 20", "5 10000", "from 0 to the limit of 9,999"},
		{"numericTypes.txt", "5 20", "5 -2", `numericTypes.txt, line 1: the cost is "-2"`},
		{"numericTypes.txt", "20 2 3", "20 1 3", "numericTypes.txt, line 1: the line says 1 affiliation, but the sum of bits 3 holds 2"},
		{"supportSkills.txt", "Hull\n", "", "supportSkills.txt, line 3: the file has 3 lines"},
		{"supportSkills.txt", "Hull\n", "beacon\n", `supportSkills.txt, line 4: "beacon" already names the skill on line 2`},
		{"supportSkills.txt", "Hull Plating\nHull\n", "", "supportSkillLevels.txt, line 4: the line is left over after the 1 skill in"},
		{"supportSkills.txt", "Hull\n", numberedLines(127), "limit of 64 skills"},
		{"supportSkillLevels.txt", "2 4 7 2\n", "", `supportSkillLevels.txt, line 5: the file ends before carrier 1 of "Hull Plating", which has 1`},
		{"supportSkillLevels.txt", "3 1\n2 4 7 2\n", "", `supportSkillLevels.txt, line 4: the file ends before the levels of "Hull Plating"`},
		{"supportSkillLevels.txt", "5 3\n", "", "supportSkillLevels.txt, line 4: expected 2 numbers"},
		{"supportSkillLevels.txt", "2 4 7", "2 8 7", "supportSkillLevels.txt, line 5: the thresholds [2 8 7] fall"},
		{"supportSkillLevels.txt", "1 2\n", "1 33\n", "limit of 32"},
		{"supportSkillLevels.txt", "1 2\n", "11 2\n", "limit of 10"},
		{"supportSkillLevels.txt", "3 4\n", "3 2\n", `supportCards.txt, line 1: no card is called "2* Ace" (the rarity is on line 2 of supportSkillLevels.txt); did you mean "5* Ace" or "4* Ace"?`},
		{"supportCards.txt", "Ace,Pilot,None,None\n", "", "supportCards.txt, line 3: the file ends after 2 carriers, but supportSkillLevels.txt has 3"},
		{"supportCards.txt", "Ace,", "Ace,Pilot,None,None\nAce,", "supportCards.txt, line 4: the file has 4 carriers"},
		{"supportCards.txt", "Worlds,None,None", "Worlds", "supportCards.txt, line 3: expected name,need,need,need"},
		{"supportCards.txt", "Ace,Pilot", "Ace,Pilots", `supportCards.txt, line 1: "Pilots" is not in cardTypes.txt; did you mean "Pilot"`},
		{"supportCards.txt", "Ace,Pilot", "Ace,", "supportCards.txt, line 1: a need is blank; write None"},
		{"supportCards.txt", "Ace,Pilot", "Ace,None", "supportCards.txt, line 1: a carrier needs at least one affiliation"},
		{"supportCards.txt", "Machine,Pilot", "Pilot,Pilot", `supportCards.txt, line 2: "Pilot" is needed twice`},
	} {
		files := sampleFiles()
		files[test.file] = strings.Replace(files[test.file], test.old, test.replacement, 1)
		if _, err := dataset.Parse(files); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v\nwant %s", err, test.want)
		}
	}
}

func TestTwoLostEntriesShiftNothing(t *testing.T) {
	files := sampleFiles()
	files["characterNames.txt"] = strings.Replace(files["characterNames.txt"], "Rust Sentry\n", "", 1)
	files["characterNames.txt"] = strings.Replace(files["characterNames.txt"], "Tin", "\nTin", 1)
	files["numericTypes.txt"] = strings.Replace(files["numericTypes.txt"], "5 20 2 3 1", "", 1)
	if _, err := dataset.Parse(files); err == nil || !strings.Contains(err.Error(), "line 1: blank lines put this card's numbers on line 2") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsInSeveralFilesAreListedOnceEach(t *testing.T) {
	files := sampleFiles()
	files["numericTypes.txt"] = strings.NewReplacer("4 15", "4 x", "2 3 1 4 1", "2 3 1 4 2").Replace(files["numericTypes.txt"])
	files["supportCards.txt"] = strings.Replace(files["supportCards.txt"], "Free", "Fee", 1)
	_, err := dataset.Parse(files)
	if faults, _ := errors.AsType[dataset.Faults](err); len(faults) != 3 {
		t.Errorf("got %v", err)
	}
}

// No lost line may pass unnoticed, and no cut that changes more than a last name.
func TestDamageIsNeverSilent(t *testing.T) {
	whole := sampleFiles()
	for file, text := range whole {
		refused := func(damaged string) bool {
			files := maps.Clone(whole)
			files[file] = damaged
			_, err := dataset.Parse(files)
			return errors.As(err, new(dataset.Faults))
		}
		lines := strings.SplitAfter(strings.TrimSpace(text), "\n")
		for lost := range lines {
			if !refused(strings.Join(lines[:lost], "") + strings.Join(lines[lost+1:], "")) {
				t.Errorf("%s loads without line %d", file, lost+1)
			}
		}
		detectable := len(text) - 1
		if file == "characterNames.txt" || file == "supportSkills.txt" {
			detectable -= len(lines[len(lines)-1])
		}
		for cut := range detectable {
			if !refused(text[:cut]) {
				t.Errorf("%s loads when cut to %q", file, text[:cut])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	sample, names := sampleFiles(), dataset.FileNames()
	f.Add(sample[names[0]], sample[names[1]], sample[names[2]], sample[names[3]], sample[names[4]], sample[names[5]])
	f.Fuzz(func(t *testing.T, types, cards, numbers, skills, levels, carriers string) {
		files := dataset.Files{}
		for i, text := range []string{types, cards, numbers, skills, levels, carriers} {
			files[names[i]] = text
		}
		set, err := dataset.Parse(files)
		if faults, _ := errors.AsType[dataset.Faults](err); (set == nil) != (len(faults) > 0) {
			t.Fatalf("got set %v and error %v", set, err)
		}
		if set == nil {
			return
		}
		// A few names, such as one that ends in a comma, cannot be written. That must be noticed.
		if written, err := set.Files(); err == nil && !reflect.DeepEqual(parse(t, written), set) {
			t.Errorf("%q is not the set that was written", written)
		}
	})
}
