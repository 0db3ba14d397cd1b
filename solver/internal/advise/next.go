package advise

import (
	"cmp"
	"context"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/optimize"
	"supportdeck/solver/internal/query"
)

// Growth is how a player's best deck can get better.
type Growth struct {
	// Now is the first deck of [Best] in the collection, or nil.
	Now      *optimize.BestDeck
	Upgrades []optimize.Upgrade
	// Cards are by falling score.
	Cards []LuckyCard
	Caps  []optimize.CapRise
}

// A LuckyCard is one of which one more base copy raises the best score, with the best deck then.
type LuckyCard struct {
	Card dataset.CardID
	optimize.BestDeck
}

// NextCaps is how many rises of the cap [Next] gives.
const NextCaps = 3

// Next is described at solver.Next.
func Next(ctx context.Context, set *dataset.Set, q query.Query, prices query.Prices, limit int, progress func(done float64)) (*Growth, error) {
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	var g Growth
	var err error
	g.Now, g.Upgrades, err = optimize.Upgrades(ctx, set, q, prices, limit, optimize.Part(progress, 0, 0.6))
	if err != nil {
		return nil, err
	}
	g.Cards, err = LuckyCards(ctx, set, q, optimize.Part(progress, 0.6, 0.4))
	if err != nil {
		return nil, err
	}
	g.Caps, err = optimize.CapRises(ctx, set, q, NextCaps)
	if err != nil {
		return nil, err
	}
	return &g, nil
}

// LuckyCards is described at solver.LuckyCards.
func LuckyCards(ctx context.Context, set *dataset.Set, q query.Query, progress func(done float64)) ([]LuckyCard, error) {
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	now, err := optimize.FirstDeck(ctx, set, q)
	if err != nil {
		return nil, err
	}
	m, holdings, err := model.CompileUnowned(set, q)
	if err != nil {
		return nil, err
	}
	if _, err := optimize.CompileBest(set, m.Query); err != nil {
		return nil, err // an unowned pin has hidden it so far
	}
	// The new copy comes after the query's own changes, which else could evolve it.
	q = m.Query
	q.Collection = &dataset.Collection{Holdings: holdings}
	s := &scoreSearcher{bestSearcher{ctx: ctx, set: set}, now}
	copies := newCopySearch(&diagnoser{searcher: s, asked: q, catalog: m.Catalog, skills: wantedSkills(m, true), reading: query.AsBest})
	copies.lastState = dataset.Base
	cards, helps := copies.mostHelpfulFirst(), map[dataset.CardID]bool{}
	for i, card := range cards {
		progress(float64(i) / float64(len(cards)))
		helps[card.CardID] = copies.outcome(query.Placed{Card: card, State: dataset.Base}).works
	}
	if s.err != nil {
		return nil, s.err
	}
	var lucky []LuckyCard
	for _, card := range m.Set.Cards {
		if !helps[card.CardID] {
			continue
		}
		deck, err := optimize.FirstDeck(ctx, set, q.With(query.Change{Do: query.ObtainCard, Card: card.CardID, State: dataset.Base}))
		if err != nil {
			return nil, err
		}
		lucky = append(lucky, LuckyCard{card.CardID, *deck})
	}
	lists.SortBy(lucky, func(a, b LuckyCard) int { return cmp.Compare(b.Score, a.Score) })
	progress(1)
	return lucky, nil
}

// A scoreSearcher counts only the decks that score more than one, which may be nil.
type scoreSearcher struct {
	bestSearcher
	deck *optimize.BestDeck
}

func (s *scoreSearcher) measure(q query.Query) (fix Fix, found bool) {
	if p := s.problem(q); p != nil && s.err == nil {
		found, s.err = p.Outscores(s.ctx, s.deck)
	}
	return Fix{}, found
}
