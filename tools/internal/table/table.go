// Package table streams the rows of a CSV file as spreadsheets save it: with
// commas, semicolons or tabs, any line ends, rows above the header, empty rows,
// and columns in any order and letter case.
package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxTitleRows = 50

// A Table is a file whose header has been found.
type Table struct {
	// Others are the headings of the columns that were not asked for. An empty one is left out.
	Others []string

	file       string
	reader     *csv.Reader
	headerLine int
	width      int
	// asked is the number of columns that were asked for.
	asked int
	// positions are those of the columns asked for, and then of the others.
	positions []int
	headings  []string
}

// Key returns the same text for names that differ only in spaces, letter case or
// how an accent is stored.
func Key(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

func letters(heading string) string {
	return strings.Join(strings.FieldsFunc(Key(heading), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

// Open finds the first line that has all the columns. Errors name the file.
func Open(file string, text io.Reader, columns ...string) (*Table, error) {
	lines := bufio.NewReaderSize(&lineEnds{text: text}, 1<<20)
	for number := 1; number <= maxTitleRows; number++ {
		line, err := lines.ReadSlice('\n')
		for _, separator := range ",;\t" {
			cells, _ := newReader(bytes.NewReader(line), separator).Read()
			t := &Table{file: file, headerLine: number, width: len(cells), asked: len(columns)}
			if t.findColumns(cells, columns) {
				t.reader = newReader(lines, separator)
				return t, t.checkHeadings()
			}
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%s, line %d: %w", file, number, err)
		}
	}
	return nil, fmt.Errorf("%s, line 1: no header row has the columns %s", file, strings.Join(columns, ", "))
}

func newReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return reader
}

func (t *Table) findColumns(cells, columns []string) bool {
	for _, column := range columns {
		t.positions = append(t.positions, slices.IndexFunc(cells, func(cell string) bool { return letters(cell) == letters(column) }))
	}
	if slices.Contains(t.positions, -1) {
		return false
	}
	for position, cell := range cells {
		cell = strings.TrimSpace(cell)
		if cell != "" && !slices.Contains(t.positions[:len(columns)], position) {
			t.positions, t.Others = append(t.positions, position), append(t.Others, cell)
		}
	}
	t.headings = slices.Concat(columns, t.Others)
	return true
}

// checkHeadings leaves the others to the caller, for they may be remarks.
func (t *Table) checkHeadings() error {
	for _, other := range t.Others {
		if slices.ContainsFunc(t.headings[:t.asked], func(asked string) bool { return Key(asked) == Key(other) }) {
			return t.Errorf("two columns are called %.60q", other)
		}
	}
	return nil
}

// Errorf returns an error that names the header's line.
func (t *Table) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %s", t.file, t.headerLine, fmt.Sprintf(format, args...))
}

// A Row is good until the next. It keeps the first error of those who read it.
type Row struct {
	// Cells are those of the columns asked for, and then of the others.
	Cells []string
	Line  int
	Err   error
	table *Table
	// width is how many cells the file's row has.
	width int
}

// Rows yields the rows that hold more than remarks. One that cannot be read has an Err,
// and is the last unless the loop clears that.
func (t *Table) Rows() iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		row := &Row{Cells: make([]string, len(t.positions)), table: t}
		for row.Err == nil {
			cells, err := t.reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if row.fill(cells, err) && !yield(row) {
				return
			}
		}
	}
}

func (r *Row) fill(cells []string, err error) (hasContent bool) {
	t := r.table
	if err != nil {
		if broken, placed := errors.AsType[*csv.ParseError](err); placed {
			r.Line, err = t.headerLine+broken.StartLine, broken.Err
		}
		clear(r.Cells)
		r.Fail("%v", err)
		return true
	}
	line, _ := t.reader.FieldPos(0)
	r.Line, r.width = t.headerLine+line, len(cells)
	for column, position := range t.positions {
		r.Cells[column] = ""
		if position < len(cells) {
			r.Cells[column] = strings.TrimSpace(cells[position])
		}
		hasContent = hasContent || column < t.asked && r.Cells[column] != "" || IsFigure(r.Cells[column])
	}
	if len(cells) > t.width && strings.TrimSpace(strings.Join(cells[t.width:], "")) != "" {
		r.failWidth()
	}
	for column := 0; hasContent && column < t.asked; column++ {
		r.Need(column)
	}
	return hasContent || r.Err != nil
}

