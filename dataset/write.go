package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"supportdeck/internal/lists"

	"golang.org/x/text/unicode/norm"
)

// Files returns the text of the set's notes, and of its six files as the original
// program lays them out: with CRLF, and no line end after the last line.
//
// It fails if [Parse] would not read them back as this set. So it also checks a
// set that a program has put together.
func (s *Set) Files() (Files, error) {
	files := s.format()
	read, err := Parse(files)
	if err == nil && !read.Equal(s) {
		err = errors.New("the set would not read back as it is; a name may be blank, or have stray spaces or commas")
	}
	if err != nil {
		return nil, err
	}
	return files, nil
}

// Sorted returns the set with its cards in the order that the original program
// has: by rarity from high to low, and then by name as a spreadsheet sorts, which
// overlooks letter case, accents, hyphens and apostrophes.
func (s *Set) Sorted() *Set {
	overlooked := strings.NewReplacer("-", "", "'", "")
	keys := make(map[string]string, len(s.Cards))
	for _, card := range s.Cards {
		keys[card.Name] = overlooked.Replace(withoutAccents(card.Name))
	}
	sorted := *s
	sorted.Cards = slices.Clone(s.Cards)
	lists.SortBy(sorted.Cards, func(a, b Card) int {
		return cmp.Or(b.Rarity-a.Rarity, strings.Compare(keys[a.Name], keys[b.Name]))
	})
	return &sorted
}

// withoutAccents also puts the name in lower case.
func withoutAccents(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

// Equal reports whether two sets have the same content in the same order.
func (s *Set) Equal(other *Set) bool {
	sameCarrier := func(a, b Carrier) bool {
		return a.Card == b.Card && slices.Equal(a.Needs, b.Needs) && slices.Equal(a.Thresholds, b.Thresholds)
	}
	return slices.Equal(s.Affiliations, other.Affiliations) && slices.Equal(s.Cards, other.Cards) && s.Notes.equal(other.Notes) &&
		slices.EqualFunc(s.Skills, other.Skills, func(a, b Skill) bool {
			return a.Name == b.Name && a.Nickname == b.Nickname && a.MaxLevel == b.MaxLevel && slices.EqualFunc(a.Carriers, b.Carriers, sameCarrier)
		})
}

func (s *Set) format() Files {
	lines := map[string][]string{affiliationsFile: s.Affiliations}
	add := func(file string, more ...string) { lines[file] = append(lines[file], more...) }
	for _, card := range s.Cards {
		awakens := 0
		if card.CanAwaken {
			awakens = 1
		}
		add(cardNamesFile, card.Name)
		add(cardNumbersFile, fmt.Sprintf("%d\t%d\t%d\t%d\t%d", card.Rarity, card.Cost, card.Affiliations.Len(), card.Affiliations, awakens))
	}
	for _, skill := range s.Skills {
		add(skillNamesFile, skill.Name, skill.Nickname)
		add(levelsFile, fmt.Sprint(skill.MaxLevel, len(skill.Carriers)))
		for _, carrier := range skill.Carriers {
			add(levelsFile, fmt.Sprint(carrier.ThresholdsText(), " ", carrier.Rarity))
			add(carriersFile, carrier.Name+","+strings.Join(s.NeedFields(carrier), ","))
		}
	}
	files := Files{NotesFile: CSV(s.NoteRows())}
	for _, file := range FileNames() {
		files[file] = strings.Join(lines[file], "\r\n")
	}
	return files
}

// NeedFields returns the names of a carrier's needs, and "None" for each of the
// [MaxNeeds] that it does not use.
func (s *Set) NeedFields(carrier Carrier) []string {
	return append(s.NamesOf(carrier.Needs), slices.Repeat([]string{unusedNeed}, max(0, MaxNeeds-len(carrier.Needs)))...)
}
