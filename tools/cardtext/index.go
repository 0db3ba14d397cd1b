package cardtext

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/similar"
)

// An Index finds the known cards that a new one is most like, to show whether a
// net invents or only remembers. Each face is an entry. It is safe for concurrent use.
type Index struct {
	// names are encoded and sorted, and titles are the same for people.
	names, titles []string
	faces         *similar.Documents
}

// A Match is a face of the index, with a score from 0 to 1.
type Match struct {
	Name  string
	Score float64
}

// NewIndex indexes the first face of each name among the valid cards.
func NewIndex(cards []Card) (*Index, error) {
	var faces []*Face
	for _, card := range cards {
		for i := range card.Faces {
			if card.Status == Valid && card.Faces[i].Name != "" {
				faces = append(faces, &card.Faces[i])
			}
		}
	}
	if faces == nil {
		return nil, errors.New("it has no valid card with a name, so check its encoding")
	}
	slices.SortStableFunc(faces, func(a, b *Face) int { return cmp.Compare(a.Name, b.Name) })
	var (
		index     Index
		documents [][]string
	)
	for _, face := range slices.CompactFunc(faces, func(a, b *Face) bool { return a.Name == b.Name }) {
		index.names, index.titles = append(index.names, face.Name), append(index.titles, cmp.Or(oneLine(face.printedName), titled(face.Name)))
		documents = append(documents, face.tokens())
	}
	index.faces = similar.NewDocuments(documents)
	return &index, nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Cards returns the faces most like one in all but the name, best first. The
// score is the cosine of TF-IDF vectors over the tokens of the "vec" encoding.
func (x *Index) Cards(face Face, most int) []Match {
	namesake, found := slices.BinarySearch(x.names, face.Name)
	if !found {
		namesake = -1
	}
	return x.named(x.faces.Nearest(face.tokens(), namesake, most))
}

// Names returns the names most like an encoded one, best first, or the same name
// alone. The score is the Ratcliff-Obershelp similarity.
func (x *Index) Names(name string, most int) []Match {
	if name == "" {
		return nil
	}
	if entry, found := slices.BinarySearch(x.names, name); found {
		return []Match{{x.titles[entry], 1}}
	}
	return x.named(similar.Names(x.names, name, most))
}

func (x *Index) named(found []similar.Match) []Match {
	matches := make([]Match, len(found))
	for i, match := range found {
		matches[i] = Match{x.titles[match.Entry], match.Score}
	}
	return matches
}
