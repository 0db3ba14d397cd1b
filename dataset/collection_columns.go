package dataset

import (
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// chooseColumns returns the heading of each column that the table has, the name's
// first. It tells the user of those that it renames or leaves out.
func (r *collectionReader) chooseColumns(h header, records []record) (chosen []heading) {
	evidence := slices.DeleteFunc(slices.Clone(records), record.startsAsTotals)
	for column := range columns {
		found := slices.DeleteFunc(h.of(column), func(heading heading) bool {
			return isChosen(chosen, heading.position) || heading.alias && !r.mostlyFits(h, heading, evidence)
		})
		if len(found) == 0 && column == nameColumn {
			found = []heading{r.likeliestNames(h, evidence)}
		}
		switch {
		case len(found) == 0:
			continue
		case len(found) > 1 && found[0].alias:
			r.fault(h.at, "the columns %s could both be %s; give the right one that name",
				names.All([]string{h.text(found[0].position), h.text(found[1].position)}), columnNames[column])
		case len(found) > 1:
			r.fault(h.at, "two columns are called %s", columnNames[column])
		case found[0].alias:
			r.note(h.at, "the column "+names.Quote(h.text(found[0].position))+" is read as "+columnNames[column])
		}
		chosen = append(chosen, found[0])
	}
	if len(chosen) < int(columns) && len(evidence) > 0 {
		r.warnOfUnread(h, chosen, records)
	}
	return chosen
}

func isChosen(chosen []heading, position int) bool {
	return slices.ContainsFunc(chosen, func(heading heading) bool { return heading.position == position })
}

// mostlyFits reports whether more than half of the filled cells under a heading fit
// its column. A "Status" that holds "for trade" as often as "max" is for remarks.
func (r *collectionReader) mostlyFits(h header, heading heading, records []record) bool {
	// A "Status" of 1 is more likely a yes than a first evolution.
	wordsOnly := NameKey(h.cells[heading.position]) == "status"
	filled, fitting := 0, 0
	for _, record := range records {
		text := record.cell(heading.position)
		if text == "" {
			continue
		}
		filled++
		// A formula that failed counts too, so that it is reported and not passed over.
		if cell.Error(text) != "" || r.fits(heading.column, text) && (!wordsOnly || hasLetter(text)) {
			fitting++
		}
	}
	return 2*fitting > filled
}

// likeliestNames returns the column that names the most cards in the first rows, whatever it is called.
func (r *collectionReader) likeliestNames(h header, records []record) heading {
	const sampled = 500
	cards := make([]int, len(h.cells))
	for _, record := range records[:min(len(records), sampled)] {
		for position := range min(len(cards), len(record.cells)) {
			if r.fits(nameColumn, record.cell(position)) {
				cards[position]++
			}
		}
	}
	most := slices.Max(cards)
	for _, heading := range h.of(nameColumn) {
		if cards[heading.position] == most {
			return heading
		}
	}
	return heading{slices.Index(cards, most), nameColumn, true}
}

// warnOfUnread names the other columns, for one of them may stand for a missing one.
func (r *collectionReader) warnOfUnread(h header, chosen []heading, records []record) {
	used := make([]bool, len(h.cells))
	for _, record := range records {
		for position, text := range record.cells {
			if position == len(used) {
				used = append(used, false)
			}
			used[position] = used[position] || text != ""
		}
	}
	const mostNamed = 20
	var others []string
	for position := 0; position < len(used) && len(others) < mostNamed; position++ {
		if !isChosen(chosen, position) && (used[position] || h.isTitled(position)) {
			others = append(others, h.text(position))
		}
	}
	if len(others) > 0 {
		cause := "only the columns " + strings.Join(columnNames[:], ", ") + " are read, and not " + names.Either(others)
		r.Warnings = append(r.Warnings, Fault{h.at.file, h.at.number, cause})
	}
}

func (h header) isTitled(position int) bool {
	return position < len(h.cells) && names.Tidy(h.cells[position]) != ""
}

// text returns what messages call a column.
func (h header) text(position int) string {
	if !h.isTitled(position) {
		return "column " + strconv.Itoa(position+1)
	}
	return names.Tidy(h.cells[position])
}
