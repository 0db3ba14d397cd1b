package frontier

import (
	"context"
	"slices"
)

// Best returns the decks of the first choices that no deck beats, by falling score
// and then rising cost. The limit is at least 1. A skill of weight 0 must have
// only one level to choose from.
func Best(ctx context.Context, p *Problem, limit int, progress func(done float64)) ([]Deck, error) {
	b := &best{walk: newWalk(ctx, newLayout(p), p.MaxCost, progress), limit: limit}
	return b.decks()
}

// BreakTies replaces each deck of [Best] by the highest scoring one of its cost, in a second
// problem with the same cards. There a skill of weight 0 keeps the deck's own level.
func BreakTies(ctx context.Context, p *Problem, decks []Deck) error {
	l := newLayout(p)
	for i, deck := range decks {
		for n := range l.skills {
			if skill := &l.skills[n]; skill.weight == 0 {
				skill.minLevel, skill.maxLevel = int(deck.Levels[n]), int(deck.Levels[n])
			}
		}
		b := &best{walk: newWalk(ctx, l, deck.Cost, func(float64) {}), limit: 1, tied: &deck}
		found, err := b.decks()
		if err != nil {
			return err
		}
		decks[i] = found[0]
	}
	return nil
}

// A best keeps the leaders so far. A choice that beats another scores more, and is
// finished sooner. So if a choice scores enough to join the leaders and any deck
// beats it, one of the leaders does.
type best struct {
	*walk
	limit, maxSeats int
	leaders         []leader
	// tied is set while ties with that deck are broken. Every deck then has its cost,
	// and none is easier to make.
	tied *Deck
}

type leader struct {
	Deck
	score int
}

func (b *best) decks() ([]Deck, error) {
	defer b.release()
	b.maxSeats = b.mostSkills()
	if err := b.run(b); err != nil {
		return nil, err
	}
	decks := make([]Deck, len(b.leaders))
	for i, leader := range b.leaders {
		decks[i] = leader.Deck
	}
	return decks, nil
}

// before reports whether one choice is listed before another.
func (b *best) before(one, other *leader) bool {
	switch {
	case one.score != other.score:
		return one.score > other.score
	case b.tied != nil:
		return one.fullCost < other.fullCost
	}
	return one.Cost < other.Cost
}

// budgetFor counts on the later skills being in the order of their top scores.
func (b *best) budgetFor(later []skill) int {
	const nothing = -1
	if len(b.seats) > b.maxSeats {
		return nothing
	}
	ceiling := 0
	for _, seat := range b.seats {
		ceiling += seat.weight * seat.top
	}
	for _, skill := range later[:min(len(later), b.maxSeats-len(b.seats))] {
		ceiling += skill.weight * skill.maxLevel
	}
	budget := b.budget
	if len(b.leaders) == b.limit {
		switch last := &b.leaders[b.limit-1]; {
		case ceiling < last.score:
			return nothing
		case ceiling == last.score && (b.tied == nil || last.fullCost == b.tied.fullCost):
			budget = min(budget, last.Cost-1)
		}
	}
	if b.beaten(later, ceiling) {
		return nothing
	}
	return budget
}

// beaten reports whether a leader has the seats' tops, and those of the later skills.
func (b *best) beaten(later []skill, ceiling int) bool {
	for i := 0; i < len(b.leaders) && b.leaders[i].score >= ceiling; i++ {
		levels := b.leaders[i].Levels
		if !slices.ContainsFunc(b.seats, func(s seat) bool { return int(levels[s.index]) < s.top }) &&
			!slices.ContainsFunc(later, func(s skill) bool { return int(levels[s.index]) < s.maxLevel }) {
			return true
		}
	}
	return false
}

// assess leaves the exact cost to finish, which few choices reach.
func (b *best) assess(c *choice) bool { return b.mayFit(c.bounds) }

func (b *best) finish(c choice) {
	score := 0
	for _, seat := range b.seats {
		score += seat.weight * seat.level
	}
	cost, found := b.cheapest(c.bounds, b.budgetFor(nil))
	if !found {
		return
	}
	next := leader{b.deck(c.bounds, cost), score}
	place := slices.IndexFunc(b.leaders, func(l leader) bool { return b.before(&next, &l) })
	if place < 0 {
		place = len(b.leaders)
	}
	b.leaders = slices.Insert(b.leaders, place, next)
	b.leaders = b.leaders[:min(len(b.leaders), b.limit)]
}
