package dataset

import (
	"slices"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// readList reads one card a line, with the marks around its name.
func (r *collectionReader) readList(file, text string) []row {
	var rows []row
	// counted has the rows with a bare number, read as copies, by their place in rows.
	counted := map[int]row{}
	at := line{file: file}
	for text := range strings.Lines(text) {
		at.number++
		// A list that was saved from a sheet may have empty and merged cells.
		text = strings.ReplaceAll(strings.TrimRight(text, ",; \t\n"), cell.Ditto, "")
		text = names.Tidy(unquoted(text))
		if r.isListHeading(text) {
			continue
		}
		if r.isCrossedOut(text) {
			r.noteSkipped(at, text)
			continue
		}
		whole := row{at: at, cells: [columns]string{nameColumn: text}}
		if len(rows) == MaxHoldings {
			r.tooManyRows(at)
			return nil
		}
		marked, found := r.withMarks(whole, nameMarks)
		if !found {
			marked, found = r.withMarks(whole, slices.Concat(sureMarks, numberBefore, likelyMarks, numberAfter))
			if found {
				counted[len(rows)] = marked
				marked = whole
			}
		}
		if !found {
			marked, _ = r.withMarks(whole, sureMarks)
		}
		rows = append(rows, marked)
	}
	r.settleBareNumbers(rows, counted)
	return rows
}

// isListHeading reports whether a line is blank, a rule, or a heading such as "5*" or "Cards".
func (r *collectionReader) isListHeading(text string) bool {
	_, isRarity := cell.Stars(strings.TrimSuffix(text, ":"))
	return !r.namesCard(text) && (isRarity || names.Letters(text) == "" || names.Among(text, columnAliases[nameColumn]))
}

// settleBareNumbers reads the 3 of "3 Rabe" as copies, unless every such number in
// the list is also a rarity of its card. Those rows then stay whole, and match no card.
func (r *collectionReader) settleBareNumbers(rows []row, counted map[int]row) {
	if len(counted) == 0 {
		return
	}
	first, areCopies := len(rows), false
	for place, row := range counted {
		first = min(first, place)
		number, _ := cell.Number(row.cells[copiesColumn])
		ofRarity := r.index.named(CardID{row.cells[nameColumn], number})
		areCopies = areCopies || row.cells[rarityColumn] != "" || len(ofRarity) == 0
	}
	if !areCopies {
		r.note(rows[first].at, "a number beside a name could be the copies or the rarity; write it as 2x or as 2*")
		return
	}
	r.note(rows[first].at, "a number beside a name is read as copies")
	for place, row := range counted {
		rows[place] = row
	}
}

// withMarksOfName reads a table's name cell such as "3x Rabe", if that gives a card.
func (r *collectionReader) withMarksOfName(whole row) row {
	if marked, found := r.withMarks(whole, nameMarks); found {
		return marked
	}
	return whole
}

// isCrossedOut reports whether a name is a comment or the like. A card may be called "#1 Fan", though.
func (r *collectionReader) isCrossedOut(text string) bool {
	if !cell.IsCrossedOut(text) || strings.HasPrefix(text, "'") {
		return false
	}
	marked, _ := r.withMarks(nameRow(text), nameMarks)
	name := parseCardID(marked.cells[nameColumn]).Name
	return !cell.IsCrossedOut(name) || !r.index.hasExactly(name)
}

func (r *collectionReader) noteSkipped(at line, text string) {
	r.note(at, "the row is skipped, for "+names.Quote(text)+" is a comment or is crossed out")
}
