package cardtext

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/cardjson"
	"supportdeck/tools/cardtext/internal/pass"
)

// A rank decides between printings of a card. Special printings come last,
// because their rarity says nothing of the card.
type rank struct {
	special              bool
	releaseDate, setCode string
}

func (r rank) beats(other rank) bool {
	if r.special != other.special {
		return other.special
	}
	return cmp.Or(cmp.Compare(r.releaseDate, other.releaseDate), cmp.Compare(r.setCode, other.setCode)) < 0
}

// readJSON keeps only the best printing so far of each name, already encoded.
func readJSON(file io.Reader, options ReadOptions) (Corpus, error) {
	type kept struct {
		Card
		rank
	}
	corpus := Corpus{FromJSON: true}
	best, skipped := map[string]*kept{}, map[string]bool{}
	err := cardjson.Read(file, func(set *cardjson.Set) {
		for _, printing := range set.Printings() {
			front := printing.Faces[0]
			name, rank := strings.ToLower(front.Name()), rank{rarityOf(front, set) == special, set.ReleaseDate, set.Code}
			switch rival := best[name]; {
			case printing.Skipped:
				skipped[name] = true
			case name == "":
				corpus.Dropped = append(corpus.Dropped, options.card(printing, set))
			case rival == nil || rank.beats(rival.rank):
				best[name] = &kept{options.card(printing, set), rank}
			}
		}
	})
	if err != nil {
		return Corpus{}, err
	}
	corpus.Cards = make([]Card, 0, len(best))
	for _, name := range slices.Sorted(maps.Keys(best)) {
		delete(skipped, name)
		if card := best[name].Card; card.Status == Valid {
			corpus.Cards = append(corpus.Cards, card)
		} else {
			corpus.Dropped = append(corpus.Dropped, card)
		}
	}
	corpus.Skipped = len(skipped)
	return corpus, nil
}

func (o ReadOptions) card(printing cardjson.Printing, set *cardjson.Set) Card {
	faces := make([]Face, len(printing.Faces))
	for i, entry := range printing.Faces {
		faces[i] = o.face(entry, set)
	}
	if slices.ContainsFunc(printing.Faces, func(entry *cardjson.Entry) bool { return entry.Malformed }) {
		return Card{faces, Unparsed, "a field has the wrong JSON type"}
	}
	return newCard(faces, Encoding{})
}

func (o ReadOptions) face(entry *cardjson.Entry, set *cardjson.Set) Face {
	face := Face{
		Rarity:      rarityOf(entry, set),
		Name:        pass.Name(entry.Name()),
		Cost:        pass.Cost(entry.ManaCost),
		Supertypes:  pass.Types(entry.Supertypes...),
		Types:       pass.Types(entry.Types...),
		Subtypes:    pass.Types(entry.Subtypes...),
		Loyalty:     pass.Figure(entry.Loyalty()),
		printedName: entry.Name(),
	}
	if entry.Power != "" || entry.Toughness != "" {
		face.PowerToughness = pass.Figure(entry.Power) + "/" + pass.Figure(entry.Toughness)
	}
	face.Text = pass.Face{
		Name: entry.Name(), Legendary: hasType(face.Supertypes, "legendary"),
		Modern: set.Modern, Classic: o.Classic, KeepLineOrder: o.KeepLineOrder,
	}.Text(entry.Text)
	return face
}

var rarityCodes = map[string]string{
	"common": "O", "uncommon": "N", "rare": "A", "mythic": "Y", "mythic rare": "Y",
	"special": special, "bonus": special, "basic land": basicLand,
}

// rarityOf returns "" for an unknown rarity.
func rarityOf(entry *cardjson.Entry, set *cardjson.Set) string {
	if set.Modern && slices.Contains(entry.Supertypes, "Basic") {
		return basicLand
	}
	return rarityCodes[strings.ToLower(entry.Rarity)]
}
