package dataset

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// A tableColumn is one of a set's tables'. Its aliases are as [NameKey] gives them.
type tableColumn struct {
	heading  string
	aliases  []string
	optional bool
}

func (c tableColumn) isHeadedBy(text string) bool {
	return NameKey(text) == c.heading || names.Among(text, c.aliases)
}

func headings(columns []tableColumn) (row []string) {
	for _, column := range columns {
		row = append(row, column.heading)
	}
	return row
}

// A tableRow has its cells by their columns' headings.
type tableRow struct {
	at    line
	cells map[string]string
}

const listHint = "put quotes around a cell that holds commas, or part a list's names by semicolons"

// eachRow reads the rows below a table's header. Rows above it are titles.
func (p *tableParser) eachRow(file string, columns []tableColumn, maxRows int, read func(tableRow) error) {
	isHeader := func(row csvRow) bool {
		return !slices.ContainsFunc(columns, func(c tableColumn) bool { return !c.optional && !slices.ContainsFunc(row.cells, c.isHeadedBy) })
	}
	if _, present := p.files[file]; !present {
		p.fault(line{file: file}, "the file is missing")
		return
	}
	const spareRows = 100
	rows := p.table(file, maxRows+spareRows, isHeader)
	at := slices.IndexFunc(rows, isHeader)
	if at < 0 {
		p.fault(line{file: file, number: 1}, "no row has the headings %s", strings.Join(headings(columns), ","))
		return
	}
	header, counted := rows[at], 0
	positions := p.positions(header, columns)
	for _, row := range rows[at+1:] {
		cells := map[string]string{}
		for heading, position := range positions {
			cells[heading] = row.cell(position)
		}
		switch {
		case positions == nil || p.gaveUp():
			return
		case row.isComment:
			p.warnings.fault(row.at, "the row starts with #, so it is left out")
		case isHeader(row) || strings.Join(slices.Collect(maps.Values(cells)), "") == "":
		case counted == maxRows:
			p.fault(row.at, "the file passes the limit of %s rows", grouped(uint64(maxRows)))
			return
		default:
			counted++
			if err := readCells(header, row, cells, read); err != nil {
				p.fault(row.at, "%v", err)
			}
		}
	}
}

func readCells(header, row csvRow, cells map[string]string, read func(tableRow) error) error {
	if len(row.cells) > len(header.cells) {
		return errors.New("the row has more cells than the header; " + listHint)
	}
	for _, text := range cells {
		if strings.ContainsFunc(text, unicode.IsControl) {
			return errors.New(notText)
		}
		if cause := cell.Error(text); cause != "" {
			return errors.New(cause)
		}
	}
	return read(tableRow{row.at, cells})
}

// positions returns the place of each column that a header has, or nil after a fault.
func (p *tableParser) positions(header csvRow, columns []tableColumn) map[string]int {
	positions := map[string]int{}
	var unread []string
	for position, text := range header.cells {
		at := slices.IndexFunc(columns, func(c tableColumn) bool { return c.isHeadedBy(text) })
		if at < 0 {
			unread = append(unread, text)
			continue
		}
		if earlier, twice := positions[columns[at].heading]; twice {
			p.fault(header.at, "%s and %s are the same column, so keep one", names.Quote(header.cells[earlier]), names.Quote(text))
			return nil
		}
		positions[columns[at].heading] = position
	}
	unread = slices.DeleteFunc(unread, func(text string) bool { return text == "" })
	if len(unread) > 0 && len(positions) < len(columns) {
		p.warnings.fault(header.at, "only the columns %s are read, and not %s", strings.Join(headings(columns), ","), names.Either(unread))
	}
	return positions
}
