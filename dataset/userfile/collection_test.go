package userfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// workbook has a sheet for each text, called S1, S2 and so on. Bars divide the cells.
func workbook(t *testing.T, sheets ...string) []byte {
	t.Helper()
	return editedWorkbook(t, func(*excelize.File) error { return nil }, sheets...)
}

func editedWorkbook(t *testing.T, edit func(*excelize.File) error, sheets ...string) []byte {
	t.Helper()
	book := excelize.NewFile()
	for i, text := range sheets {
		sheet := fmt.Sprint("S", i+1)
		_, err := book.NewSheet(sheet)
		check(t, err)
		for y, row := range strings.Split(text, "\n") {
			for x, value := range strings.Split(row, "|") {
				check(t, book.SetCellDefault(sheet, fmt.Sprintf("%c%d", 'A'+x, y+1), value))
			}
		}
	}
	check(t, edit(book))
	saved, err := book.WriteToBuffer()
	check(t, err)
	return saved.Bytes()
}

func TestCollectionInAWorkbook(t *testing.T) {
	const table = "My cards\n\n|Card Name|Stars|Quantity|State\n|Ilot the Pilot|4.0|3.0|Evo Max\n|Total||3.0"
	want := []dataset.Holding{{CardID: dataset.CardID{Name: "Îlot the Pilot", Rarity: 4}, State: dataset.Emax, Copies: 3}}
	for name, test := range map[string]struct {
		sheets  []string
		warning string
	}{
		"a table":       {[]string{table}, ""},
		"a list":        {[]string{"3x Îlot the Pilot (emax)"}, ""},
		"no header":     {[]string{"Îlot the Pilot|3.0|emax"}, ""},
		"after notes":   {[]string{"Name|Server\nMe|East", table}, ""},
		"before wishes": {[]string{table, "Îlot the Pilot"}, `mine.xlsx: only the sheet "S1" is read, though "S2" also lists cards`},
	} {
		got, err := userfile.ReadCollection(sampleSet(t), "mine.xlsx", bytes.NewReader(workbook(t, test.sheets...)))
		if err != nil || !slices.Equal(got.Collection.Holdings, want) || got.Warnings.Error() != test.warning {
			t.Errorf("%s gives %+v, %v", name, got, err)
		}
	}
}

func TestCollectionFilesThatAreRefused(t *testing.T) {
	zipped := func(size int) []byte {
		content, err := os.ReadFile(places(t, fstest.MapFS{"content.xml": {Data: make([]byte, size)}})[1])
		check(t, err)
		return content
	}
	for want, content := range map[string][]byte{
		`mine, sheet S2, line 4: copies is "two"`:       workbook(t, "", "\nname|copies\n\nÎlot the Pilot|two"),
		"mine: the workbook lists no cards":             workbook(t, ""),
		"line 50001: the file passes the limit of 50,0": workbook(t, strings.Repeat("Îlot the Pilot\n", 50_001)),
		"the workbook's text passes the limit of 8 MiB": workbook(t, strings.Repeat(strings.Repeat("a", 30_000)+"\n", 300)),
		"the file passes the limit of 8 MiB":            append(workbook(t, "Îlot the Pilot"), make([]byte, dataset.MaxFileBytes)...),
		"unpacks to more than the limit of 64 MiB":      zipped(userfile.MaxUnpackedBytes + 1),
		"neither text nor an .xlsx workbook":            zipped(1),
		"damaged or cut short":                          workbook(t, "Îlot the Pilot")[:500],
		"an old .xls workbook":                          []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
	} {
		if _, err := userfile.ReadCollection(sampleSet(t), "mine", bytes.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestAChosenFileNeedsRows(t *testing.T) {
	for name, content := range map[string][]byte{"a.csv": []byte("name,copies\n"), "a.xlsx": workbook(t, "name|copies")} {
		_, err := userfile.ReadChosenCollection(sampleSet(t), map[string][]byte{name: content})
		if err == nil || err.Error() != name+": the file lists no cards" {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestOnlyOneCollectionIsReadAtATime(t *testing.T) {
	files := map[string][]byte{"a.xlsx": workbook(t, "Îlot the Pilot")}
	if got, err := userfile.ReadChosenCollection(sampleSet(t), files); err != nil || len(got.Collection.Holdings) != 1 {
		t.Errorf("one file gives %v, %v", got, err)
	}
	files["b.xlsx"] = files["a.xlsx"]
	if _, err := userfile.ReadChosenCollection(sampleSet(t), files); err == nil || !strings.HasPrefix(err.Error(), "a.xlsx, b.xlsx: 2 files were chosen") {
		t.Errorf("two files give %v", err)
	}
}

func TestASheetIsReadAsItIsShown(t *testing.T) {
	type edit = func(*excelize.File) error
	set := func(place string, value any) edit {
		return func(book *excelize.File) error { return book.SetCellValue("S1", place, value) }
	}
	merge := func(from, to string) edit {
		return func(book *excelize.File) error { return book.MergeCell("S1", from, to) }
	}
	formula := func(place string) edit {
		return func(book *excelize.File) error {
			return errors.Join(book.SetCellValue("S1", place, nil), book.SetCellFormula("S1", place, "1+2"))
		}
	}
	const pilot = "Îlot the Pilot"
	for name, test := range map[string]struct {
		sheet string
		edit  edit
		want  string
	}{
		"TRUE":                  {"name|copies|in_use\n" + pilot + "|3", set("C2", true), `line 2: in_use is "TRUE", but must say how many`},
		"a tick":                {"name|copies\n" + pilot + "\n" + pilot, set("B2", true), "1 base, 0 base, "},
		"a date":                {"name|copies\n" + pilot, set("B2", time.Date(1905, 1, 2, 0, 0, 0, 0, time.UTC)), `line 2: copies is "01-02-05"`},
		"a formula":             {"name|Qty\n" + pilot, formula("B2"), "line 2: the formula in B2 has no stored value"},
		"a formula in remarks":  {"name|Qty|Worth\n" + pilot + "|3", formula("C2"), "3 base, "},
		"a formula as a total":  {"name|Qty\n" + pilot + "|3", formula("B3"), "3 base, "},
		"a number far right":    {"name|Qty\n" + pilot + "|3", set("H2", 7), "3 base, "},
		"a merged state":        {"name|state|copies\n" + pilot + "|emax|1\n" + pilot + "||2\n" + pilot + "||3", merge("B2", "B3"), "1 emax, 2 emax, 3 base, "},
		"a merged name":         {"name|state|copies\n" + pilot + "|emax|1\n|evo1|2", merge("A2", "A3"), "1 emax, 2 evo1, "},
		"merged over remarks":   {"name|notes\n" + pilot + "|keep\n|or sell", merge("A2", "A3"), "1 base, "},
		"a merged title":        {"Name\nname|copies\n" + pilot + "|3", merge("A1", "B1"), "3 base, "},
		"merged without header": {pilot + "|emax\n" + pilot, merge("B1", "B2"), "1 emax, 1 emax, "},
	} {
		imported, err := userfile.ReadCollection(sampleSet(t), "mine.xlsx", bytes.NewReader(editedWorkbook(t, test.edit, test.sheet)))
		var got string
		for _, holding := range imported.Collection.Holdings {
			got += fmt.Sprintf("%d %s, ", holding.Copies, holding.State)
		}
		if err == nil && got != test.want || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s gives %s%v", name, got, err)
		}
	}
}
