package dataset

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Tables returns the set as the files that [ParseTables] reads. They leave out an
// affiliation that nothing has or needs, and the order of the affiliations.
//
// It fails if they would not read back as this set.
func (s *Set) Tables() (Files, error) {
	cards := [][]string{headings(cardColumns)}
	for _, card := range s.Cards {
		awakens := "no"
		if card.CanAwaken {
			awakens = "yes"
		}
		cards = append(cards, []string{firstCell(card.Name), strconv.Itoa(card.Rarity), strconv.Itoa(card.Cost), listCell(s.Names(card.Affiliations)), awakens})
	}
	carriers := [][]string{headings(carrierColumns)}
	for _, skill := range s.Skills {
		for _, c := range skill.Carriers {
			carriers = append(carriers, []string{firstCell(skill.Name), skill.Nickname, c.Name, strconv.Itoa(c.Rarity), listCell(s.NamesOf(c.Needs)), c.ThresholdsText()})
		}
		if len(skill.Carriers) == 0 {
			carriers = append(carriers, []string{firstCell(skill.Name), skill.Nickname, "", "", "", Carrier{Thresholds: make([]int, skill.MaxLevel)}.ThresholdsText()})
		}
	}
	files := Files{CardsTable: CSV(cards), CarriersTable: CSV(carriers), NotesFile: CSV(s.NoteRows())}
	read, _, err := ParseTables(files)
	if err != nil {
		return nil, err
	}
	diff := Compare(s, read)
	diff.Affiliations.Removed = nil
	if len(diff.Sections()) > 0 {
		return nil, errors.New("the set would not read back from tables as it is; an affiliation's name may hold a comma")
	}
	return files, nil
}

// listCell ends a lone name with a comma if the name itself would else be split.
func listCell(names []string) string {
	if len(names) == 1 && strings.ContainsAny(names[0], otherListSeparators) {
		names = slices.Concat(names, []string{""})
	}
	return strings.Join(names, ", ")
}
