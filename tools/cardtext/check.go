package cardtext

import (
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
)

// newCard gives a card the status of its worst face.
func newCard(faces []Face, encoding Encoding) Card {
	card := Card{Faces: faces}
	for i := range faces {
		if fault := faces[i].unreadable(); fault != "" {
			return Card{faces, Unparsed, fault}
		}
		if fault := faces[i].contradiction(encoding); fault != "" && card.Status == Valid {
			card.Status, card.Fault = Invalid, fault
		}
	}
	return card
}

func (f *Face) unreadable() string {
	for _, extra := range f.leftovers {
		if extra.label == 0 {
			return "it has a surplus field"
		}
	}
	if f.Cost != "" && (!strings.HasPrefix(f.Cost, "{") || !strings.HasSuffix(f.Cost, "}")) {
		return "its cost is not in braces"
	}
	return ""
}

// contradiction does not miss a field that the encoding leaves out.
func (f *Face) contradiction(encoding Encoding) string {
	fights := hasType(f.Types, "creature") || hasType(f.Subtypes, "vehicle")
	mayFight := fights || hasType(f.Subtypes, "spacecraft") || !encoding.has(typesLabel) || !encoding.has(subtypesLabel)
	switch {
	case f.Types == "" && encoding.has(typesLabel):
		return "it has no type"
	case f.Name == "" && encoding.has(nameLabel):
		return "it has no name"
	case len(f.leftovers) > 0:
		return "it has a field twice"
	case f.PowerToughness == "" && fights && encoding.has(powerToughnessLabel):
		return "it has no power and toughness"
	case f.PowerToughness != "" && strings.Count(f.PowerToughness, "/") != 1:
		return "its power and toughness are not parted by one slash"
	case f.PowerToughness != "" && !mayFight:
		return "its type has no power and toughness"
	}
	if _, good := mana.Parse(f.Cost); !good {
		return badSymbol
	}
	return manaFault(f.Text, f.Name, f.Supertypes, f.Types, f.Subtypes, f.Loyalty, f.PowerToughness, f.Rarity)
}

const badSymbol = "it has a bad mana symbol"

// manaFault allows mana in the text, and no brace in the other fields.
func manaFault(text string, others ...string) string {
	for piece, braced := range mana.Split(text) {
		if !braced {
			others = append(others, piece)
		} else if _, good := mana.Parse(piece); !good {
			return badSymbol
		}
	}
	for _, prose := range others {
		if strings.ContainsAny(prose, "{}") {
			return "it has a stray brace"
		}
	}
	return ""
}
