package resultfile

import (
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

const rule = "----------------------------------------------------------------------"

// A formatter lays out entries in one buffer. Files hold many thousands, so it
// keeps clear of package fmt but for the lines that it caches.
type formatter struct {
	set     *dataset.Set
	text    []byte
	fillers map[fillerKey]string
}

type fillerKey struct {
	first dataset.CardID
	state dataset.State
	fixed bool
	base  bool
}

func newFormatter(set *dataset.Set) *formatter {
	return &formatter{set: set, fillers: map[fillerKey]string{}}
}

// format returns a deck's entry, which is good until the next call.
func (f *formatter) format(deck *solver.Deck) []byte {
	f.text = f.text[:0]
	f.writeCarriers(deck.Carriers)
	for i := range deck.Fillers {
		f.write(f.fillerLine(&deck.Fillers[i], deck.Base))
	}
	f.write("\n\n")
	f.writeTotals(deck)
	f.write("\n\nMinimum cost: ").number(deck.MinCost).write("\t\t\tMaximum Cost: ").number(deck.MaxCost)
	f.write("\n\n" + rule + "\n\n")
	return f.text
}

func (f *formatter) write(text string) *formatter {
	f.text = append(f.text, text...)
	return f
}

func (f *formatter) number(number int) *formatter {
	f.text = strconv.AppendInt(f.text, int64(number), 10)
	return f
}

// between writes the separator before every element of a list but the first.
func (f *formatter) between(index int, separator string) *formatter {
	if index > 0 {
		f.write(separator)
	}
	return f
}

func (f *formatter) writeCarriers(carriers []solver.Carrier) {
	for _, carrier := range carriers {
		f.write("\t").write(carrier.Skill.Name).write(", level ").number(carrier.Level).write("\n")
	}
	f.write("\n")
	for i, carrier := range carriers {
		f.between(i, "   ").number(carrier.Rarity).write("*  ").write(carrier.Name)
		if carrier.Fixed {
			f.write(" (").write(carrier.State.String()).write(")")
		}
	}
	f.write("\n\n")
	for i, carrier := range carriers {
		f.between(i, "  ").number(carrier.Thresholds[carrier.Level-1]).write(" (")
		for j, need := range carrier.Needs {
			f.between(j, ",  ").write(f.set.Affiliations[need])
		}
		f.write(")")
	}
	f.write("\n\n")
}

func (f *formatter) fillerLine(filler *solver.Filler, base bool) string {
	key := fillerKey{filler.Members[0].CardID, filler.State, filler.Fixed, base}
	line, known := f.fillers[key]
	if known {
		return line
	}
	line = fmt.Sprintf("\t%d*  %s", filler.Rarity, strings.Join(f.set.Names(filler.Affiliations), ",  "))
	if !base && filler.State == dataset.Awakened {
		line += "\t(calculated with awakened bonus)"
	}
	if filler.Fixed {
		// Without its name, decks of different cards would look the same.
		line += fmt.Sprintf("\t%s (%s)\n", filler.Members[0].Name, filler.State)
	} else {
		line += fmt.Sprintf("\t(%s)\n", f.cardCount(filler.Profile))
	}
	f.fillers[key] = line
	return line
}

// cardCount counts the cards of the profile's rarity that have at least its affiliations.
func (f *formatter) cardCount(profile dataset.Profile) string {
	cards, awakened := 0, 0
	for _, card := range f.set.Cards {
		if card.Rarity == profile.Rarity && card.Affiliations.HasAll(profile.Affiliations) {
			cards++
			if card.CanAwaken {
				awakened++
			}
		}
	}
	if awakened == 0 {
		return fmt.Sprintf("%d character cards", cards)
	}
	return fmt.Sprintf("%d character cards with %d awakened", cards, awakened)
}

// writeTotals goes by the order in which affiliations first appear in the deck.
func (f *formatter) writeTotals(deck *solver.Deck) {
	totals := deck.Totals()
	var seen dataset.Affiliations
	writeNew := func(affiliations dataset.Affiliations) {
		for affiliation := range (affiliations &^ seen).All() {
			f.between(seen.Len(), "  ").write(totals[affiliation].String()).write(" (").write(f.set.Affiliations[affiliation]).write(")")
			seen |= dataset.AffiliationsOf(affiliation)
		}
	}
	for i := range deck.Carriers {
		writeNew(deck.Carriers[i].Affiliations)
	}
	for i := range deck.Fillers {
		writeNew(deck.Fillers[i].Affiliations)
	}
}
