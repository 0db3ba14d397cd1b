package dataset

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

const (
	affiliationsFile = "cardTypes.txt"
	cardNamesFile    = "characterNames.txt"
	cardNumbersFile  = "numericTypes.txt"
	skillNamesFile   = "supportSkills.txt"
	levelsFile       = "supportSkillLevels.txt"
	carriersFile     = "supportCards.txt"
)

const notText = "this is not plain text, or it is UTF-16 without a byte order mark"

// FileNames returns the names of a set's six files.
func FileNames() []string {
	return []string{affiliationsFile, cardNamesFile, cardNumbersFile, skillNamesFile, levelsFile, carriersFile}
}

// Files holds the text of a set's six files under their [FileNames], and that of its
// notes under [NotesFile] if it has one.
type Files map[string]string

// Parse reads and checks a card set. Its error is always [Faults].
//
// Line ends, spaces around a field and blank lines at the end make no
// difference. One file may refer to another by any name that matches; see [NameKey].
func Parse(files Files) (*Set, error) {
	p := parser{files: files}
	p.checkPresence()
	if len(p.faults) == 0 {
		p.parseAffiliations()
		p.parseCards()
		p.parseSkills()
	}
	if len(p.faults) == 0 {
		p.parseNotes()
	}
	if len(p.faults) > 0 {
		return nil, p.faults
	}
	return &p.set, nil
}

type parser struct {
	faultLog
	files Files
	set   Set

	// These stay nil if their file cannot be read at all. What depends on them is
	// then not checked, so that one slip is reported once.
	affiliationsByName map[string]Affiliation
	cardsByID          map[CardID]int // by foldedID, to a position in set.Cards
	// faultyCards holds the NameKey of each card whose numbers have a fault.
	faultyCards map[string]bool
	// index is made for the first carrier whose name is not exact.
	index cardIndex
}

func (p *parser) checkPresence() {
	for _, file := range FileNames() {
		if _, present := p.files[file]; !present {
			p.fault(line{file: file}, "the file is missing")
		}
	}
}

// A layout says how many lines a file may have, and what a blank one means.
type layout struct {
	maxLines int
	limit    string
	// positional is set where a line's number has meaning. A blank line there
	// may be a lost entry, and skipping it could shift all that follow.
	positional bool
	// mayBeEmpty is set if no other file has lines that need this one's.
	mayBeEmpty bool
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// lines returns a file's lines that are not blank, or nil after a fault.
func (p *parser) lines(file string, layout layout) []line {
	lines := []line{}
	at := line{file: file}
	for text := range strings.Lines(lineEnds.Replace(strings.TrimRightFunc(p.files[file], unicode.IsSpace))) {
		at.number++
		at.text, at.raw = names.Tidy(text), text
		switch blank := strings.Trim(at.text, ",; ") == ""; {
		case blank && !layout.positional:
			continue
		case blank:
			p.fault(at, "the line is blank, which would shift every line after it")
		case strings.ContainsFunc(at.text, unicode.IsControl):
			p.fault(at, notText)
		case len(lines) == layout.maxLines:
			p.fault(at, "the file passes the limit of %s", layout.limit)
		default:
			lines = append(lines, at)
			continue
		}
		return nil
	}
	if len(lines) == 0 && !layout.mayBeEmpty {
		p.fault(line{file: file, number: 1}, "the file is empty")
		return nil
	}
	return lines
}

func (p *parser) isEmpty(file string) bool { return strings.TrimSpace(p.files[file]) == "" }

// A field is a number's name in messages, and its range.
type field struct {
	name     string
	min, max uint64
}

var rarityField = field{"rarity", MinRarity, MaxRarity}

// numbers reads one number for each field, or returns nil after a fault.
func (p *parser) numbers(at line, expected string, fields ...field) []uint64 {
	// A spreadsheet may have saved the line as CSV.
	words := strings.FieldsFunc(at.text, func(r rune) bool { return strings.ContainsRune(` ,;"`, r) })
	if len(words) != len(fields) {
		p.fault(at, "expected %d numbers (%s), found %s", len(fields), expected, names.Quote(at.text))
		return nil
	}
	numbers := make([]uint64, len(fields))
	for i, field := range fields {
		number, err := strconv.ParseUint(cell.WithoutZeroFraction(words[i]), 10, 64)
		if err != nil || number < field.min || number > field.max {
			p.fault(at, "the %s is %s, but must be a whole number from %s to the limit of %s",
				field.name, names.Quote(words[i]), grouped(field.min), grouped(field.max))
			return nil
		}
		numbers[i] = number
	}
	return numbers
}

// grouped writes a limit as the manual does: 50,000.
// Importing go-humanize for this would link regexp into the main binary.
func grouped(number uint64) string {
	if number < 1000 {
		return strconv.FormatUint(number, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(number/1000), number%1000)
}
