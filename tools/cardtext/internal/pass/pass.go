// Package pass encodes what is printed on a card, in twelve passes.
//
// The aim is a small vocabulary in which one idea has one spelling, whatever
// the card's name or age. Each pass relies on the earlier ones.
package pass

import (
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
	"supportdeck/tools/cardtext/internal/number"
)

// A Face is what the passes must know beside the text.
type Face struct {
	// Name is as printed.
	Name      string
	Legendary bool
	// Modern text may say "this creature" where older text has the name.
	Modern bool
	// Classic asks for the wording of 2016.
	Classic       bool
	KeepLineOrder bool
}

// Text encodes a face's rules text.
func (f Face) Text(text string) string {
	text, f.Name = plainSpaces(text), plainSpaces(f.Name)
	for _, pass := range [...]func(string) string{
		dropReminders,
		f.markName,
		lowerCase,
		f.unifyWording,
		mana.Encode,
		encodeNumbers,
		markXAndDashes,
		markCounters,
		renameUncast,
		foldChoices,
		f.arrangeLines,
		toASCII,
	} {
		text = pass(text)
	}
	return text
}

// plainSpaces mends the no-break spaces of text that was copied from a web page.
func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

var nameMarks = strings.NewReplacer("!", "", "?", "")

// Name encodes a card's name.
func Name(name string) string { return Types(number.Spell(nameMarks.Replace(name))) }

// Types encodes a list of types.
func Types(types ...string) string {
	text := toASCII(strings.ReplaceAll(strings.ToLower(plainSpaces(strings.Join(types, " "))), "-", "~"))
	return strings.Join(strings.Fields(text), " ")
}

// Cost encodes a mana cost.
func Cost(cost string) string { return toASCII(mana.Encode(strings.TrimSpace(cost))) }

// Figure encodes a power, a toughness or a loyalty.
func Figure(figure string) string { return toASCII(number.Encode(strings.TrimSpace(figure))) }
