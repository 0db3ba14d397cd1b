package optimize

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/frontier"
	"supportdeck/solver/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A ChoiceProblem is a checked query of [Best] or [Atlas], and the real cards that its
// decks may hold. It translates to and from package frontier.
type ChoiceProblem struct {
	*model.Model
	checker check.Checker
	pins    []query.Placed
	// oppositions has that of each carrier of an opposed skill. barred are the skills that
	// are opposed to one that the query asks for.
	oppositions map[dataset.CardID]frontier.Opposition
	barred      uint64
	// cards and frontier.Cards have the same indexes, as have the set's skills and frontier.Skills.
	cards    []*dataset.Card
	frontier frontier.Problem
}

func NewChoiceProblem(set *dataset.Set, q query.Query) (*ChoiceProblem, error) {
	m, err := model.Compile(set, q)
	if err != nil {
		return nil, err
	}
	return choiceProblemOf(m)
}

func choiceProblemOf(m *model.Model) (*ChoiceProblem, error) {
	q, pins := &m.Query, m.Pins
	switch {
	case q.MinMatches > 0 || len(q.Ignore) > 0:
		return nil, errors.New("min matches and ignored carriers belong to the search for exact levels")
	case len(q.Pins) > q.Size:
		return nil, fmt.Errorf("%d pinned cards need a size of at least %[1]d, not %d", len(q.Pins), q.Size)
	}
	p := &ChoiceProblem{Model: m, checker: check.New(m)}
	p.frontier = frontier.Problem{Size: q.Size, MaxCost: int(cover.Budget(q.MaxCost, 0))}
	for _, pin := range pins {
		p.pins = append(p.pins, pin.Placed)
		p.frontier.Pins = append(p.frontier.Pins, frontierCard(pin.Placed, 1))
	}
	p.oppose()
	p.cards = make([]*dataset.Card, 0, 2*len(p.Set.Cards))
	p.frontier.Cards = make([]frontier.Card, 0, cap(p.cards))
	if p.InCollection {
		p.addOwnedCards()
	} else {
		p.addEveryCard()
	}
	return p, nil
}

// oppose puts the query's opposed pairs as package frontier takes them.
func (p *ChoiceProblem) oppose() {
	p.oppositions = map[dataset.CardID]frontier.Opposition{}
	for _, pair := range p.Query.Opposed(p.Set) {
		for i, nickname := range pair {
			own, other := query.SkillIndex(p.Set, nickname), query.SkillIndex(p.Set, pair[1-i])
			for _, carrier := range p.Set.Skills[own].Carriers {
				known := p.oppositions[carrier.CardID]
				p.oppositions[carrier.CardID] = frontier.Opposition{Carries: known.Carries | 1<<own, Bars: known.Bars | 1<<other}
			}
			if p.Query.AsksFor(p.Set, nickname) {
				p.barred |= 1 << other
			}
		}
	}
}

func (p *ChoiceProblem) addOwnedCards() {
	for i := range p.Owned {
		own := &p.Owned[i]
		card := query.Placed{Card: own.Card, State: own.State}
		copies := own.Free() - lists.Count(p.pins, card)
		if copies > 0 && own.State <= query.LastState(&p.Query, own.Card) {
			p.addCard(&own.Card, frontierCard(card, copies))
		}
	}
}

// addEveryCard offers the states up to emax as one, for they cost the same.
func (p *ChoiceProblem) addEveryCard() {
	for i := range p.Set.Cards {
		card := &p.Set.Cards[i]
		last := query.LastState(&p.Query, *card)
		flexible := frontierCard(query.Placed{Card: *card, State: min(last, dataset.Emax)}, query.MaxSize)
		flexible.Flexible = true
		p.addCard(card, flexible)
		if last == dataset.Awakened {
			p.addCard(card, frontierCard(query.Placed{Card: *card, State: last}, query.MaxSize))
		}
	}
}

func (p *ChoiceProblem) addCard(card *dataset.Card, form frontier.Card) {
	form.Opposition = p.oppositions[card.CardID]
	// A card may even carry both skills of a pair.
	barred := form.Carries&(p.barred|form.Bars) != 0
	if !barred && query.AllowsRarity(&p.Query, card.Rarity) {
		p.cards, p.frontier.Cards = append(p.cards, card), append(p.frontier.Cards, form)
	}
}

// formsOf returns the index of a card in each state on offer. The data may list a
// card twice.
func (p *ChoiceProblem) formsOf(card dataset.CardID) []int {
	var forms []int
	for i, offered := range p.cards {
		sameState := func(form int) bool { return p.frontier.Cards[form].State == p.frontier.Cards[i].State }
		if offered.CardID == card && !slices.ContainsFunc(forms, sameState) {
			forms = append(forms, i)
		}
	}
	return forms
}

func frontierCard(card query.Placed, copies int) frontier.Card {
	item := cover.Item{Affiliations: card.Affiliations, Value: card.ValueAt(card.State), Cost: card.CostAt(card.State), Copies: copies}
	return frontier.Card{Item: item, State: card.State}
}

// SetSkills has the search reach the least levels, and choose those of the skills that weigh anything.
func (p *ChoiceProblem) SetSkills(leastLevels []query.Goal, weights map[string]int) {
	p.frontier.Skills = make([]frontier.Skill, len(p.Set.Skills))
	for i, skill := range p.Set.Skills {
		least, weight := query.LevelOf(leastLevels, skill.Nickname), weights[skill.Nickname]
		switch {
		case weight > 0:
			p.frontier.Skills[i] = p.chosenSkill(skill, least, weight)
		case least > 0:
			p.frontier.Skills[i] = frontier.Skill{MinLevel: least, MaxLevel: least, Carriers: p.CarriersOf(skill)}
		}
	}
}

// chosenSkill returns a skill whose level the search chooses, from the least one up.
func (p *ChoiceProblem) chosenSkill(skill dataset.Skill, least, weight int) frontier.Skill {
	return frontier.Skill{MinLevel: least, MaxLevel: skill.MaxLevel, Weight: weight * query.ScoreUnit / skill.MaxLevel, Carriers: p.CarriersOf(skill)}
}

// CarriersOf returns those of a skill that a deck may hold.
func (p *ChoiceProblem) CarriersOf(skill dataset.Skill) []frontier.Carrier {
	var carriers []frontier.Carrier
	for _, carrier := range skill.Carriers {
		offered := frontier.Carrier{Needs: carrier.Needs, Thresholds: carrier.Thresholds}
		pinned := slices.ContainsFunc(p.pins, func(pin query.Placed) bool { return pin.CardID == carrier.CardID })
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
func (p *ChoiceProblem) build(deck frontier.Deck) (rules.RatedBuild, error) {
	cards := append(make([]query.Placed, 0, len(p.pins)+len(deck.Picks)), p.pins...)
	for _, pick := range deck.Picks {
		cards = append(cards, query.Placed{Card: *p.cards[pick.Card], State: pick.State})
	}
	build := rules.NewRatedBuild(p.Set, cards)
	claimed := make([]query.Goal, 0, query.MaxSize)
	for i, level := range deck.Levels {
		if level > 0 {
			claimed = append(claimed, query.Goal{Skill: p.Set.Skills[i].Nickname, Level: int(level)})
		}
	}
	return build, p.checker.Build(&build, deck.Cost, claimed)
}
