package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/dataset"
)

const sampleNotes = `version,1
# A remark, which is not read
source,"Invented, for a test",https://example.com/notes
effect,Beacon,,Finds the way home.
effect,Hull Plating,1,+1 hit
effect,hull,3,"=3 hits, ""at last"""
opposed,Hull,Beacon
side,red,Hull
preset,tough,Hull,3
preset,Tough,Beacon
`

func withNotes(notes string) dataset.Files {
	files := sampleFiles()
	files[dataset.NotesFile] = notes
	return files
}

func TestNotesAreReadAsTypedOrSaved(t *testing.T) {
	want := dataset.Notes{
		Effects: map[string][]string{"Beacon": {"Finds the way home."}, "Hull": {"+1 hit", "", `=3 hits, "at last"`}},
		Opposed: []dataset.Pair{{"Hull", "Beacon"}},
		Sides:   []dataset.Side{{Name: "red", Skill: "Hull"}},
		Presets: []dataset.Preset{{Name: "tough", Wants: []dataset.Want{{Skill: "Hull", Weight: 3}, {Skill: "Beacon", Weight: 1}}}},
		Source:  "Invented, for a test", Link: "https://example.com/notes",
	}
	separatedBy := func(separator string) string {
		return strings.NewReplacer(", ", ", ", ",", separator).Replace(sampleNotes)
	}
	written, err := parse(t, withNotes(sampleNotes)).Files()
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"typed":          sampleNotes,
		"no version":     strings.TrimPrefix(sampleNotes, "version,1\n"),
		"semicolons":     separatedBy(";"),
		"a title":        "sep=;\nMy notes\n# source,TEXT\n" + separatedBy(";"),
		"tabs":           separatedBy("\t"),
		"spaces":         separatedBy(", "),
		"padded rows":    ",,,\r\n" + strings.ReplaceAll(sampleNotes, "\n", ",,\r\n"),
		"as it is saved": written[dataset.NotesFile],
	} {
		if diff := cmp.Diff(want, parse(t, withNotes(text)).Notes); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	if text := written[dataset.NotesFile]; !strings.Contains(text, ",'+1 hit") || !strings.Contains(text, `,"'=3 hits`) {
		t.Errorf("a spreadsheet would run a text of %q", text)
	}
}

func TestBadNotesNameTheirLineAndCause(t *testing.T) {
	for row, want := range map[string]string{
		"opposed,Hull,Becon":                        `no skill is called "Becon"; did you mean "Beacon", "Hull" or "Homing Beacon"?`,
		"opposed,Hull,Hull Plating":                 "Hull cannot be opposed to itself",
		"opposed,Hull":                              "the skill has no name",
		"opposed,Beacon,Hull":                       "Beacon and Hull are already opposed",
		"version,2\nsynergy,Hull":                   "a newer version of the program wrote these notes: their version is 2, and this one reads 1",
		"version,one":                               `the version is "one", but must be 1`,
		"efect,Hull,2,Two hits":                     `no kind of note is called "efect": use "version", "source", "effect", "opposed", "side" or "preset"`,
		"effect,Hull,4,Four hits":                   `the level is "4", but must be a whole number from 1 to 3, or empty for every level`,
		"effect,Hull,,Any hits":                     "Hull already has an effect at that level",
		"effect,Hull,2":                             "the effect has no text",
		"effect,Hull,2,Two hits, then":              "the row has more cells than effect,SKILL,LEVEL,TEXT; put quotes around a text that holds commas",
		`effect,Hull,2,"Two`:                        `extraneous or missing " in quoted-field`,
		"side,neither,Beacon":                       `a side needs a name other than "neither"`,
		"side,blue,Hull":                            "another side already has that name or that skill",
		"preset,Equal,Hull":                         `a preset needs a name other than "equal", which every set has`,
		"preset,soft,Hull,0":                        `the weight is "0", but must be a whole number from 1 to 100`,
		"preset,tough,Hull,2":                       `the preset "tough" already gives Hull a weight`,
		"source,Another":                            "the notes already have a source",
		"effect,Hull,2," + strings.Repeat("x", 301): "a cell passes the limit of 300 characters",
	} {
		_, err := dataset.Parse(withNotes(sampleNotes + row))
		if want := "supportNotes.csv, line 11: " + want; fmt.Sprint(err) != want {
			t.Errorf("%s gives %v\nwant %s", row, err, want)
		}
	}
	if _, err := dataset.Parse(withNotes("source,Mine,javascript:alert(1)")); !strings.Contains(fmt.Sprint(err), "must start with https://") {
		t.Errorf("a script as the link gives %v", err)
	}
}

// withSkills returns the sample with other skills, each of three levels and called S0, S1 and so on.
func withSkills(skills ...string) dataset.Files {
	files := sampleFiles()
	files["supportSkills.txt"], files["supportSkillLevels.txt"], files["supportCards.txt"] = "", "", ""
	for i, name := range skills {
		files["supportSkills.txt"] += fmt.Sprintf("%s\nS%d\n", name, i)
		files["supportSkillLevels.txt"] += "3 1\n2 4 7 2\n"
		files["supportCards.txt"] += "Tin Sentry,Pilot,None,None\n"
	}
	return files
}

func TestOnlyASetWithMostOfTheGamesSkillsGetsItsNotes(t *testing.T) {
	skills := []string{"Ambush", "proximity alarm", "Character Card HP UP", "Call of the Light Side", "Undercover", "Anti Lightsaber Tactics"}
	notes := parse(t, withSkills(skills...)).Notes
	got := fmt.Sprint(notes.Opposed, notes.Sides, notes.Presets[0], len(notes.Effects["S2"]), notes.Effect("S3", 3))
	if want := "[S0 and S1] [{light S3}] {battle [S2=2 S0 S1]} 3Neutral cards count as light side."; got != want {
		t.Errorf("the notes are %s\nwant %s", got, want)
	}

	noted := withSkills(skills...)
	noted[dataset.NotesFile] = "version,1"
	for name, files := range map[string]dataset.Files{"five of them": withSkills(skills[:5]...), "notes of its own": noted} {
		set := parse(t, files)
		written, err := set.Files()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(dataset.Notes{}, parse(t, written).Notes); diff != "" || len(set.Presets()) != 1 {
			t.Errorf("a set with %s has notes:\n%s", name, diff)
		}
	}
}
