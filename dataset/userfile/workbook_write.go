package userfile

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
)

// A cells is one row. It holds strings and ints, which is how excelize tells text from numbers.
type cells = []any

func cellsOf[T string | int](values []T) cells {
	row := make(cells, len(values))
	for i, value := range values {
		row[i] = value
	}
	return row
}

// ExportWorkbook returns an .xlsx file with the sheets of the original's, sorted,
// and one of notes. It holds no formula, so every name stays text.
func ExportWorkbook(set *dataset.Set) ([]byte, error) {
	set = set.Sorted()
	files, err := set.Files()
	if err != nil {
		return nil, err
	}
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	if err := errors.Join(
		book.SetSheetName(book.GetSheetName(0), cardsSheet),
		writeSheet(book, cardsSheet, cardRows(set)),
		writeSheet(book, affiliationsSheet, affiliationRows(set)),
		writeSheet(book, skillsSheet, skillRows(set)),
		writeSheet(book, outputSheet, outputRows(files)),
		writeSheet(book, notesSheet, noteRows(set)),
	); err != nil {
		return nil, err
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	readBack, _, err := readWorkbook("the export", content.Bytes())
	return content.Bytes(), checkExport(set, readBack, err)
}

func writeSheet(book *excelize.File, sheet string, rows []cells) error {
	_, sheetErr := book.NewSheet(sheet)
	bold, styleErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	errs := []error{
		sheetErr, styleErr, book.SetColWidth(sheet, "B", "L", 17), book.SetColWidth(sheet, "A", "A", 38),
		book.SetPanes(sheet, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
	}
	if header := headers[sheet]; header != nil {
		rows = append([]cells{cellsOf(header)}, rows...)
	}
	for i, row := range rows {
		errs = append(errs, book.SetSheetRow(sheet, "A"+strconv.Itoa(i+1), &row))
	}
	return errors.Join(append(errs, book.SetRowStyle(sheet, 1, 1, bold))...)
}

// bitsCell is text where a spreadsheet's 15 digits would round the number.
func bitsCell(affiliations dataset.Affiliations) cells {
	if affiliations < 1e15 {
		return cells{uint64(affiliations)}
	}
	return cells{strconv.FormatUint(uint64(affiliations), 10)}
}

func cardRows(set *dataset.Set) (rows []cells) {
	for _, card := range set.Cards {
		awakens := 0
		if card.CanAwaken {
			awakens = 1
		}
		rows = append(rows, slices.Concat(
			cells{card.Name, card.Rarity, card.Cost, card.Affiliations.Len()}, bitsCell(card.Affiliations),
			cells{awakens}, cellsOf(set.Names(card.Affiliations))))
	}
	return rows
}

func affiliationRows(set *dataset.Set) (rows []cells) {
	for power, name := range set.Affiliations {
		rows = append(rows, append(cells{name, power}, bitsCell(dataset.AffiliationsOf(dataset.Affiliation(power)))...))
	}
	return rows
}

func skillRows(set *dataset.Set) (rows []cells) {
	for _, skill := range set.Skills {
		// A block has at least the two rows of its names, and an empty one after it.
		block := make([]cells, max(2, len(skill.Carriers))+1)
		for i := range block {
			block[i] = make(cells, 3)
		}
		block[0], block[1][0] = cells{skill.Name, skill.MaxLevel, len(skill.Carriers)}, skill.Nickname
		for i, carrier := range skill.Carriers {
			block[i] = slices.Concat(block[i], cells{carrier.Rarity, carrier.Name}, cellsOf(set.NeedFields(carrier)), cellsOf(carrier.Thresholds))
		}
		rows = append(rows, block...)
	}
	return rows
}

func noteRows(set *dataset.Set) (rows []cells) {
	for _, row := range set.NoteRows() {
		rows = append(rows, cellsOf(row))
	}
	return rows
}

func outputRows(files dataset.Files) (rows []cells) {
	for column, file := range headers[outputSheet] {
		if file == "" {
			continue
		}
		for i, line := range strings.Split(files[file], "\r\n") {
			if i == len(rows) {
				rows = append(rows, make(cells, len(headers[outputSheet])))
			}
			rows[i][column] = line
		}
	}
	return rows
}
