package solver

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A problem is a checked query, laid out for the search. It is read-only.
type problem struct {
	*catalog
	query Query
	// seats has one entry for each skill, in the query's order.
	seats []seat
	// pins are the pinned cards that carry none of the skills.
	pins    []occupant
	checker checker
}

// A seat is the slot of one skill's carrier.
type seat struct {
	skill   dataset.Skill
	level   int
	options []option
}

// An option is a card that may take a seat.
type option struct {
	occupant
	carrier   dataset.Carrier
	needs     dataset.Affiliations
	threshold int16
	merits    [grains]merits
}

// The merits of some options in a row are their highest values and their lowest cost.
type merits struct {
	options, cost int
	values        [tiers]int16
}

func (m merits) with(other merits) merits {
	m.options += other.options
	m.cost = min(m.cost, other.cost)
	for tier, value := range other.values {
		m.values[tier] = max(m.values[tier], value)
	}
	return m
}

// An occupant is a card that has its slot before any filler is chosen.
type occupant struct {
	Placed
	// fixed is false if the card may be in any state up to this one.
	fixed  bool
	cost   int
	values [tiers]int16
	// In a collection, holding is the index of the owned copies, and copies how many
	// are free. Filler is the index of the filler that draws on them, or -1.
	holding, copies, filler int
}

func newOccupant(card Placed, fixed bool) occupant {
	o := occupant{Placed: card, fixed: fixed, cost: card.Cost, filler: -1}
	if fixed {
		o.cost = card.CostAt(card.State)
	}
	for tier := range tiers {
		o.values[tier] = int16(card.ValueAt(tier.state(card.State)))
	}
	return o
}

func compile(set *dataset.Set, q Query) (*problem, error) {
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	if err := q.checkClassic(); err != nil {
		return nil, err
	}
	catalog, err := sharedCatalog(set, q)
	if err != nil {
		return nil, err
	}
	return catalog.problem(q)
}

// problem lays out a resolved query that draws on the same cards as the catalog's own.
func (c *catalog) problem(q Query) (*problem, error) {
	if err := q.checkClassic(); err != nil {
		return nil, err
	}
	skills, err := q.goalSkills(c.set)
	if err != nil {
		return nil, err
	}
	p := &problem{catalog: c, query: q}
	for i, skill := range skills {
		p.seats = append(p.seats, seat{skill: skill, level: q.Skills[i].Level})
	}
	if err := p.placePins(); err != nil {
		return nil, err
	}
	for i := range p.seats {
		if seat := &p.seats[i]; seat.options == nil {
			if err := p.offerCarriers(seat); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *problem) offerCarriers(seat *seat) error {
	ignored := 0
	seat.options = make([]option, 0, len(seat.skill.Carriers))
	for _, carrier := range seat.skill.Carriers {
		switch {
		case slices.Contains(p.query.Ignore, carrier.CardID):
			ignored++
		case p.inCollection:
			for held := range p.ownedOccupants(carrier.CardID) {
				seat.offer(carrier, held)
			}
		default:
			seat.offer(carrier, newOccupant(Placed{carrier.Card, carrier.BestState()}, false))
		}
	}
	if ignored > 0 && ignored == len(seat.skill.Carriers) {
		return fmt.Errorf("every carrier of %s is ignored", seat.skill.Nickname)
	}
	return nil
}

func (s *seat) offer(carrier dataset.Carrier, card occupant) {
	own := merits{options: 1, cost: card.cost, values: card.values}
	added := option{
		occupant:  card,
		carrier:   carrier,
		needs:     dataset.AffiliationsOf(carrier.Needs...),
		threshold: cover.Threshold(carrier.Thresholds[s.level-1]),
		merits:    [grains]merits{own, own},
	}
	for i := len(s.options) - 1; i >= 0 && s.options[i].differsOnlyInState(&added); i-- {
		s.options[i].merits[byCard] = s.options[i].merits[byCard].with(own)
	}
	s.options = append(s.options, added)
}

func (o *option) differsOnlyInState(other *option) bool {
	return o.needs == other.needs && o.threshold == other.threshold && o.Card == other.Card
}

func (p *problem) placePins() error {
	cards, err := p.pinnedCards(p.query)
	if err != nil {
		return err
	}
	p.checker = p.newChecker(p.query, cards)
	for _, card := range cards {
		if !p.seatPin(card) {
			p.pins = append(p.pins, card)
		}
	}
	if p.slots() < 0 {
		return fmt.Errorf("the skills and the pinned cards do not fit in a deck of %d", p.query.Size)
	}
	return nil
}

func (p *problem) seatPin(card occupant) (seated bool) {
	for i := range p.seats {
		for _, carrier := range p.seats[i].skill.Carriers {
			if p.seats[i].options == nil && carrier.Card == card.Card {
				p.seats[i].offer(carrier, card)
				return true
			}
		}
	}
	return false
}

// slots returns the number of slots that are left for fillers.
func (p *problem) slots() int { return p.query.Size - len(p.seats) - len(p.pins) }

// withNewCopy returns a problem for each slot that a further copy of a card could take
// in a collection, with the copy in it. The checker knows nothing of that copy.
func (p *problem) withNewCopy(card Placed) []*problem {
	added := newOccupant(card, true)
	added.holding, added.copies = len(p.owned), 1
	var all []*problem
	if p.slots() > 0 {
		asFiller := *p
		asFiller.pins = append(slices.Clone(p.pins), added)
		all = append(all, &asFiller)
	}
	for n, original := range p.seats {
		taken := seat{skill: original.skill, level: original.level}
		for _, carrier := range original.skill.Carriers {
			if carrier.CardID == card.CardID {
				taken.offer(carrier, added)
			}
		}
		if len(taken.options) > 0 {
			asCarrier := *p
			asCarrier.seats = slices.Clone(p.seats)
			asCarrier.seats[n] = taken
			all = append(all, &asCarrier)
		}
	}
	return all
}
