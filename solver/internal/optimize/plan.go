package optimize

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/frontier"
	"supportdeck/solver/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Plan is what package solver describes under that name.
func Plan(ctx context.Context, set *dataset.Set, q query.Query, prices query.Prices, progress func(done float64)) (*rules.PlannedDeck, error) {
	if err := query.CheckPrices(prices); err != nil {
		return nil, err
	}
	p, err := NewPlanProblem(set, q)
	if err != nil {
		return nil, err
	}
	p.prices = prices
	deck, err := frontier.Plan(ctx, &p.frontier, p.pinForms, p.supplies(), progress)
	if deck == nil {
		return nil, err
	}
	build, err := p.buildWithPins(*deck)
	if err != nil {
		return nil, err
	}
	plan := p.planFor(build)
	if err := check.Steps(plan, p.holdings, prices); err != nil {
		return nil, err
	}
	return plan, nil
}

// A planProblem is a checked query of [Plan]. Any card can be made, so its decks are
// those of the query without the collection, which only says how hard each is to make.
type planProblem struct {
	*ChoiceProblem
	// holdings has one for each card and state that is owned.
	holdings []dataset.Holding
	prices   query.Prices
	// pinForms has the indexes in cards of the states that each pin may have.
	pinForms [][]int
}

func NewPlanProblem(set *dataset.Set, q query.Query) (*planProblem, error) {
	if len(q.Skills) == 0 {
		return nil, query.ErrNoSkill
	}
	m, holdings, err := model.CompileUnowned(set, q)
	if err != nil {
		return nil, err
	}
	choices, err := choiceProblemOf(m)
	if err != nil {
		return nil, err
	}
	choices.SetSkills(m.Query.Skills, nil)
	p := &planProblem{ChoiceProblem: choices, holdings: holdings}
	for i := range p.pins {
		p.offerPin(i)
	}
	return p, nil
}

// offerPin adds a pin's states to the cards, with no copy for any other slot.
func (p *planProblem) offerPin(i int) {
	pin := p.pins[i]
	lowest := pin.State
	if p.Query.Pins[i].State == query.BestState {
		lowest = dataset.Base
	}
	var forms []int
	for state := lowest; state <= pin.State; state++ {
		forms = append(forms, len(p.cards))
		p.cards = append(p.cards, &pin.Card)
		p.frontier.Cards = append(p.frontier.Cards, frontierCard(query.Placed{Card: pin.Card, State: state}, 0))
	}
	p.pinForms = append(p.pinForms, forms)
	p.frontier.Pins[i].Cost = pin.CostAt(lowest)
}

// buildWithPins gives the pins that name no state those that the search chose.
func (p *planProblem) buildWithPins(deck frontier.Deck) (rules.RatedBuild, error) {
	for i, pin := range p.Query.Pins {
		if pin.State == query.BestState {
			p.pins[i].State = deck.Picks[i].State
		}
	}
	p.checker.Pins = p.pins
	deck.Picks = deck.Picks[len(p.pins):]
	return p.build(deck)
}

// supplies returns that of each card on offer.
func (p *planProblem) supplies() []*frontier.Supply {
	byCard := map[dataset.CardID]*frontier.Supply{}
	supplyOf := func(card dataset.CardID) *frontier.Supply {
		if byCard[card] == nil {
			byCard[card] = new(frontier.NewSupply(query.PriceOf(p.prices, card)))
		}
		return byCard[card]
	}
	for _, held := range p.holdings {
		supplyOf(held.CardID).Add(held.State, held.Free())
	}
	return lists.Map(p.cards, func(card *dataset.Card) *frontier.Supply { return supplyOf(card.CardID) })
}
