package solver

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/frontier"
)

// An offer is a checked query of [Best] or [Atlas], and the real cards that its
// decks may hold. It translates to and from package frontier.
type offer struct {
	*catalog
	query   Query
	checker checker
	pins    []Placed
	// cards and problem.Cards have the same indexes, as have skills and problem.Skills.
	cards   []*dataset.Card
	skills  []dataset.Skill
	problem frontier.Problem
}

func newOffer(set *dataset.Set, q Query) (*offer, error) {
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	if err := q.checkOffer(set); err != nil {
		return nil, err
	}
	catalog, err := newCatalog(set, q)
	if err != nil {
		return nil, err
	}
	pins, err := catalog.pinnedCards(q)
	if err != nil {
		return nil, err
	}
	o := &offer{catalog: catalog, query: q, checker: catalog.newChecker(q, pins)}
	o.problem = frontier.Problem{Size: q.Size, MaxCost: int(q.budget(0))}
	for _, pin := range pins {
		o.pins = append(o.pins, pin.Placed)
		o.problem.Pins = append(o.problem.Pins, frontierCard(pin.Placed, 1))
	}
	o.cards = make([]*dataset.Card, 0, 2*len(o.set.Cards))
	o.problem.Cards = make([]frontier.Card, 0, cap(o.cards))
	if o.inCollection {
		o.addOwnedCards()
	} else {
		o.addEveryCard()
	}
	return o, nil
}

func (q Query) checkOffer(set *dataset.Set) error {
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

func (o *offer) addOwnedCards() {
	for i := range o.owned {
		own := &o.owned[i]
		card := Placed{own.Card, own.State}
		copies := own.Free() - count(o.pins, card)
		if copies > 0 && own.State <= o.query.lastState(own.Card) {
			o.addCard(&own.Card, frontierCard(card, copies))
		}
	}
}

// addEveryCard offers the states up to emax as one, for they cost the same.
func (o *offer) addEveryCard() {
	for i := range o.set.Cards {
		card := &o.set.Cards[i]
		last := o.query.lastState(*card)
		flexible := frontierCard(Placed{*card, min(last, dataset.Emax)}, MaxSize)
		flexible.Flexible = true
		o.addCard(card, flexible)
		if last == dataset.Awakened {
			o.addCard(card, frontierCard(Placed{*card, last}, MaxSize))
		}
	}
}

func (o *offer) addCard(card *dataset.Card, form frontier.Card) {
	if o.query.allowsRarity(card.Rarity) {
		o.cards, o.problem.Cards = append(o.cards, card), append(o.problem.Cards, form)
	}
}

// formsOf returns the index of a card in each state on offer. The data may list a
// card twice.
func (o *offer) formsOf(card dataset.CardID) []int {
	var forms []int
	for i, offered := range o.cards {
		sameState := func(form int) bool { return o.problem.Cards[form].State == o.problem.Cards[i].State }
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
func (o *offer) addSkill(skill dataset.Skill, minLevel, maxLevel, weight int) {
	added := frontier.Skill{MinLevel: minLevel, MaxLevel: maxLevel, Weight: weight}
	for _, carrier := range skill.Carriers {
		offered := frontier.Carrier{Needs: carrier.Needs, Thresholds: carrier.Thresholds}
		pinned := slices.ContainsFunc(o.pins, func(pin Placed) bool { return pin.CardID == carrier.CardID })
		if !pinned {
			offered.Forms = o.formsOf(carrier.CardID)
		}
		if pinned || len(offered.Forms) > 0 {
			added.Carriers = append(added.Carriers, offered)
		}
	}
	o.skills, o.problem.Skills = append(o.skills, skill), append(o.problem.Skills, added)
}

// build returns the checked cards of a deck that the search found.
func (o *offer) build(deck frontier.Deck) (RatedBuild, error) {
	cards := append(make([]Placed, 0, len(o.pins)+len(deck.Picks)), o.pins...)
	for _, pick := range deck.Picks {
		cards = append(cards, Placed{*o.cards[pick.Card], pick.State})
	}
	build := newRatedBuild(o.set, cards)
	claimed := make([]Goal, 0, MaxSize)
	for i, level := range deck.Levels {
		if level > 0 {
			claimed = append(claimed, Goal{o.skills[i].Nickname, int(level)})
		}
	}
	return build, o.checker.checkBuild(&build, deck.Cost, claimed)
}
