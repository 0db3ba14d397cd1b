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

// HasCopyInUse reports whether freeing a copy of the card would spare some effort.
func (p *PlannedDeck) HasCopyInUse(card dataset.CardID) bool {
	return slices.ContainsFunc(p.InUse, func(held dataset.Holding) bool { return held.CardID == card })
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
// The rest of the query is read as [Best] reads it, but a pin need not be owned, and
// one that names no state takes whichever suits the plan.
//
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
	deck, err := frontier.Plan(ctx, &p.frontier, p.pinForms, p.supplies(), newOptions(opts).progress)
	if deck == nil {
		return nil, err
	}
	build, err := p.buildWithPins(*deck)
	if err != nil {
		return nil, err
	}
	plan := p.planFor(build)
	if err := checkSteps(plan, p.holdings, prices); err != nil {
		return nil, err
	}
	return plan, nil
}

// A planProblem is a checked query of [Plan]. Any card can be made, so its decks are
// those of the query without the collection, which only says how hard each is to make.
type planProblem struct {
	*choiceProblem
	// holdings has one for each card and state that is owned.
	holdings []dataset.Holding
	prices   Prices
	// pinForms has the indexes in cards of the states that each pin may have.
	pinForms [][]int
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
	choices, err := newChoiceProblem(withEachCardOnce(set), q.withoutCollection())
	if err != nil {
		return nil, err
	}
	choices.setSkills(q.Skills, nil)
	p := &planProblem{choiceProblem: choices, holdings: bareHoldings(owned)}
	for i := range p.pins {
		p.offerPin(i)
	}
	return p, nil
}

// offerPin adds a pin's states to the cards, with no copy for any other slot.
func (p *planProblem) offerPin(i int) {
	pin := p.pins[i]
	lowest := pin.State
	if p.query.Pins[i].State == BestState {
		lowest = dataset.Base
	}
	var forms []int
	for state := lowest; state <= pin.State; state++ {
		forms = append(forms, len(p.cards))
		p.cards = append(p.cards, &pin.Card)
		p.frontier.Cards = append(p.frontier.Cards, frontierCard(Placed{pin.Card, state}, 0))
	}
	p.pinForms = append(p.pinForms, forms)
	p.frontier.Pins[i].Cost = pin.CostAt(lowest)
}

// buildWithPins gives the pins that name no state those that the search chose.
func (p *planProblem) buildWithPins(deck frontier.Deck) (RatedBuild, error) {
	for i, pin := range p.query.Pins {
		if pin.State == BestState {
			p.pins[i].State = deck.Picks[i].State
		}
	}
	p.checker.pins = p.pins
	deck.Picks = deck.Picks[len(p.pins):]
	return p.build(deck)
}

// withEachCardOnce leaves out the later listings of a card, for a collection means the first.
func withEachCardOnce(set *dataset.Set) *dataset.Set {
	once := &dataset.Set{Affiliations: set.Affiliations, Skills: set.Skills, Notes: set.Notes, Cards: make([]dataset.Card, 0, len(set.Cards))}
	seen := make(map[dataset.CardID]bool, len(set.Cards))
	for _, card := range set.Cards {
		if !seen[card.CardID] {
			seen[card.CardID] = true
			once.Cards = append(once.Cards, card)
		}
	}
	return once
}

// supplies returns that of each card on offer.
func (p *planProblem) supplies() []*frontier.Supply {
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
	return mapped(p.cards, func(card *dataset.Card) *frontier.Supply { return supplyOf(card.CardID) })
}
