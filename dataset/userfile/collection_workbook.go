package userfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/names"
)

func readCollectionWorkbook(set *dataset.Set, name string, content []byte) (imported dataset.Import, err error) {
	archive, err := openZip(content)
	if err != nil {
		return dataset.Import{}, wholeFault(name, err)
	}
	if !isWorkbook(archive) {
		return dataset.Import{}, wholeFault(name, errors.New("this is neither text nor an .xlsx workbook; save the collection as .xlsx or CSV"))
	}
	err = withWorkbook(name, content, func(book *excelize.File) error {
		imported, err = readCollectionSheets(set, name, archive, book)
		return err
	})
	return imported, err
}

// A sheetImport is what came of reading one sheet as a collection.
type sheetImport struct {
	sheet    string
	imported dataset.Import
	err      error
}

// listsCards reports whether some row matches a card or has a fault of its own.
// A sheet of notes has neither.
func (s sheetImport) listsCards() bool {
	if faults, refused := errors.AsType[dataset.Faults](s.err); refused && s.imported.BadRows == nil {
		return faults[0].Line > 0
	}
	hasName := func(row dataset.BadRow) bool { return row.Holding.Name != "" }
	return len(s.imported.Collection.Holdings) > len(s.imported.Unmatched) || slices.ContainsFunc(s.imported.BadRows, hasName)
}

// readCollectionSheets reads the first visible sheet that lists cards, or else the
// first that is not empty. It warns of the others, which may be a wish list or more of the collection.
func readCollectionSheets(set *dataset.Set, name string, archive fs.FS, book *excelize.File) (dataset.Import, error) {
	files, err := sheetFiles(archive)
	if err != nil {
		return dataset.Import{}, wholeFault(name, fmt.Errorf("the workbook is damaged: %w", err))
	}
	var sheets []sheetImport
	room := dataset.MaxFileBytes
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		layout, err := readLayout(archive, files[sheet])
		if err != nil {
			return dataset.Import{}, wholeFault(name, fmt.Errorf("the sheet %s is damaged: %w", names.Quote(sheet), err))
		}
		text, err := sheetAsCSV(book, sheet, layout, room)
		if err != nil {
			return dataset.Import{}, wholeFault(name, err)
		}
		room -= len(text)
		if strings.Trim(text, ",\n") == "" {
			continue
		}
		imported, err := dataset.ParseCollection(set, name+", sheet "+sheet, text)
		sheets = append(sheets, sheetImport{sheet, imported, err})
	}
	if len(sheets) == 0 {
		return dataset.Import{}, wholeFault(name, errors.New("the workbook lists no cards"))
	}
	at := max(0, slices.IndexFunc(sheets, sheetImport.listsCards))
	chosen := sheets[at]
	for _, other := range sheets[at+1:] {
		if other.listsCards() {
			cause := fmt.Sprintf("only the sheet %s is read, though %s also lists cards", names.Quote(chosen.sheet), names.Quote(other.sheet))
			chosen.imported.Warnings = append(chosen.imported.Warnings, dataset.Fault{File: name, Cause: cause})
		}
	}
	return chosen.imported, chosen.err
}

// sheetAsCSV returns a sheet as a spreadsheet would save it, but with the signs of
// package cell. Each row has one line, so that a fault's line is its row.
func sheetAsCSV(book *excelize.File, sheet string, layout *layout, maxBytes int) (string, error) {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	err := eachShownRow(book, sheet, func(number int, cells []string) error {
		if err := writer.Write(layout.complete(number, cells)); err != nil {
			return err
		}
		writer.Flush()
		if text.Len() > maxBytes {
			return fmt.Errorf("the workbook's text passes the limit of %d MiB", dataset.MaxFileBytes>>20)
		}
		return nil
	})
	return text.String(), err
}
