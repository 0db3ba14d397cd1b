package dataset

import (
	"slices"

	"supportdeck/dataset/internal/names"
)

// A MismatchReason says why a holding matches no card.
type MismatchReason string

// The reasons, and the candidates that each has.
const (
	UnknownName   MismatchReason = "unknown"       // the cards with near names, if any
	AmbiguousName MismatchReason = "ambiguous"     // the cards that have the name
	WrongRarity   MismatchReason = "wrong_rarity"  // the cards that have the name
	CannotAwaken  MismatchReason = "cannot_awaken" // the card, whose best state is Emax
)

// A Mismatch says why a holding matches no card, and which cards it may mean.
type Mismatch struct {
	// Reason is empty if the holding does match.
	Reason     MismatchReason
	Candidates []CardID
}

// Mismatch looks into one of the strays of [Collection.Match].
func (s *Set) Mismatch(holding Holding) Mismatch {
	_, mismatch := s.index().match(holding)
	if mismatch.Reason == UnknownName {
		mismatch.Candidates = s.nearCards(holding.CardID)
	}
	return mismatch
}

// match returns the position of a holding's card, or -1 if it names no single
// card. It leaves out the candidates for an unknown name, which are slow to find.
func (x cardIndex) match(holding Holding) (position int, mismatch Mismatch) {
	found := x.named(holding.CardID)
	switch {
	case len(found) > 1:
		return -1, Mismatch{AmbiguousName, x.ids(found)}
	case len(found) == 1 && holding.State > x.set.Cards[found[0]].BestState():
		return found[0], Mismatch{CannotAwaken, x.ids(found)}
	case len(found) == 1:
		return found[0], Mismatch{}
	}
	if others := x.named(CardID{Name: holding.Name}); len(others) > 0 {
		return -1, Mismatch{WrongRarity, x.ids(others)}
	}
	return -1, Mismatch{Reason: UnknownName}
}

func (s *Set) nearCards(wanted CardID) []CardID {
	return slices.DeleteFunc(s.nearestCards(wanted), func(card CardID) bool { return !names.Near(wanted.Name, card.Name) })
}

// cause words the mismatch of a card as it was written.
func (m Mismatch) cause(written CardID) string {
	switch m.Reason {
	case AmbiguousName:
		return (&AmbiguousError{written.written(), m.Candidates}).Error()
	case CannotAwaken:
		return names.Quote(m.Candidates[0].String()) + " cannot awaken"
	}
	return "no card is called " + names.Quote(written.written()) + names.Offer(labels(m.Candidates))
}