// Need fails a row that ends before a column. It may be from a cut file, whose
// missing cells must not pass for empty ones.
func (r *Row) Need(column int) {
	if r.table.positions[column] >= r.width {
		r.failWidth()
	}
}

func (r *Row) failWidth() {
	r.Fail("the row has %d cells, but the header has %d", r.width, r.table.width)
}

// IsFigure reports whether a cell is meant as a number or a time, valid or not: it
// has digits, and nothing else but their signs. A remark such as "4WD" or a date is none.
func IsFigure(cell string) bool {
	digits, points := 0, 0
	for i, b := range []byte(withoutExponent(cell)) {
		switch {
		case '0' <= b && b <= '9':
			digits++
		case b == '.' || b == ',':
			points++
		case b != ':' && (b != '-' || i > 0):
			return false
		}
	}
	return digits > 0 && points <= 1
}

// Fail gives the row an error that names its place, unless it has one.
func (r *Row) Fail(format string, args ...any) {
	if r.Err == nil {
		r.Err = fmt.Errorf("%s, line %d: %s", r.table.file, r.Line, fmt.Sprintf(format, args...))
	}
}

// Text returns a cell that may not be empty.
func (r *Row) Text(column int) string {
	if r.Cells[column] == "" {
		r.Fail("%s is empty", r.table.headings[column])
	}
	return r.Cells[column]
}

// Whole returns a cell as a whole number from 0 to the limit.
func (r *Row) Whole(column, limit int) int {
	number, exact := r.scaled(column, 0)
	if !exact || number > limit {
		r.Fail("%s is %.40q, but must be a whole number from 0 to the limit of %d", r.table.headings[column], r.Cells[column], limit)
		return 0
	}
	return number
}

// Thousandths returns a cell that has at most three decimals, times 1,000.
func (r *Row) Thousandths(column int) int {
	number, exact := r.scaled(column, 3)
	if !exact {
		r.Fail("%s is %.40q, but must be a number under a million with at most three decimals", r.table.headings[column], r.Cells[column])
	}
	return number
}

// scaled takes a decimal comma, except where commas part the cells and so may also part thousands.
func (r *Row) scaled(column, decimals int) (number int, exact bool) {
	whole, fraction, pointed := strings.Cut(withoutExponent(r.Cells[column]), ".")
	if !pointed && r.table.reader.Comma != ',' {
		whole, fraction, _ = strings.Cut(whole, ",")
	}
	// As a whole number, 1.000 could be a thousand.
	if len(whole) > 6 || whole+fraction == "" || len(strings.TrimRight(fraction, "0")) > decimals || decimals == 0 && len(fraction) == 3 {
		return 0, false
	}
	scaled, err := strconv.ParseUint("0"+whole+(fraction + "000")[:decimals], 10, 31)
	return int(scaled), err == nil
}

// withoutExponent writes 1.25E+01 as 12.5.
func withoutExponent(cell string) string {
	if !strings.Contains(cell, "+") {
		return cell
	}
	value, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return cell
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// lineEnds turns CR and CRLF into LF. Package csv knows no bare CR.
type lineEnds struct {
	text    io.Reader
	afterCR bool
}

func (l *lineEnds) Read(buffer []byte) (int, error) {
	read, err := l.text.Read(buffer)
	kept := buffer[:0]
	for _, b := range buffer[:read] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !l.afterCR {
			kept = append(kept, b)
		}
		l.afterCR = b == '\r'
	}
	return len(kept), err
}
