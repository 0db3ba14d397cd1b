package transfer

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cards"
)

// A mode is what becomes of the cards that the player has.
type mode int

const (
	adding mode = iota
	// updating changes only what the file mentions.
	updating
	replacing
	modes
)

// apply is the one edit behind both a mode's preview and its button.
func (p *preview) apply(m mode, holdings *cards.Holdings) {
	rows := slices.Concat(p.unmatched, p.matched)
	if m == updating {
		for _, stray := range p.mendedStrays() {
			holdings.Take(cards.PlacementOf(stray))
		}
		update(holdings, rows)
		return
	}
	if m == replacing {
		holdings.Clear()
	}
	for _, r := range rows {
		holdings.Add(r.Holding)
	}
}

func byCard(rows []row) map[dataset.CardID][]row {
	grouped := map[dataset.CardID][]row{}
	for _, r := range rows {
		grouped[r.CardID] = append(grouped[r.CardID], r)
	}
	return grouped
}

// maxSlips is how many kept rows may be taken for slips of the pen. More are a
// collection of another card set, and their near names are slow to find.
const maxSlips = 50

// mendedStrays returns the kept rows that the file now has under a card's name.
// Matching them later would give that card twice.
func (p *preview) mendedStrays() []dataset.Holding {
	matched, unmatched := byCard(p.matched), byCard(p.unmatched)
	written := map[dataset.CardID]bool{}
	for _, r := range p.matched {
		written[r.Written] = true
	}
	strays := slices.DeleteFunc(slices.Clone(p.app.Collection.Strays), func(stray dataset.Holding) bool { return unmatched[stray.CardID] != nil })
	var mended []dataset.Holding
	for _, stray := range strays {
		if written[stray.CardID] || len(strays) <= maxSlips && p.isSlipFor(stray, matched) {
			mended = append(mended, stray)
		}
	}
	return mended
}

// isSlipFor reports whether the file lists the card that is nearest to a kept row.
// A card that is less near counts if it is new, and has that row's copies.
func (p *preview) isSlipFor(stray dataset.Holding, listed map[dataset.CardID][]row) bool {
	candidates := p.mender.mismatch(stray).Candidates
	return slices.ContainsFunc(candidates, func(card dataset.CardID) bool {
		isNearest := dataset.NameKey(card.Name) == dataset.NameKey(candidates[0].Name)
		return slices.ContainsFunc(listed[card], func(r row) bool {
			return isNearest || r.Copies == stray.Copies && p.app.Collection.CopiesOf(card) == 0
		})
	})
}
