package userfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

func sampleSet(t *testing.T) *dataset.Set {
	t.Helper()
	set, err := dataset.Parse(sample)
	check(t, err)
	return set
}

// edited exports a set as a workbook, changes that as a user would, and reads it.
func edited(t *testing.T, set *dataset.Set, edit func(*excelize.File) error) (*dataset.Set, userfile.Warnings, error) {
	t.Helper()
	content, err := userfile.ExportWorkbook(set)
	check(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(content))
	check(t, err)
	check(t, edit(book))
	saved, err := book.WriteToBuffer()
	check(t, err)
	return userfile.OpenArchive("cards.xlsx", saved)
}

func setRow(sheet, cell string, row ...string) func(*excelize.File) error {
	return func(book *excelize.File) error { return book.SetSheetRow(sheet, cell, &row) }
}

func TestWorkbookKeepsNamesAsTextAndEveryBit(t *testing.T) {
	set := sampleSet(t)
	for len(set.Affiliations) < dataset.MaxAffiliations {
		set.Affiliations = append(set.Affiliations, fmt.Sprint("@", len(set.Affiliations)))
	}
	for _, name := range []string{"=1+1", "007", "<b>&amp;", "星"} {
		set.Cards = append(set.Cards, dataset.Card{CardID: dataset.CardID{Name: name, Rarity: 5}, Affiliations: 1<<63 | 1})
	}
	set.Skills = append(set.Skills, dataset.Skill{Name: "No One's", Nickname: "None", MaxLevel: 2})
	got, _, err := edited(t, set, func(book *excelize.File) error {
		for row := 2; row <= len(set.Cards); row++ {
			if formula, _ := book.GetCellFormula("Character Table", fmt.Sprint("A", row)); formula != "" {
				t.Errorf("row %d has the formula %s", row, formula)
			}
		}
		return nil
	})
	check(t, err)
	if !got.Equal(set.Sorted()) {
		t.Errorf("got %v", got.Cards)
	}
	if _, err := userfile.ExportFolder(set); err == nil || !strings.Contains(err.Error(), `characterNames.txt, line 4: "星" does not fit Windows-1252`) {
		t.Errorf("got %v", err)
	}
}

func TestNotesTravelThroughEachExport(t *testing.T) {
	files := maps.Clone(sample)
	files[dataset.NotesFile] = "effect,Hull,1,\"=1+1, 星\"\nside,-red,Hull\npreset,007,Hull,3\nsource,Invented,https://example.com"
	set, err := dataset.Parse(files)
	check(t, err)
	for _, export := range []func(*dataset.Set) ([]byte, error){userfile.ExportZip, userfile.ExportWorkbook} {
		content, err := export(set)
		check(t, err)
		got, _, err := userfile.OpenArchive("cards", bytes.NewReader(content))
		check(t, err)
		if want := "{map[Hull:[=1+1, 星]] [] [{-red Hull}] [{007 [Hull=3]}] Invented https://example.com}"; fmt.Sprint(got.Notes) != want {
			t.Errorf("the notes are %v", got.Notes)
		}
	}
}

func TestExportRefusesWhatWouldNotReadBack(t *testing.T) {
	set := sampleSet(t)
	set.Affiliations = append(set.Affiliations, strings.Repeat("long", 10_000))
	if _, err := userfile.ExportWorkbook(set); err == nil {
		t.Error("a name too long for a cell was cut unnoticed")
	}
}

func TestWorkbookAsUsersEditIt(t *testing.T) {
	got, warnings, err := edited(t, sampleSet(t), func(book *excelize.File) error {
		return errors.Join(
			setRow("Character Table", "A5", " Late  Ace ", "5", "20", "", "", "", "", "PILOT")(book),
			setRow("Character Table", "D6", "0", "0")(book),
			book.InsertRows("Character Table", 1, 2), book.InsertCols("Character Table", "A", 1), setRow("Character Table", "A1", "My cards")(book),
			setRow("Support Skills", "A3", "", "", "", "5", "Late Aec", "Pilot", "", "", "4")(book),
			setRow("Support Skills", "A4", "", "", "", "5", "late ace", "Pilot", "", "", "4", "99")(book))
	})
	check(t, err)
	want := "[{New cards [5* Late Ace: cost 20; Pilot; cannot awaken]} {New profiles [5* Pilot]} {New carriers [Hull on 5* Late Ace: needs Pilot; thresholds 4]}]"
	if changes := fmt.Sprint(dataset.Compare(sampleSet(t), got).Sections()); changes != want {
		t.Errorf("got %s", changes)
	}
	if len(warnings.Reading) != 2 || !strings.Contains(warnings.Reading[0].Error(), `line 3: this carrier is left out: no card is called "5* Late Aec"; did you mean "5* Late Ace"`) {
		t.Errorf("got the warnings %v", warnings)
	}
}

func TestWorkbookFaultsNameSheetAndRow(t *testing.T) {
	for want, edit := range map[string]func(*excelize.File) error{
		`sheet Character Table, line 2: the cost is "about_9"`:               setRow("Character Table", "C2", "about 9"),
		`sheet Character Table, line 2: no affiliation is called "Pilto"`:    setRow("Character Table", "G2", "Pilto"),
		"sheet Character Table, line 2: the row has a sum of affiliations":   setRow("Character Table", "G2", ""),
		"sheet Character Table, line 7: the card has no name":                setRow("Character Table", "B7", "3"),
		`sheet Support Skills, line 2: the threshold is "(empty)"`:           setRow("Support Skills", "B2", "2"),
		"sheet Support Skills, line 5: this looks like a new skill":          setRow("Support Skills", "A5", "Decoy"),
		`sheet Affiliation Powers, line 3: "pilot" is already on`:            setRow("Affiliation Powers", "A3", "pilot"),
		"sheet Character Table has no row with the headings Name, Rarity, C": setRow("Character Table", "B1", "Stars"),
		"sheet Support Notes, line 9: Hull cannot be opposed to itself":      setRow("Support Notes", "A9", "opposed", "Hull", "Hull Plating"),
		`the workbook has no sheet "Support Skills"`:                         func(book *excelize.File) error { return book.DeleteSheet("Support Skills") },
	} {
		if _, _, err := edited(t, sampleSet(t), edit); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestWorkbookWithWholeNumbersStoredAsFractions(t *testing.T) {
	set := sampleSet(t)
	set.Affiliations = append(set.Affiliations, "Machine")
	set.Cards = append(set.Cards, dataset.Card{CardID: dataset.CardID{Name: "2.0", Rarity: 1}})
	got, warnings, err := edited(t, set, func(book *excelize.File) error {
		// The sheet's order must not stand in for a Power that cannot be read.
		errs := []error{setRow("Affiliation Powers", "A2", "Machine", "1")(book), setRow("Affiliation Powers", "A3", "Pilot", "0")(book)}
		for _, sheet := range book.GetSheetList() {
			rows, err := book.GetRows(sheet)
			errs = append(errs, err)
			for y, row := range rows {
				for x, text := range row {
					if _, err := strconv.Atoi(text); err == nil {
						errs = append(errs, book.SetCellDefault(sheet, fmt.Sprintf("%c%d", 'A'+x, y+1), text+".0"))
					}
				}
			}
		}
		return errors.Join(errs...)
	})
	check(t, err)
	if !got.Equal(set) || warnings.Reading != nil {
		t.Errorf("got %v with the warnings %v", got, warnings.Reading)
	}
}
