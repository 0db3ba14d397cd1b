package userfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/names"
)

func isWorkbook(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return entry.Name == "[Content_Types].xml" })
}

// withWorkbook opens a workbook for the time of one reading.
func withWorkbook(name string, content []byte, read func(*excelize.File) error) (err error) {
	// The library can panic on a damaged workbook, which is bad input like any other.
	defer func() {
		if cause := recover(); cause != nil {
			err = wholeFault(name, fmt.Errorf("the workbook is damaged: %v", cause))
		}
	}()
	// Equal limits keep every sheet in memory, for a browser has no temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(content),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes})
	if err != nil {
		return wholeFault(name, err)
	}
	defer func() { _ = book.Close() }()
	return read(book)
}

// maxColumns keeps one stray cell far to the right from making every row thousands wide.
const maxColumns = 2 * dataset.MaxAffiliations

// eachRow visits a sheet's rows, empty ones too, with their stored values tidied.
func eachRow(book *excelize.File, sheet string, visit func(number int, cells []string) error) error {
	return eachRowAs(excelize.Options{RawCellValue: true}, book, sheet, visit)
}

// eachShownRow is [eachRow] with the cells as a spreadsheet shows them, and saves them
// as CSV. So TRUE is not the 1, and a date not the count of days, that is stored.
func eachShownRow(book *excelize.File, sheet string, visit func(number int, cells []string) error) error {
	return eachRowAs(excelize.Options{}, book, sheet, visit)
}

func eachRowAs(options excelize.Options, book *excelize.File, sheet string, visit func(number int, cells []string) error) error {
	iterator, err := book.Rows(sheet)
	if err != nil {
		return fmt.Errorf("the workbook has no sheet %q", sheet)
	}
	defer func() { _ = iterator.Close() }()
	for number := 1; iterator.Next(); number++ {
		cells, err := iterator.Columns(options)
		if err != nil {
			return fmt.Errorf("sheet %s, row %d: %w", sheet, number, err)
		}
		cells = slices.Clone(cells[:min(len(cells), maxColumns)])
		for i, cell := range cells {
			cells[i] = names.Tidy(cell)
		}
		if err := visit(number, cells); err != nil {
			return err
		}
	}
	return iterator.Error()
}
