package cardjson

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A scryfallCard is one printing, or one of its faces.
type scryfallCard struct {
	Entry
	typeLine, setType string
	set               Set
	faces             []scryfallCard
	legalSomewhere    bool
}

func (c *scryfallCard) isCard() bool { return c.typeLine != "" || c.faces != nil }

// readScryfallList counts whatever is no card as a malformed one.
func (r *reader) readScryfallList() {
	for range r.elements() {
		if card := r.readScryfallCard(); card.isCard() {
			r.found(card.asSet())
		} else if r.err == nil {
			r.visit(&Set{entries: []Entry{{Malformed: true}}})
		}
	}
}

func (r *reader) readScryfallCard() (card scryfallCard) {
	if r.json.PeekKind() != jsontext.KindBeginObject {
		r.value()
		return scryfallCard{Entry: Entry{Malformed: true}}
	}
	for key := range r.members() {
		r.readScryfallField(&card, string(key))
	}
	return card
}

func (r *reader) readScryfallField(card *scryfallCard, key string) {
	switch field := card.field(key); {
	case field != nil:
		text, ok := r.text()
		*field = text
		card.Malformed = card.Malformed || !ok
	case key == "card_faces" && r.json.PeekKind() == jsontext.KindBeginArray:
		for range r.elements() {
			card.faces = append(card.faces, r.readScryfallCard())
		}
	case key == "legalities":
		card.legalSomewhere = bytes.Contains(r.value(), []byte(`"legal"`))
	default:
		r.check(r.json.SkipValue())
	}
}

func (c *scryfallCard) field(key string) *string {
	switch key {
	case "name", "layout", "rarity", "power", "toughness", "loyalty", "defense":
		return c.textField([]byte(key))
	case "mana_cost":
		return &c.ManaCost
	case "oracle_text":
		return &c.Text
	case "type_line":
		return &c.typeLine
	case "set":
		return &c.set.Code
	case "set_name":
		return &c.set.Name
	case "set_type":
		return &c.setType
	case "released_at":
		return &c.set.ReleaseDate
	}
	return nil
}

var (
	// noveltySets are the types of set whose cards are jokes or props, unless a format allows them.
	noveltySets = []string{"funny", "memorabilia", "minigame", "token"}
	supertypes  = []string{"Basic", "Elite", "Host", "Legendary", "Ongoing", "Snow", "World"}
)

// asSet gives the card the entries that MTGJSON would.
func (c *scryfallCard) asSet() *Set {
	set := c.set
	set.Modern = true
	faces := c.faces
	if faces == nil {
		faces = []scryfallCard{*c}
	}
	for _, face := range faces {
		entry := face.Entry
		entry.faceName, entry.name = face.name, c.name
		entry.layout, entry.Rarity = c.layout, c.Rarity
		entry.Malformed = entry.Malformed || c.Malformed
		entry.unofficial = slices.Contains(noveltySets, c.setType) && !c.legalSomewhere
		entry.setTypes(face.typeLine)
		set.entries = append(set.entries, entry)
	}
	return &set
}

func (e *Entry) setTypes(typeLine string) {
	types, subtypes, _ := strings.Cut(typeLine, "—")
	e.Subtypes = strings.Fields(subtypes)
	for word := range strings.FieldsSeq(types) {
		if slices.Contains(supertypes, word) {
			e.Supertypes = append(e.Supertypes, word)
		} else {
			e.Types = append(e.Types, word)
		}
	}
}
