package userfile

import (
	"encoding/csv"
	"errors"
	"fmt"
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
		imported, err = readCollectionSheets(set, name, book)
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
	if faults, refused := errors.AsType[dataset.Faults](s.err); refused {
		return faults[0].Line > 0
	}
	return len(s.imported.Collection.Holdings) > len(s.imported.Unmatched)
}

// readCollectionSheets reads the first visible sheet that lists cards, or else the
// first that is not empty. It warns of the others, which may be a wish list or more of the collection.
func readCollectionSheets(set *dataset.Set, name string, book *excelize.File) (dataset.Import, error) {
	var sheets []sheetImport
	room := dataset.MaxFileBytes
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		text, err := sheetAsCSV(book, sheet, room)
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
		if chosen.err == nil && other.listsCards() {
			cause := fmt.Sprintf("only the sheet %s is read, though %s also lists cards", names.Quote(chosen.sheet), names.Quote(other.sheet))
			chosen.imported.Warnings = append(chosen.imported.Warnings, dataset.Fault{File: name, Cause: cause})
		}
	}
	return chosen.imported, chosen.err
}

// sheetAsCSV gives each row one line, so that a fault's line is its row.
func sheetAsCSV(book *excelize.File, sheet string, maxBytes int) (string, error) {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	err := eachRow(book, sheet, func(_ int, cells []string) error {
		if err := writer.Write(cells); err != nil {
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
