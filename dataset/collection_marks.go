package dataset

import (
	"slices"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// A mark is a kind of text before or after a card's name, which stands for one of
// the columns: the "3x" and the "(emax)" of "3x Rabe (emax)".
type mark struct {
	column        column
	before, after bool
	// read returns the column's cell, if the text is such a mark.
	read func(text string) (value string, ok bool)
}

// Marks are tried in the order of these lists.
var (
	// sureMarks are part of no name, so they count even beside one that is unknown.
	sureMarks = []mark{
		{stateColumn, false, true, atStateMark},
		{copiesColumn, true, true, timesMark},
		{rarityColumn, true, true, starsMark},
	}
	// likelyMarks count only beside a card's name.
	likelyMarks = []mark{
		{nameColumn, true, false, numberingMark},
		{nameColumn, true, false, tickedBoxMark},
		{stateColumn, false, true, stateMark},
	}
	nameMarks = slices.Concat(sureMarks, likelyMarks)
	// A number before a name goes first, or a name that ends in "Base" would lose that word.
	numberBefore = []mark{{copiesColumn, true, false, numberMark}}
	numberAfter  = []mark{{copiesColumn, false, true, numberMark}}
)

const (
	// markDividers may stand between a mark and the name.
	markDividers = " ,;:"
	// maxMarkBytes bounds the work on a long line.
	maxMarkBytes = 32
)

func trimMark(text string) string { return strings.Trim(text, markDividers+"()[]-–•") }

func atStateMark(text string) (string, bool) {
	state, marked := strings.CutPrefix(strings.TrimSpace(text), "@")
	if !marked {
		return "", false
	}
	return stateMark(state)
}

func stateMark(text string) (string, bool) {
	_, err := ParseState(text)
	return text, err == nil
}

func timesMark(text string) (string, bool) {
	_, ok := cell.Times(trimMark(text))
	return trimMark(text), ok
}

// starsMark leaves a lone asterisk, which is a bullet.
func starsMark(text string) (string, bool) {
	text = trimMark(text)
	rarity, ok := cell.Stars(text)
	return text, ok && text != "*" && MinRarity <= rarity && rarity <= MaxRarity
}

// numberingMark takes the "1." of a numbered list, which fills no cell.
func numberingMark(text string) (string, bool) {
	digits := strings.TrimRight(text, ".)")
	_, ok := cell.Number(digits)
	return "", ok && digits != text
}

// tickedBoxMark takes the "- [x]" of a task list, which fills no cell.
func tickedBoxMark(text string) (string, bool) {
	return "", strings.EqualFold(strings.TrimLeft(text, "-* "), "[x]")
}

func numberMark(text string) (string, bool) {
	if _, numbering := numberingMark(text); numbering {
		return "", false
	}
	text = trimMark(text)
	_, ok := cell.Number(text)
	return text, ok && !strings.Contains(text, ",")
}

// namesCard reports whether a text is a card's name as it stands. Stars in it
// are a rarity still to be read, which matching would overlook as punctuation.
func (r *collectionReader) namesCard(text string) bool {
	if r.index.hasExactly(text) {
		return true
	}
	name := parseCardID(text).Name
	return r.index.has(name) && !strings.ContainsAny(name, "★⭐") && !strings.Contains(name, "**")
}

// withMarks moves marks from a row's name to its empty cells, until what is left
// names a card. It reports whether that came about.
func (r *collectionReader) withMarks(whole row, kinds []mark) (marked row, found bool) {
	if r.namesCard(whole.cells[nameColumn]) {
		return whole, true
	}
	for i, kind := range kinds {
		rest, value, cut := kind.cut(whole.cells[nameColumn])
		if !cut || kind.column != nameColumn && whole.cells[kind.column] != "" {
			continue
		}
		whole.cells[kind.column] = value
		whole.cells[nameColumn] = rest
		// One mark may have hidden another, so all the others are tried again.
		return r.withMarks(whole, slices.Concat(kinds[:i], kinds[i+1:]))
	}
	return whole, false
}

// cut takes the longest such mark off either end of a text.
func (m mark) cut(text string) (rest, value string, ok bool) {
	for end := min(len(text)-1, maxMarkBytes); m.before && end > 0; end-- {
		if strings.IndexByte(markDividers, text[end]) < 0 {
			continue
		}
		if value, ok := m.read(text[:end]); ok {
			rest = strings.TrimLeft(text[end:], markDividers)
			return rest, value, names.Letters(rest) != ""
		}
	}
	for start := max(1, len(text)-maxMarkBytes); m.after && start < len(text); start++ {
		if strings.IndexByte(markDividers+"@(", text[start]) < 0 {
			continue
		}
		if value, ok := m.read(text[start:]); ok {
			rest = strings.TrimRight(text[:start], markDividers)
			return rest, value, names.Letters(rest) != ""
		}
	}
	return "", "", false
}
