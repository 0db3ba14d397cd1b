package cardtext

import (
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
)

// vectorText returns a card in the "vec" encoding, which is for models of whole words.
func vectorText(card Card) string {
	paragraphs := make([]string, len(card.Faces))
	for i, face := range card.Faces {
		tokens := face.tokens()
		if i > 0 {
			tokens = slices.Insert(tokens, 0, "_BSIDE_")
		} else if len(card.Faces) > 1 {
			tokens = slices.Insert(tokens, 0, "_ASIDE_")
		}
		paragraphs[i] = strings.Join(tokens, " ")
	}
	return strings.Join(paragraphs, "\n\n")
}

// spaceMarks sets marks apart from words. A slash is doubled, so that a figure
// shows whether it is a power or a toughness.
var spaceMarks = func() *strings.Replacer {
	pairs := []string{"/", "/ /"}
	for _, mark := range `~=@%[]\TQ;:",.` {
		pairs = append(pairs, string(mark), " "+string(mark)+" ")
	}
	return strings.NewReplacer(pairs...)
}()

// tokens leaves out the name. Parentheses tell a card's own cost and type from those in its text.
func (f *Face) tokens() (tokens []string) {
	enclose := func(open, shut string, words ...string) {
		for _, word := range words {
			if word != "" {
				tokens = append(tokens, open+word+shut)
			}
		}
	}
	enclose("(", ")", f.Rarity)
	enclose("(", ")", sortedSymbols(f.Cost)...)
	enclose("(", ")", strings.Fields(f.Supertypes+" "+f.Types)...)
	enclose("", "", strings.Fields(f.Subtypes)...)
	enclose("(", ")", strings.Fields(strings.ReplaceAll(f.PowerToughness, "/", "/ /"))...)
	enclose("((", "))", f.Loyalty)
	for piece, braced := range mana.Split(f.Text) {
		if braced {
			tokens = append(tokens, sortedSymbols(piece)...)
		} else {
			tokens = append(tokens, strings.Fields(spaceMarks.Replace(piece))...)
		}
	}
	return tokens
}

func sortedSymbols(encoded string) []string {
	cost, _ := mana.Parse(encoded)
	slices.Sort(cost)
	return cost
}
