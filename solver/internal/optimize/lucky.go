package optimize

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// A LuckyCard is one of which one more base copy raises the best score, with the best deck then.
type LuckyCard struct {
	Card dataset.CardID
	BestDeck
}

// A prospect is a card that the collection may gain.
type prospect struct {
	card *dataset.Card
	// position is that in the set.
	position int
	// Gain has only the affiliations that matter to the score.
	cover.Gain
	// plain is set if that and its cost are all that sets the card apart.
	plain bool
}

// LuckyCards is described at solver.LuckyCards.
//
// It asks of each card in turn whether some deck would score more. A plain card is passed
// over if it is no better than one that was of no use.
func LuckyCards(ctx context.Context, set *dataset.Set, q query.Query, progress func(done float64)) ([]LuckyCard, error) {
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	now, err := firstDeck(ctx, set, q)
	if err != nil {
		return nil, err
	}
	p, err := compileWorkshop(set, q, query.Prices{})
	if err != nil {
		return nil, err
	}
	// The new copy comes after the query's own changes, which else could evolve it.
	q.Collection, q.Evolve = &dataset.Collection{Holdings: p.workshop.holdings}, nil
	prospects := p.prospects()
	var useless []prospect
	decks := make([]*BestDeck, len(p.Set.Cards))
	for i, n := range prospects {
		progress(float64(i) / float64(len(prospects)))
		if n.plain && slices.ContainsFunc(useless, n.isNoBetter) {
			continue
		}
		q.Obtain = []query.Placement{{Card: n.card.CardID, State: dataset.Base}}
		decks[n.position], err = firstDeckFrom(ctx, set, q, above(now))
		if err != nil {
			return nil, err
		}
		if decks[n.position] == nil && n.plain {
			useless = append(useless, n)
		}
	}
	var cards []LuckyCard
	for position, deck := range decks {
		if deck != nil {
			cards = append(cards, LuckyCard{p.Set.Cards[position].CardID, *deck})
		}
	}
	lists.SortBy(cards, func(a, b LuckyCard) int { return cmp.Compare(b.Score, a.Score) })
	progress(1)
	return cards, nil
}

func (n prospect) isNoBetter(other prospect) bool {
	return other.Covers(n.Gain) && other.card.Cost <= n.card.Cost
}

// prospects returns the cards that a deck may hold. Each comes before those that it is better than.
func (p *Problem) prospects() []prospect {
	special := map[dataset.CardID]bool{}
	var needed dataset.Affiliations
	for i, wish := range p.wishes(p.Query.Skills, p.Query.Weights(p.Set)) {
		for _, carrier := range p.Set.Skills[i].Carriers {
			if wish.top > 0 {
				special[carrier.CardID] = true
				needed |= dataset.AffiliationsOf(carrier.Needs...)
			}
		}
	}
	var prospects []prospect
	for i := range p.Set.Cards {
		card := &p.Set.Cards[i]
		opposed, allowed := p.allows(card)
		pinned := slices.ContainsFunc(p.Query.Pins, func(pin query.Placement) bool { return pin.Card == card.CardID })
		gain := cover.Gain{Affiliations: card.Affiliations & needed, Value: int16(card.ValueAt(dataset.Base))}
		if pinned || allowed && (special[card.CardID] || gain.Affiliations != 0) {
			prospects = append(prospects, prospect{card, i, gain, !pinned && !special[card.CardID] && opposed.carries == 0})
		}
	}
	lists.SortBy(prospects, func(a, b prospect) int {
		return cmp.Or(a.card.Cost-b.card.Cost, int(b.Value-a.Value), b.Affiliations.Len()-a.Affiliations.Len())
	})
	return prospects
}

// firstDeckFrom is firstDeck, but returns nil, and much sooner, if no deck reaches a score.
func firstDeckFrom(ctx context.Context, set *dataset.Set, q query.Query, score int) (*BestDeck, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, unlessUnownedPin(err)
	}
	s := p.scoringSearch(ctx)
	deck := s.anyDeck(score, anyRank)
	if err := s.finish(); deck == nil || err != nil {
		return nil, err
	}
	return firstDeck(ctx, set, q)
}
