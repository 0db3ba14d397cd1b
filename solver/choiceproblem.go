package solver

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/frontier"
)

// A choiceProblem is a checked query of [Best] or [Atlas], and the real cards that its
// decks may hold. It translates to and from package frontier.
type choiceProblem struct {
	*catalog
	query   Query
	checker checker
	pins    []Placed
	// cards and frontier.Cards have the same indexes, as have skills and frontier.Skills.
	cards    []*dataset.Card
	skills   []dataset.Skill
	frontier frontier.Problem
}

func newChoiceProblem(set *dataset.Set, q Query) (*choiceProblem, error) {
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	if err := q.checkChoosing(set); err != nil {
		return nil, err
	}
	catalog, err := sharedCatalog(set, q)
	if err != nil {
		return nil, err
	}
	pins, err := catalog.pinnedCards(q)
	if err != nil {
		return nil, err
	}
	p := &choiceProblem{catalog: catalog, query: q, checker: catalog.newChecker(q, pins)}
	p.frontier = frontier.Problem{Size: q.Size, MaxCost: int(budget(q.MaxCost, 0))}
	for _, pin := range pins {
		p.pins = append(p.pins, pin.Placed)
		p.frontier.Pins = append(p.frontier.Pins, frontierCard(pin.Placed, 1))
	}
	p.cards = make([]*dataset.Card, 0, 2*len(p.set.Cards))
	p.frontier.Cards = make([]frontier.Card, 0, cap(p.cards))
	if p.inCollection {
		p.addOwnedCards()
	} else {
		p.addEveryCard()
	}
	return p, nil
}

func (q Query) checkChoosing(set *dataset.Set) error {
	if err := q.checkRanges(); err != nil {
		return err
	}
	switch {
	case q.MinMatches > 0 || len(q.Ignore) > 0:
		return errors.New("min matches and ignored carriers belong to the search for exact levels")
	case len(q.Pins) > q.Size:
		return fmt.Errorf("%d pinned cards need a size of at least %[1]d, not %d", len(q.Pins), q.Size)
	}
	_, err := q.goalSkills(set)
	return err
}

// lastState returns the last state that the query allows of a card that is no pin.
func (q Query) lastState(card dataset.Card) dataset.State {
	switch {
	case q.BaseOnly:
		return dataset.Base
	case q.NoAwakening:
		return dataset.Emax
	}
	return card.BestState()
}

func (p *choiceProblem) addOwnedCards() {
	for i := range p.owned {
		own := &p.owned[i]
		card := Placed{own.Card, own.State}
		copies := own.Free() - count(p.pins, card)
		if copies > 0 && own.State <= p.query.lastState(own.Card) {
			p.addCard(&own.Card, frontierCard(card, copies))
		}
	}
}

// addEveryCard offers the states up to emax as one, for they cost the same.
func (p *choiceProblem) addEveryCard() {
	for i := range p.set.Cards {
		card := &p.set.Cards[i]
		last := p.query.lastState(*card)
		flexible := frontierCard(Placed{*card, min(last, dataset.Emax)}, MaxSize)
		flexible.Flexible = true
		p.addCard(card, flexible)
		if last == dataset.Awakened {
			p.addCard(card, frontierCard(Placed{*card, last}, MaxSize))
		}
	}
}

func (p *choiceProblem) addCard(card *dataset.Card, form frontier.Card) {
	if p.query.allowsRarity(card.Rarity) {
		p.cards, p.frontier.Cards = append(p.cards, card), append(p.frontier.Cards, form)
	}
}

// formsOf returns the index of a card in each state on offer. The data may list a
// card twice.
func (p *choiceProblem) formsOf(card dataset.CardID) []int {
	var forms []int
	for i, offered := range p.cards {
		sameState := func(form int) bool { return p.frontier.Cards[form].State == p.frontier.Cards[i].State }
		if offered.CardID == card && !slices.ContainsFunc(forms, sameState) {
			forms = append(forms, i)
		}
	}
	return forms
}

func frontierCard(card Placed, copies int) frontier.Card {
	item := cover.Item{Affiliations: card.Affiliations, Value: card.ValueAt(card.State), Cost: card.CostAt(card.State), Copies: copies}
	return frontier.Card{Item: item, State: card.State}
}

// addSkill lets the search choose a skill's level, between those two.
func (p *choiceProblem) addSkill(skill dataset.Skill, minLevel, maxLevel, weight int) {
	added := frontier.Skill{MinLevel: minLevel, MaxLevel: maxLevel, Weight: weight}
	for _, carrier := range skill.Carriers {
		offered := frontier.Carrier{Needs: carrier.Needs, Thresholds: carrier.Thresholds}
		pinned := slices.ContainsFunc(p.pins, func(pin Placed) bool { return pin.CardID == carrier.CardID })
		if !pinned {
			offered.Forms = p.formsOf(carrier.CardID)
		}
		if pinned || len(offered.Forms) > 0 {
			added.Carriers = append(added.Carriers, offered)
		}
	}
	p.skills, p.frontier.Skills = append(p.skills, skill), append(p.frontier.Skills, added)
}

// build returns the checked cards of a deck that the search found.
func (p *choiceProblem) build(deck frontier.Deck) (RatedBuild, error) {
	cards := append(make([]Placed, 0, len(p.pins)+len(deck.Picks)), p.pins...)
	for _, pick := range deck.Picks {
		cards = append(cards, Placed{*p.cards[pick.Card], pick.State})
	}
	build := newRatedBuild(p.set, cards)
	claimed := make([]Goal, 0, MaxSize)
	for i, level := range deck.Levels {
		if level > 0 {
			claimed = append(claimed, Goal{p.skills[i].Nickname, int(level)})
		}
	}
	return build, p.checker.checkBuild(&build, deck.Cost, claimed)
}
