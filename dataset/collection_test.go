package dataset_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"supportdeck/dataset"
)

func holding(name string, rarity, copies int, state dataset.State, inUse int) dataset.Holding {
	return dataset.Holding{CardID: dataset.CardID{Name: name, Rarity: rarity}, State: state, Copies: copies, InUse: inUse}
}

const cleanCSV = "name,rarity,copies,state,in_use\nAce,5,2,awakened,1\n\"Éclair, the Swift\",,,,\nTin Sentry,2,3,emax,0\n"

func TestCollectionsAsSpreadsheetsSaveThem(t *testing.T) {
	want := []dataset.Holding{
		holding("Ace", 5, 2, dataset.Awakened, 1),
		holding("Éclair, the Swift", 3, 1, dataset.Base, 0),
		holding("Tin Sentry", 2, 3, dataset.Emax, 0),
	}
	// This is what the first release exported. Never change or remove it.
	exported, err := os.ReadFile("testdata/collection-v1.csv")
	if err != nil {
		t.Fatal(err)
	}
	separated := func(separator string) string {
		return strings.NewReplacer(", ", ", ", ",", separator).Replace(cleanCSV)
	}
	for name, text := range map[string]string{
		"first export":    string(exported),
		"clean":           cleanCSV,
		"semicolons":      separated(";"),
		"tabs":            separated("\t"),
		"spaces":          separated(", "),
		"CRLF and BOM":    "\ufeff" + strings.ReplaceAll(cleanCSV, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(cleanCSV, "\n", "\r"),
		"exponents":       strings.Replace(cleanCSV, "5,2", "5E+00,2.00E+00", 1),
		"upper case":      strings.ToUpper(cleanCSV),
		"title rows":      "My \"cards\",,,,\nName,\n\n" + cleanCSV,
		"separator line":  "sep=;\n" + separated(";"),
		"empty rows":      strings.ReplaceAll(cleanCSV, "\n", "\n,,,,\n\n"),
		"empty columns":   strings.ReplaceAll(cleanCSV, "\n", ",,\n"),
		"repeated header": strings.Replace(cleanCSV, "Tin", "name,rarity,copies,state,in_use\nTin", 1),
		"other columns":   "Note;In use;State;Name;Copies;Rarity\na \"good\" one;1;Awakened;5* Ace;2,0;5★\n;;;Éclair, the Swift\n;0;emax;2* Tin Sentry;3.0\n",
	} {
		got, err := dataset.ParseCollection(parse(t, sampleFiles()), "mine.csv", text)
		if diff := cmp.Diff(want, got.Collection.Holdings); err != nil || diff != "" || got.Warnings != nil {
			t.Errorf("%s: %v %v (-want +got):\n%s", name, err, got.Warnings, diff)
		}
	}
}

func TestPastedListKeepsWhatItCannotMatch(t *testing.T) {
	got, err := dataset.ParseCollection(parse(t, sampleFiles()), "list", "4* ace\n3*\n\"éclair, the swift@EMAX\"\nAce\nTin Sentri\nTin Sentry@awakened")
	if err != nil {
		t.Fatal(err)
	}
	want := []dataset.Holding{
		holding("Ace", 4, 1, dataset.Base, 0), holding("Éclair, the Swift", 3, 1, dataset.Emax, 0),
		holding("Ace", 0, 1, dataset.Base, 0), holding("Tin Sentri", 0, 1, dataset.Base, 0), holding("Tin Sentry", 2, 1, dataset.Awakened, 0),
	}
	if diff := cmp.Diff(want, got.Collection.Holdings); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for _, cause := range []string{`line 4: "Ace" needs its rarity`, `line 5: no card is called "Tin Sentri"; did you mean "2* Tin Sentry"`, `line 6: "2* Tin Sentry" cannot awaken`} {
		if !strings.Contains(got.Unmatched.Error(), cause) {
			t.Errorf("%s is not in\n%v", cause, got.Unmatched)
		}
	}
}

func TestColumnsThatMayBeMisnamedAreNamed(t *testing.T) {
	got, err := dataset.ParseCollection(parse(t, sampleFiles()), "mine.csv", "name,Spares\nTin Sentry,3")
	if err != nil || !strings.HasSuffix(got.Warnings.Error(), `are read, and not "Spares"`) {
		t.Errorf("got %v, %v", got.Warnings, err)
	}
}

func TestAHeaderAloneIsAnEmptyCollection(t *testing.T) {
	for _, text := range []string{"name", "name,copies\n,,\n", "Card,Qty\nTotal,0"} {
		got, err := dataset.ParseCollection(parse(t, sampleFiles()), "mine.csv", text)
		if err != nil || len(got.Collection.Holdings) > 0 || got.Warnings.Error() != "mine.csv: the file lists no cards" {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestCollectionFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "mine.csv: the file lists no cards",
		"Karte;Anzahl\nTin Sentry;2;1":            `no line names a card; the first is "Karte;Anzahl"`,
		"name,Qty,Count\nTin Sentry,1,2":          `line 1: the columns "Qty" and "Count" could both be copies`,
		"name,Qty\nTin Sentry,1\nAce,two\nAce,2":  `line 3: copies is "two"`,
		"name,copies,in_use\nAce,2,yes":           "must say how many of the 2 copies are in use",
		"name,copies\nTin Sentry,2\n,3":           "line 3: the row has no name",
		"name\n" + strings.Repeat("Ace\n", 50001): "line 50002: the file passes the limit of 50,000 rows",
		"Ace,5,2\n":                               "mine.csv: there is no header row",
		"n\x00a\x00":                              "mine.csv: this is not plain text",
		"name,copies,Copies\n":                    "line 1: two columns are called copies",
		"\nname,copies\nTin Sentry,two":           `line 3: copies is "two"`,
		"name;copies\nTin Sentry;1,000":           `line 2: copies is "1,000"`,
		"name,copies\nTin Sentry,-1":              `line 2: copies is "-1"`,
		"name,Qty\nTin Sentry,#N/A":               "line 2: a cell holds the spreadsheet's error #N/A",
		"name,copies\n#REF!,2":                    "line 2: a cell holds the spreadsheet's error #REF!",
		"name,copies\nTin Sentry,2★":              `line 2: copies is "2★"`,
		"name,copies\nTin Sentry,1,000":           "line 2: the row has more cells than the header",
		"name,notes\nÉclair, the Swift,keep":      "line 2: the row has more cells than the header",
		"name,notes,copies\nAce,\"so\" good,2":    `line 2: extraneous or missing " in quoted-field`,
		"name,copies\nTin Sentry,2.05E+03":        `line 2: copies is "2.05E+03"`,
		"name,copies\n,2":                         "line 2: the row has no name",
		"name,copies\n5*,2":                       "line 2: the row has no name",
		"name,rarity\nAce,6":                      `line 2: rarity is "6"`,
		"name,state\nTin Sentry,shiny":            `line 2: no state is called "shiny"`,
		"name,in_use\nTin Sentry,2":               "line 2: more copies are in use (2) than are owned (1)",
		"name,copies\nÉclair, the Swift,2":        "line 2: the row has more cells than the header",
		"name,copies\n\"Ace,2\nTin Sentry,1":      `line 2: extraneous or missing " in quoted-field`,
		strings.Repeat("Tin Sentry\n", 50001):     "line 50001: the file passes the limit of 50,000 rows",
		strings.Repeat(" ", 8<<20+1):              "the limit of 8 MiB",
	} {
		if _, err := dataset.ParseCollection(parse(t, sampleFiles()), "mine.csv", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestExportThenImportLosesNothing(t *testing.T) {
	set := parse(t, sampleFiles())
	rapid.Check(t, func(t *rapid.T) {
		var collection dataset.Collection
		for _, name := range rapid.SliceOfN(rapid.StringMatching(`'{0,2}[-=+@"'#☐]?q[a-zé;,"]{1,6}( [A-Z0-9]{1,3})?!`), 0, -1).Draw(t, "names") {
			copies := rapid.IntRange(0, dataset.MaxNumber).Draw(t, "copies")
			state := dataset.State(rapid.IntRange(0, 4).Draw(t, "state"))
			collection.Holdings = append(collection.Holdings, holding(name, rapid.IntRange(0, 5).Draw(t, "rarity"), copies, state, copies/2))
		}
		var text strings.Builder
		if err := collection.WriteCSV(&text); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(text.String()) {
			if strings.IndexAny(strings.TrimPrefix(line, `"`), "=+-@") == 0 {
				t.Fatalf("a spreadsheet would run %q", line)
			}
		}
		got, err := dataset.ParseCollection(set, "export.csv", text.String())
		if err != nil || !slices.Equal(got.Collection.Holdings, collection.Holdings) {
			t.Fatalf("got %#v, %v from\n%s", got.Collection, err, &text)
		}
	})
}

func TestMatchAddsRowsUpAndKeepsStrays(t *testing.T) {
	collection := dataset.Collection{Holdings: []dataset.Holding{
		holding("tin sentry", 2, 2, dataset.Emax, 1), holding("Gone", 3, 1, dataset.Base, 0),
		holding("Tin Sentry", 0, 1, dataset.Emax, 1), holding("Ace", 0, 1, dataset.Base, 0), holding("Ace", 4, 1, dataset.Awakened, 0), holding("Ace", 4, 1, dataset.Base, 0),
	}}
	owned, strays := collection.Match(parse(t, sampleFiles()))
	var got []string
	for _, own := range owned {
		got = append(got, fmt.Sprint(own.Card, own.State, own.Copies, own.Free()))
	}
	if fmt.Sprint(got, strays) != "[4* Ace base 1 1 2* Tin Sentry emax 3 1] [3* Gone 0* Ace 4* Ace]" {
		t.Errorf("got %v and strays %v", got, strays)
	}
}
