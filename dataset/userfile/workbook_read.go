package userfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// The workbook's sheets. The output is derived from the others, and the notes are optional.
const (
	cardsSheet        = "Character Table"
	affiliationsSheet = "Affiliation Powers"
	skillsSheet       = "Support Skills"
	outputSheet       = "SS Output"
	notesSheet        = "Support Notes"
)

// headers holds each sheet's first row, as far as its last heading.
var headers = map[string][]string{
	cardsSheet:        {"Name", "Rarity", "Cost", "NumTypes", "AffiliationSum", "IsAwakened", "Affiliations"},
	affiliationsSheet: {"Affiliation", "Power", "Result"},
	skillsSheet: {
		"Support Skill", "MAX Level", "Number of Cards", "Rarity", "Support Card",
		"Affiliation Requirements", "", "", "Value Requirements per Level",
	},
	outputSheet: {"supportSkills.txt", "", "supportCards.txt", "", "supportSkillLevels.txt"},
}

// A workbookReader does what users did by hand: it turns the sheets into the six
// files, for [dataset.Parse] to check. It notes the row behind each line, so
// that a fault names its place in the workbook.
type workbookReader struct {
	book *excelize.File
	// known is as much of the set as rows may refer to.
	known            dataset.Set
	lines            map[string][]string
	origins          map[string][]sheetRow
	faults, warnings dataset.Faults
}

type sheetRow struct {
	sheet  string
	number int
	cells  []string
	// columns holds the place of each heading.
	columns map[string]int
}

// from returns the cells from a heading's column on.
func (r sheetRow) from(heading string) []string {
	return r.cells[min(r.columns[heading], len(r.cells)):]
}

// first returns that many cells from a heading's column on.
func (r sheetRow) first(count int, heading string) []string {
	cells := make([]string, count)
	copy(cells, r.from(heading))
	return cells
}

func (r sheetRow) cell(heading string) string { return r.first(1, heading)[0] }

// whole reads a whole number, which Google Sheets stores as 5.0.
func (r sheetRow) whole(heading string) (number int, ok bool) { return cell.Number(r.cell(heading)) }

func (r sheetRow) fault(format string, args ...any) dataset.Fault {
	return dataset.Fault{File: "sheet " + r.sheet, Line: r.number, Cause: fmt.Sprintf(format, args...)}
}

func readWorkbook(name string, content []byte) (set *dataset.Set, warnings Warnings, err error) {
	err = withWorkbook(name, content, func(book *excelize.File) error {
		set, warnings, err = readCardSheets(name, book)
		return err
	})
	return set, warnings, err
}

func readCardSheets(name string, book *excelize.File) (*dataset.Set, Warnings, error) {
	r := workbookReader{book: book, lines: map[string][]string{}, origins: map[string][]sheetRow{}}
	affiliations, affiliationsErr := r.rows(affiliationsSheet)
	cards, cardsErr := r.rows(cardsSheet)
	skills, skillsErr := r.rows(skillsSheet)
	notesErr := r.readNotes()
	if err := cmp.Or(affiliationsErr, cardsErr, skillsErr, notesErr); err != nil {
		return nil, Warnings{}, wholeFault(name, err)
	}
	r.readAffiliations(affiliations)
	r.readCards(cards)
	r.readSkills(skills)
	set := r.parse()
	if len(r.faults) > 0 {
		return nil, Warnings{Reading: r.warnings}, r.faults
	}
	return set, Warnings{r.warnings, r.placed(set.Warnings())}, nil
}

