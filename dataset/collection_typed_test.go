package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supportdeck/dataset"
)

func imported(t *testing.T, set *dataset.Set, text string) dataset.Import {
	t.Helper()
	got, err := dataset.ParseCollection(set, "mine.csv", text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return got
}

func summary(holdings []dataset.Holding) string {
	var rows []string
	for _, h := range holdings {
		rows = append(rows, fmt.Sprintf("%dx %s@%s/%d", h.Copies, h.CardID, h.State, h.InUse))
	}
	return strings.Join(rows, "; ")
}

func TestTablesAsPlayersKeepThem(t *testing.T) {
	const want = "3x 2* Tin Sentry@emax/0; 2x 4* Ace@evo1/0"
	for _, text := range []string{
		"Card Name,Rarity,Quantity,State\nTin Sentry,2,3,Evo Max\nAce,4,2,evo 1\nTotal,,5,",
		"Character;Stars;Qty.;Evolution\ntin-sentry;★★☆☆☆;x3;Fully evolved\nACE;4 stars;2x;EVO-1\n;;5;",
		"Cards\n\n★\tCard\tCount\tEvo\n2\tTin Sentry\t3\t3\nSubtotal\t\t3\t\n4\tAce\t2.0\t1\nGrand total:\t\t5",
		"Card,name,copies,Quantity,Status,Evo\n17,Tin Sentry,3,9,for trade,max\n18,4* Ace,2,9,keep,e1",
		"name\n3x Tin Sentry (emax)\n2x 4* Ace@evo1\nTOTAL (5)",
	} {
		got := imported(t, parse(t, sampleFiles()), text)
		if summary(got.Collection.Holdings) != want || got.Unmatched != nil {
			t.Errorf("%q gives %s, %v", text, summary(got.Collection.Holdings), got.Unmatched)
		}
	}
}

func TestNotesSayHowAFileWasUnderstood(t *testing.T) {
	got := imported(t, parse(t, sampleFiles()), "Card Name,Quantity,Status\nTin Sentry,3,for trade\nTotal,3,")
	want := `mine.csv, line 1: the column "Card Name" is read as name
mine.csv, line 1: the column "Quantity" is read as copies
mine.csv, line 3: the row is skipped as a total`
	if got.Notes.Error() != want || !strings.HasSuffix(got.Warnings.Error(), `and not "Status"`) {
		t.Errorf("got the notes\n%v\nand the warnings\n%v", got.Notes, got.Warnings)
	}
}

func TestAChecklistOwnsOnlyWhatIsTicked(t *testing.T) {
	got := imported(t, parse(t, sampleFiles()), "Card,Owned,In use\nTin Sentry,✓,yes\nRust Sentry,,\n4* Ace,FALSE,no")
	if rows := summary(got.Collection.Holdings); rows != "1x 2* Tin Sentry@base/1; 0x 2* Rust Sentry@base/0; 0x 4* Ace@base/0" {
		t.Errorf("got %s", rows)
	}
}

func TestLinesOfAList(t *testing.T) {
	set := setOf("2* Rook", "4* Ace", "5* Ace", "3* Rook [Ice Base]", "3* Unit 7", "3* 4-ZED", "3* Mk-X2", "1* Total")
	for want, lines := range map[string][]string{
		"3x 2* Rook@base/0": {
			"3x Rook", "3 X Rook", "3× rook", "x3 Rook", "Rook x3", "Rook (x3)", "Rook - 3x", "- 3x Rook", "3x 2* Rook", "2★ Rook ×3",
			"3 Rook", "Rook 3", "Rook (3)", "Rook,3", "Rook\t3", "Rook: 3", "1. Rook x3", "12) 3x Rook",
		},
		"1x 2* Rook@base/0":            {"1. Rook", "3) Rook", "* Rook", "• Rook", "-----\n★★\nRook", "Cards\n2 stars:\nRook"},
		"2x 4* Ace@emax/0":             {"2x 4* Ace@emax", "Ace (4★) x2 Evo Max", "★★★★ Ace (emax) x2", "2 Ace 4* [max]", "Ace, 4 stars, 2x, emax"},
		"1x 2* Rook@evo1/0":            {"Rook evo 1", "Rook @ Evo 1", "Rook (EVO1)"},
		"2x 3* Rook [Ice Base]@base/0": {"2x Rook [Ice Base]", "2 rook ice base", "Rook (Ice Base) 2"},
		"1x 3* Unit 7@base/0":          {"unit 7", "Unit-7"},
		"2x 3* Unit 7@base/0":          {"Unit 7 x2", "Unit 7 2"},
		"1x 3* 4-ZED@base/0":           {"4 zed"},
		"1x 3* Mk-X2@base/0":           {"Mk X2"},
		"1x 1* Total@base/0":           {"Total"},
		"3x 2* Rok@emax/0":             {"3x 2* Rok@emax"},
		"1x 0* Rook [Ic Base]@base/0":  {"Rook [Ic Base]"},
		"1x 5* Rook@base/0":            {"Rook ★★★★★"},
		"1x 0* 2 Rook@base/0":          {"2 Rook"}, // copies or rarity
	} {
		for _, line := range lines {
			if got := summary(imported(t, set, line).Collection.Holdings); got != want {
				t.Errorf("%q gives %s, want %s", line, got, want)
			}
		}
	}
}

func TestOneNumberThatIsNoRarityMakesAllCopies(t *testing.T) {
	got := imported(t, parse(t, sampleFiles()), "2 Tin Sentry\n7 Rust Sentry\nTotal: 9")
	if rows := summary(got.Collection.Holdings); rows != "2x 2* Tin Sentry@base/0; 7x 2* Rust Sentry@base/0" {
		t.Errorf("got %s", rows)
	}
}

func TestUnmatchedRowsAreData(t *testing.T) {
	set := parse(t, sampleFiles())
	got := imported(t, set, "Rust Sentry\n2x ace@evo1\n\nEclar the Swift\n3* Ace\nTin Sentry@awakened\nKarte,Anzahl,Stufe")
	mismatch := func(reason dataset.MismatchReason, cards ...string) dataset.Mismatch {
		m := dataset.Mismatch{Reason: reason}
		for _, card := range setOf(cards...).Cards {
			m.Candidates = append(m.Candidates, card.CardID)
		}
		return m
	}
	want := []dataset.UnmatchedRow{
		{Index: 1, Line: 2, Holding: holding("ace", 0, 2, dataset.Evo1, 0), Mismatch: mismatch(dataset.AmbiguousName, "5* Ace", "4* Ace")},
		{Index: 2, Line: 4, Holding: holding("Eclar the Swift", 0, 1, dataset.Base, 0), Mismatch: mismatch(dataset.UnknownName, "3* Éclair, the Swift")},
		{Index: 3, Line: 5, Holding: holding("Ace", 3, 1, dataset.Base, 0), Mismatch: mismatch(dataset.WrongRarity, "5* Ace", "4* Ace")},
		{Index: 4, Line: 6, Holding: holding("Tin Sentry", 2, 1, dataset.Awakened, 0), Mismatch: mismatch(dataset.CannotAwaken, "2* Tin Sentry")},
		{Index: 5, Line: 7, Holding: holding("Karte,Anzahl,Stufe", 0, 1, dataset.Base, 0), Mismatch: mismatch(dataset.UnknownName)},
	}
	if diff := cmp.Diff(want, got.UnmatchedRows, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	_, strays := got.Collection.Match(set)
	for i, stray := range strays {
		if diff := cmp.Diff(want[i].Mismatch, set.Mismatch(stray), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("the kept row %v (-want +got):\n%s", stray, diff)
		}
	}
}

func TestACellIsReadOnlyAsWhatItSays(t *testing.T) {
	set := setOf("2* Rook", "3* Wren", "4* Ace", "1* #1 Fan")
	const rook = "3x 2* Rook@base/0"
	for _, test := range []struct{ text, want, says string }{
		{"name,copies,Information\nRook,3,2", rook, `and not "Information"`},
		{"name,copies,In formation\nRook,3,2", "3x 2* Rook@base/2", "is read as in_use"},
		{"name,Copy #\nRook,3", "1x 2* Rook@base/0", `and not "Copy #"`},
		{"name,Copies 2016,copies,Name 2\nRook,9,3,Wren", rook, `"Copies 2016" or "Name 2"`},
		{"name,Rarity (1-5),copies\nRook,2,3", rook, "is read as rarity"},

		{"name,copies,Status\nRook,2,for trade\nRook,1,max", "2x 2* Rook@base/0; 1x 2* Rook@base/0", `and not "Status"`},
		{"name,copies,Status\nRook,3,1", rook, `and not "Status"`},
		{"name,copies,Stars\nRook,3,10", rook, `and not "Stars"`},
		{"name,copies,notes\nRook,3,keep, or sell, 2 at most", rook, `"notes"`},
		{"name,copies,notes\nRook,3,\"spare\" for now\n,,a remark alone", rook, `"notes"`},
		{"name,Qty,notes\nRook,3,total", rook, `and not "notes"`},
		{"name,copies\nRook,3,for trade", rook, `and not "column 3"`},

		{"title,pack,quantity\nRook,first,3", rook, `"title" is read as name`},
		{"Pack;Hero;Qty\nfirst;Rook;3", rook, `"Hero" is read as name`},
		{"Card,Who,Qty\n17,Rook,3", rook, `"Who" is read as name`},

		{"name,copies\nRook,3\n#Wren,2", rook, `line 3: the row is skipped, for "#Wren" is a comment`},
		{"name,Qty\n# sold, or lost, in 2017\nRook,3\n// Wren,2", rook, "line 4: the row is skipped"},
		{"rarity,name,copies\n2,Rook,3\n#3,Wren,2\n4,#Ace,1", rook, "line 3: the row is skipped"},
		{"No.,name,copies\n#1,Rook,3", rook, `"No."`},
		{"# Mine\n- [x] 3x Rook\n- [ ] Wren\n~~Ace~~\n# 2x Ace\nWren ❌", rook, "line 6: the row is skipped"},
		{"#1 Fan x2\n##1 Fan", "2x 1* #1 Fan@base/0", "line 2: the row is skipped"},
		{"name,copies\n#1 Fan,2", "2x 1* #1 Fan@base/0", ""},

		{"name,Owned\nRook,3\nWren,\nAce", rook + "; 0x 3* Wren@base/0; 0x 4* Ace@base/0", "line 3: an empty cell of copies is read as not owned (2 rows)"},
		{"name,copies\nRook,3\nWren,", rook + "; 1x 3* Wren@base/0", "line 3: an empty cell of copies is read as 1"},
	} {
		got := imported(t, set, test.text)
		said := got.Notes.Error() + got.Warnings.Error()
		if rows := summary(got.Collection.Holdings); rows != test.want || !strings.Contains(said, test.says) {
			t.Errorf("%q gives %s, and says\n%s", test.text, rows, said)
		}
	}
}

func TestBadRowsComeWithTheSoundOnes(t *testing.T) {
	set := setOf("2* Rook", "3* Wren")
	got, err := dataset.ParseCollection(set, "mine.csv", "name,copies,state\nRook,3,\nwren,many,emax")
	want := []dataset.BadRow{{
		Line: 3, Cause: `copies is "many", but must be a whole number from 0 to 9,999`,
		Holding: holding("Wren", 3, -1, dataset.Emax, 0), Omitted: dataset.Omitted{InUse: true},
	}}
	if diff := cmp.Diff(want, got.BadRows); err == nil || diff != "" || summary(got.Collection.Holdings) != "3x 2* Rook@base/0" {
		t.Errorf("got %v, %v (-want +got):\n%s", got.Collection, err, diff)
	}
	for _, text := range []string{"name,copies\nRook,x3x\n\"Wren,2\nRook,1", "name,copies" + strings.Repeat("\nRook,many", 100)} {
		if got, err := dataset.ParseCollection(set, "mine.csv", text); err == nil || got.BadRows != nil {
			t.Errorf("%.40q is not refused whole: %v", text, err)
		}
	}
}
