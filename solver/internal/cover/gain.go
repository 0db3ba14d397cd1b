package cover

import "supportdeck/dataset"

// A Gain is what one card adds to a deck: its value in tenths, to each of its affiliations.
type Gain struct {
	Affiliations dataset.Affiliations
	Value        int16
}

// Covers reports whether the gain is as large as another in every affiliation. A card
// that covers another, and is no worse in any other way, can take its place in any deck.
// Every rule of dominance in the solver rests on this.
func (g Gain) Covers(other Gain) bool {
	return other.Affiliations&^g.Affiliations == 0 && g.Value >= other.Value
}
