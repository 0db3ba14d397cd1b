package dataset

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"supportdeck/dataset/internal/names"
)

type column int

const (
	nameColumn column = iota
	rarityColumn
	copiesColumn
	stateColumn
	inUseColumn
	columns
)

var columnNames = [columns]string{"name", "rarity", "copies", "state", "in_use"}

// columnKeys are the letters of each name.
var columnKeys = func() (keys [columns]string) {
	for column, name := range columnNames {
		keys[column] = letters(name)
	}
	return keys
}()

const (
	byteOrderMark = "\ufeff"
	// maxTitleRows is how far down the header is looked for.
	maxTitleRows = 50
)

// WriteCSV writes the collection so that [ParseCollection] reads it back whole.
// The text starts with a byte order mark, which tells spreadsheets that it is UTF-8.
func (c *Collection) WriteCSV(w io.Writer) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	records := [][]string{columnNames[:]}
	for _, holding := range c.Holdings {
		name, rarity := SpreadsheetText(holding.Name), ""
		if holding.Rarity != 0 {
			rarity = strconv.Itoa(holding.Rarity)
		}
		records = append(records, []string{name, rarity, strconv.Itoa(holding.Copies), holding.State.String(), strconv.Itoa(holding.InUse)})
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

// SpreadsheetText returns a name as a cell of a CSV file. It puts an apostrophe
// before one that a spreadsheet would run as a formula.
func SpreadsheetText(name string) string {
	if looksLikeFormula(name) {
		return "'" + name
	}
	return name
}

// looksLikeFormula reports whether a name needs an apostrophe to stay text in a
// spreadsheet. One that has such an apostrophe already needs another, so that
// taking one off always gives the name back.
func looksLikeFormula(name string) bool {
	return strings.IndexAny(strings.TrimLeft(name, "'"), "=+-@") == 0
}

// A row is a holding's cells, tidied.
type row struct {
	at    line
	cells [columns]string
}

// A header says where a table is and how it is laid out.
type header struct {
	separator rune
	line      int
	// positions are 1 + the index of each column, or 0 if it is absent.
	positions    [columns]int
	width, known int
	repeated     string
	others       []string
}

// readRows returns the rows that are not empty, and whether they had a header.
func (r *collectionReader) readRows(file, text string) (rows []row, headed bool) {
	text = lineEnds.Replace(strings.TrimPrefix(text, byteOrderMark))
	if strings.ContainsRune(text, 0) {
		r.fault(line{file: file}, notText)
		return nil, false
	}
	if header, body := findHeader(text); header.known > 0 {
		rows, headed = r.readTable(line{file: file, number: header.line}, header, body), true
	} else {
		rows = readList(file, text)
	}
	if len(rows) > MaxHoldings {
		r.fault(rows[MaxHoldings].at, "the file passes the limit of %s rows", grouped(MaxHoldings))
		return nil, headed
	}
	return rows, headed
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	// With tabs, trimming would also swallow empty cells.
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// findHeader returns the first line, and the separator, that give a name column
// and the most others. It also returns the text below that line.
func findHeader(text string) (best header, body string) {
	rest := text
	for number := 1; number <= maxTitleRows && rest != "" && best.known < int(columns); number++ {
		var candidate string
		candidate, rest, _ = strings.Cut(rest, "\n")
		for _, separator := range ",;\t" {
			cells, _ := newCSVReader(candidate, separator).Read()
			if found := readHeader(cells); found.positions[nameColumn] != 0 && found.known > best.known {
				found.separator, found.line = separator, number
				best, body = found, rest
			}
		}
	}
	return best, body
}

// letters returns what tells one column's name from another's.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return r
	}, names.Key(text))
}

func readHeader(cells []string) header {
	h := header{width: len(cells)}
	for position, cell := range cells {
		key := letters(cell)
		switch column := slices.Index(columnKeys[:], key); {
		case column < 0 && key != "":
			h.others = append(h.others, names.Quote(names.Tidy(cell)))
		case column < 0:
		case h.positions[column] != 0:
			h.repeated = columnNames[column]
		default:
			h.positions[column] = position + 1
			h.known++
		}
	}
	return h
}

func (r *collectionReader) readTable(top line, h header, body string) []row {
	if h.repeated != "" {
		r.fault(top, "two columns are called %s", h.repeated)
	}
	if len(h.others) > 0 && h.known < int(columns) {
		cause := fmt.Sprintf("only the columns %s are read, and not %s", strings.Join(columnNames[:], ", "), strings.Join(h.others, ", "))
		r.Warnings = append(r.Warnings, Fault{top.file, top.number, cause})
	}
	var rows []row
	lines := strings.Split(body, "\n")
	for reader := newCSVReader(body, h.separator); len(rows) <= MaxHoldings && !r.gaveUp(); {
		cells, number, err := readRecord(reader, lines)
		if errors.Is(err, io.EOF) {
			break
		}
		row := row{at: line{file: top.file, number: top.number + number}}
		if err != nil {
			r.fault(row.at, "%v", err)
			break
		}
		if len(cells) > h.width && strings.TrimSpace(strings.Join(cells[h.width:], "")) != "" {
			r.fault(row.at, "the row has more cells than the header; put quotes around a name that holds %q", h.separator)
			continue
		}
		for column, position := range h.positions {
			if 0 < position && position <= len(cells) {
				row.cells[column] = names.Tidy(cells[position-1])
			}
		}
		if looksLikeFormula(row.cells[nameColumn]) {
			row.cells[nameColumn] = strings.TrimPrefix(row.cells[nameColumn], "'")
		}
		repeatsHeader := letters(row.cells[nameColumn]) == columnKeys[nameColumn] && readHeader(cells).positions == h.positions
		if row.cells != [columns]string{} && !repeatsHeader {
			rows = append(rows, row)
		}
	}
	return rows
}

// readRecord allows quotes inside a plain cell, as in a typed FN-2199 "Nines".
// It does so line by line: over a whole file, an unclosed quote would swallow rows.
func readRecord(reader *csv.Reader, lines []string) (cells []string, number int, err error) {
	cells, err = reader.Read()
	broken, isBroken := errors.AsType[*csv.ParseError](err)
	switch {
	case err == nil:
		number, _ = reader.FieldPos(0)
		return cells, number, nil
	case !isBroken:
		return nil, 0, err
	case errors.Is(err, csv.ErrBareQuote) && broken.StartLine == broken.Line:
		lenient := newCSVReader(lines[broken.Line-1], reader.Comma)
		lenient.LazyQuotes = true
		cells, err = lenient.Read()
		return cells, broken.Line, err
	}
	return nil, broken.StartLine, broken.Err
}

// readList reads one card a line, with an optional "@STATE".
func readList(file, text string) []row {
	var rows []row
	at := line{file: file}
	for text := range strings.Lines(text) {
		at.number++
		row, text := row{at: at}, unquoted(text)
		row.cells[nameColumn] = names.Tidy(text)
		if sign := strings.LastIndexByte(text, '@'); sign > 0 {
			if _, err := ParseState(text[sign+1:]); err == nil {
				row.cells[nameColumn], row.cells[stateColumn] = names.Tidy(text[:sign]), text[sign+1:]
			}
		}
		// A line such as "5*" is a heading.
		if parseCardID(row.cells[nameColumn]).Name != "" && len(rows) <= MaxHoldings {
			rows = append(rows, row)
		}
	}
	return rows
}
