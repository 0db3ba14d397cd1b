package solver

import (
	"context"
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
)

// A PlannedDeck is a deck, and the way to it from what the player owns.
type PlannedDeck struct {
	RatedBuild
	// Effort sums the prices of all copies to obtain and of all awakenings. Evolving
	// takes none if the copies for it are owned, so a plan of effort 0 may have steps.
	Effort int
	// From has the state that each of Cards starts from.
	From []dataset.State
	// Steps can be done in this order. There are none if the deck can be fielded now.
	Steps []Step
	// InUse are the holdings with a copy in a formation that, if it were freed, could
	// take the place of a card of the deck and spare a copy to obtain or an awakening.
	InUse []dataset.Holding
}

// Plan finds the deck that reaches the query's Skills with the least effort, and of
// those the cheapest. Further ties go to the deck that takes the fewest base copies to
// make, where an owned card that it starts from takes none.
//
// Each card of the deck starts from a free copy in the query's collection, or from a
// base copy, and never goes down a stage. Each stage up to emax uses up one more base
// copy, and owned ones go before any is obtained. Awakening counts as much as one copy.
// Without a collection nothing is owned.
//
// The rest of the query is read as [Best] reads it, but a pin need not be owned.
// Plan returns nil if no deck reaches the levels with any cards. [DiagnosePlan] says why.
func Plan(ctx context.Context, set *dataset.Set, q Query, prices Prices, opts ...Option) (*PlannedDeck, error) {
	if err := prices.check(); err != nil {
		return nil, err
	}
	p, err := newPlanProblem(set, q)
	if err != nil {
		return nil, err
	}
	p.prices = prices
	deck, err := frontier.Plan(ctx, &p.frontier, p.suppliesAfterPins(), newOptions(opts).progress)
	if deck == nil {
		return nil, err
	}
	build, err := p.build(*deck)
	if err != nil {
		return nil, err
	}
	plan := p.planFor(build)
	if err := checkSteps(plan, p.holdings, prices); err != nil {
		return nil, err
	}
	return plan, nil
}

// DiagnosePlan is [DiagnoseBest] for a query of [Plan]. It returns nil if there is a plan.
// Its queries keep the collection, and their pins name the states that Plan gives them.
func DiagnosePlan(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	p, err := newPlanProblem(set, q)
	if err != nil {
		return nil, err
	}
	s := &bestSearcher{ctx: ctx, set: withEachCardOnce(set), needsSkill: true}
	diagnosis, err := s.diagnose(p.choiceProblem)
	if diagnosis == nil {
		return nil, err
	}
	diagnosis.Clash = diagnosis.Clash.withCollectionOf(q)
	for i := range diagnosis.Fixes {
		fix := &diagnosis.Fixes[i]
		fix.Query = fix.Query.withCollectionOf(q)
	}
	return diagnosis, nil
}

// A planProblem is a checked query of [Plan]. Any card can be made, so its decks are
// those of the query without the collection, which only says how hard each is to make.
type planProblem struct {
	*choiceProblem
	// holdings has one for each card and state that is owned.
	holdings []dataset.Holding
	prices   Prices
}

func newPlanProblem(set *dataset.Set, q Query) (*planProblem, error) {
	if len(q.Skills) == 0 {
		return nil, errors.New("choose at least one skill")
	}
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	if err := q.checkChoosing(set); err != nil {
		return nil, err
	}
	var owned []dataset.Owned
	if q.Collection != nil {
		owned, err = ownedCards(set, q)
		if err != nil {
			return nil, err
		}
	}
	q.Pins, err = q.statedPins(set, owned)
	if err != nil {
		return nil, err
	}
	choices, err := newChoiceProblem(withEachCardOnce(set), q.withoutCollection())
	if err != nil {
		return nil, err
	}
	choices.setSkills(q.Skills, noWeight)
	return &planProblem{choiceProblem: choices, holdings: bareHoldings(owned)}, nil
}

// statedPins gives each pin that names no state the one that [Best] would: that of its
// best free copy. With no copy left for it, that is the card's best state.
func (q Query) statedPins(set *dataset.Set, owned []dataset.Owned) ([]Placement, error) {
	pins := slices.Clone(q.Pins)
	free := freeCopies(owned)
	for i, pin := range pins {
		if pin.State != BestState {
			continue
		}
		card, err := set.Card(pin.Card)
		if err != nil {
			return nil, err
		}
		states := q.preferredStates(card)
		spare := slices.IndexFunc(states, func(state dataset.State) bool {
			held := Placement{pin.Card, state}
			return count(pins, held) < free[held]
		})
		pins[i].State = states[max(0, spare)]
	}
	return pins, nil
}

// withEachCardOnce leaves out the later listings of a card, for a collection means the first.
func withEachCardOnce(set *dataset.Set) *dataset.Set {
	once := &dataset.Set{Affiliations: set.Affiliations, Skills: set.Skills, Cards: make([]dataset.Card, 0, len(set.Cards))}
	seen := make(map[dataset.CardID]bool, len(set.Cards))
	for _, card := range set.Cards {
		if !seen[card.CardID] {
			seen[card.CardID] = true
			once.Cards = append(once.Cards, card)
		}
	}
	return once
}

// suppliesAfterPins returns the supply of each card on offer, less what the pins take.
func (p *planProblem) suppliesAfterPins() []*frontier.Supply {
	byCard := map[dataset.CardID]*frontier.Supply{}
	supplyOf := func(card dataset.CardID) *frontier.Supply {
		if byCard[card] == nil {
			byCard[card] = new(frontier.NewSupply(p.prices.of(card)))
		}
		return byCard[card]
	}
	for _, held := range p.holdings {
		supplyOf(held.CardID).Add(held.State, held.Free())
	}
	for _, pin := range p.pins {
		supplyOf(pin.CardID).Take(pin.State)
	}
	return mapped(p.cards, func(card *dataset.Card) *frontier.Supply { return supplyOf(card.CardID) })
}
