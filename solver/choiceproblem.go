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
	// oppositions has that of each carrier of an opposed skill. barred are the skills that
	// are opposed to one that the query asks for.
	oppositions map[dataset.CardID]frontier.Opposition
	barred      uint64
	// cards and frontier.Cards have the same indexes, as have the set's skills and frontier.Skills.
	cards    []*dataset.Card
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
	p.oppose()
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

// oppose puts the query's opposed pairs as package frontier takes them.
func (p *choiceProblem) oppose() {
	p.oppositions = map[dataset.CardID]frontier.Opposition{}
	for _, pair := range p.query.Opposed(p.set) {
		for i, nickname := range pair {
			own, other := skillIndex(p.set, nickname), skillIndex(p.set, pair[1-i])
			for _, carrier := range p.set.Skills[own].Carriers {
				known := p.oppositions[carrier.CardID]
				p.oppositions[carrier.CardID] = frontier.Opposition{Carries: known.Carries | 1<<own, Bars: known.Bars | 1<<other}
			}
			if p.query.AsksFor(p.set, nickname) {
				p.barred |= 1 << other
			}
		}
	}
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
	form.Opposition = p.oppositions[card.CardID]
	// A card may even carry both skills of a pair.
	barred := form.Carries&(p.barred|form.Bars) != 0
	if !barred && p.query.allowsRarity(card.Rarity) {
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

// setSkills has the search reach the least levels, and choose those of the skills that weigh anything.
func (p *choiceProblem) setSkills(leastLevels []Goal, weights map[string]int) {
	p.frontier.Skills = make([]frontier.Skill, len(p.set.Skills))
	for i, skill := range p.set.Skills {
		least, weight := levelOf(leastLevels, skill.Nickname), weights[skill.Nickname]
		switch {
		case weight > 0:
			p.frontier.Skills[i] = p.chosenSkill(skill, least, weight)
		case least > 0:
			p.frontier.Skills[i] = frontier.Skill{MinLevel: least, MaxLevel: least, Carriers: p.carriersOf(skill)}
		}
	}
}

// chosenSkill returns a skill whose level the search chooses, from the least one up.
func (p *choiceProblem) chosenSkill(skill dataset.Skill, least, weight int) frontier.Skill {
	return frontier.Skill{MinLevel: least, MaxLevel: skill.MaxLevel, Weight: weight * scoreUnit / skill.MaxLevel, Carriers: p.carriersOf(skill)}
}

// carriersOf returns those of a skill that a deck may hold.
func (p *choiceProblem) carriersOf(skill dataset.Skill) []frontier.Carrier {
	var carriers []frontier.Carrier
	for _, carrier := range skill.Carriers {
		offered := frontier.Carrier{Needs: carrier.Needs, Thresholds: carrier.Thresholds}
		pinned := slices.ContainsFunc(p.pins, func(pin Placed) bool { return pin.CardID == carrier.CardID })
		if !pinned {
			offered.Forms = p.formsOf(carrier.CardID)
		}
		if pinned || len(offered.Forms) > 0 {
			carriers = append(carriers, offered)
		}
	}
	return carriers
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
			claimed = append(claimed, Goal{p.set.Skills[i].Nickname, int(level)})
		}
	}
	return build, p.checker.checkBuild(&build, deck.Cost, claimed)
}
