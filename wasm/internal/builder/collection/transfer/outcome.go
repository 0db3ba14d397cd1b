package transfer

import (
	"slices"

	"supportdeck/dataset"
)

// An outcome is what a mode would do to the collection.
type outcome struct {
	// copies is how many cards would be owned.
	copies int
	// changes has the losses first, for a long list is seldom read to its end.
	changes []change
}

// A change is that of one card, or of a row that is kept unmatched.
type change struct {
	card     dataset.CardID
	stray    bool
	from, to stock
}

func (c change) isLoss() bool { return c.to.copies.sum() < c.from.copies.sum() }

func outcomeOf(set *dataset.Set, before, after []dataset.Holding) (result outcome) {
	type key struct {
		card  dataset.CardID
		stray bool
	}
	var changes []*change
	byKey := map[key]*change{}
	changeOf := func(card dataset.CardID, stray bool) *change {
		if byKey[key{card, stray}] == nil {
			changes = append(changes, &change{card: card, stray: stray})
			byKey[key{card, stray}] = changes[len(changes)-1]
		}
		return byKey[key{card, stray}]
	}

	ownedBefore, straysBefore := (&dataset.Collection{Holdings: before}).Match(set)
	ownedAfter, straysAfter := (&dataset.Collection{Holdings: after}).Match(set)
	for _, own := range ownedBefore {
		changeOf(own.CardID, false).from.add(own.Holding)
	}
	for _, own := range ownedAfter {
		changeOf(own.CardID, false).to.add(own.Holding)
		result.copies += own.Copies
	}
	for _, stray := range straysBefore {
		changeOf(stray.CardID, true).from.add(stray)
	}
	for _, stray := range straysAfter {
		changeOf(stray.CardID, true).to.add(stray)
	}

	var losses, others []change
	for _, change := range changes {
		if change.isLoss() {
			losses = append(losses, *change)
		} else if change.from != change.to {
			others = append(others, *change)
		}
	}
	result.changes = slices.Concat(losses, others)
	return result
}