// rows returns a sheet's rows below its header, but for the empty ones.
func (r *workbookReader) rows(sheet string) ([]sheetRow, error) {
	var rows []sheetRow
	var columns map[string]int
	err := eachRow(r.book, sheet, func(number int, cells []string) error {
		switch {
		case columns == nil:
			columns = findColumns(headers[sheet], cells)
		case len(rows) > 2*dataset.MaxCards:
			return fmt.Errorf("sheet %s passes the limit of 50,000 rows", sheet)
		case strings.Join(cells, "") != "":
			rows = append(rows, sheetRow{sheet, number, cells, columns})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if columns == nil {
		return nil, fmt.Errorf("sheet %s has no row with the headings %s", sheet, strings.ReplaceAll(strings.Join(headers[sheet], ", "), ", , ", ""))
	}
	return rows, nil
}

// findColumns returns nil unless the cells hold every heading.
func findColumns(headings, cells []string) map[string]int {
	columns := map[string]int{}
	for _, heading := range headings {
		columns[heading] = slices.IndexFunc(cells, func(text string) bool { return names.Fold(text) == names.Fold(heading) })
		if heading != "" && columns[heading] < 0 {
			return nil
		}
	}
	return columns
}

func (r *workbookReader) write(file string, from sheetRow, line string) {
	r.lines[file], r.origins[file] = append(r.lines[file], line), append(r.origins[file], from)
}

// refuse keeps the refusal of a wrong sheet quick, by making no error past the first hundred.
func (r *workbookReader) refuse(row sheetRow, err error) {
	if len(r.faults) < 100 {
		r.faults = append(r.faults, row.fault("%v", err))
	}
}

func (r *workbookReader) readAffiliations(rows []sheetRow) {
	rows = slices.DeleteFunc(rows, func(row sheetRow) bool { return row.cell("Affiliation") == "" })
	power := func(row sheetRow) int {
		if power, ok := row.whole("Power"); ok {
			return power
		}
		return dataset.MaxAffiliations
	}
	slices.SortStableFunc(rows, func(a, b sheetRow) int { return cmp.Compare(power(a), power(b)) })
	for _, row := range rows {
		r.known.Affiliations = append(r.known.Affiliations, row.cell("Affiliation"))
		r.write("cardTypes.txt", row, row.cell("Affiliation"))
	}
}

// readCards goes by the affiliations' names. Their count and sum are formulas,
// whose stored values may be stale.
func (r *workbookReader) readCards(rows []sheetRow) {
	for _, row := range rows {
		listed := slices.DeleteFunc(slices.Clone(row.from("Affiliations")), func(name string) bool { return name == "" || names.Equal(name, "None") })
		if row.cell("Name")+row.cell("Rarity")+row.cell("Cost") == "" && len(listed) == 0 {
			continue // a spare row, which holds only formulas
		}
		found, err := r.known.FindAffiliations(listed...)
		switch sum := cell.WithoutZeroFraction(row.cell("AffiliationSum")); {
		case err != nil:
			r.refuse(row, err)
		case row.cell("Name") == "":
			r.refuse(row, errors.New("the card has no name"))
			continue
		case len(listed) == 0 && sum != "" && sum != "0":
			r.refuse(row, errors.New("the row has a sum of affiliations, but does not name them"))
		}
		rarity, _ := row.whole("Rarity")
		r.known.Cards = append(r.known.Cards, dataset.Card{CardID: dataset.CardID{Name: row.cell("Name"), Rarity: rarity}})
		r.write("characterNames.txt", row, row.cell("Name"))
		r.write("numericTypes.txt", row, numberLine(row.cell("Rarity"), row.cell("Cost"),
			strconv.Itoa(len(found)), fmt.Sprintf("%d", dataset.AffiliationsOf(found...)), cmp.Or(row.cell("IsAwakened"), "0")))
	}
}

// numberLine keeps each cell one word, so that a bad one is blamed on its own column.
func numberLine(cells ...string) string {
	words, joined := make([]string, len(cells)), strings.NewReplacer(" ", "_", ",", "_", ";", "_", `"`, "_")
	for i, text := range cells {
		words[i] = cmp.Or(joined.Replace(text), "(empty)")
	}
	return strings.Join(words, " ")
}

// readNotes keeps the sheet's empty rows, so that each line has the number of its row.
func (r *workbookReader) readNotes() error {
	if index, _ := r.book.GetSheetIndex(notesSheet); index < 0 {
		return nil
	}
	var rows [][]string
	err := eachRow(r.book, notesSheet, func(number int, cells []string) error {
		if number > dataset.MaxCards {
			return fmt.Errorf("sheet %s passes the limit of 50,000 rows", notesSheet)
		}
		rows = append(rows, cells)
		r.origins[dataset.NotesFile] = append(r.origins[dataset.NotesFile], sheetRow{sheet: notesSheet, number: number})
		return nil
	})
	r.lines[dataset.NotesFile] = []string{dataset.CSV(rows)}
	return err
}

func (r *workbookReader) parse() *dataset.Set {
	files := dataset.Files{}
	for _, file := range dataset.FileNames() {
		files[file] = ""
	}
	for file, lines := range r.lines {
		files[file] = strings.Join(lines, "\n")
	}
	set, err := dataset.Parse(files)
	faults, _ := errors.AsType[dataset.Faults](err)
	r.faults = append(r.faults, r.placed(faults)...)
	return set
}

// placed moves faults from the six files' lines to the rows behind them.
func (r *workbookReader) placed(faults dataset.Faults) dataset.Faults {
	for i, fault := range faults {
		if origins := r.origins[fault.File]; 0 < fault.Line && fault.Line <= len(origins) {
			faults[i] = origins[fault.Line-1].fault("%s", fault.Cause)
		}
	}
	return faults
}
