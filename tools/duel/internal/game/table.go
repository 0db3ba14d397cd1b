package game

import (
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// An ID names one card of a [Table]. Each copy has its own, and they are in the order of the codes.
type ID uint8

// None is no card.
const None ID = 0

// A Table holds the two decks, and is shared by all their games.
// It indexes their abilities, so that a game does not look for what no card has.
type Table struct {
	// The arrays have room for every ID, which spares a bounds check.
	cards [256]*card.Card
	// first holds each card's first copy. No player's choice may depend on which copy it has.
	first [256]ID
	decks [2]pile

	// has holds the topics of each card's own abilities, and gives those of what its continuous ones give.
	// everyCard has all topics for each card, and stands in for has when one can be granted.
	has, gives, everyCard [256]topics
	// gifts has all that each card's continuous abilities give.
	gifts [256][]gift
	// anywhere holds every topic that can come up, and granted those of the abilities that can be granted.
	anywhere, granted topics
	// given holds the topics that a continuous ability gives, and givenAcross those that can go to its opponent's cards.
	given, givenAcross topics
	// worksInHand marks the cards with an ability for the hand, and aimed the climaxes that choose any one own character.
	worksInHand, aimed [256]bool
	// actsFromBack marks the characters with an activated ability that rests or gives up a character.
	actsFromBack [256]bool
	// weakens is set if a character's power can be 0, and reverses if an ability can reverse one.
	weakens, reverses bool
	// worksOffStage is set if an ability works from the memory or the clock.
	worksOffStage bool
}

// NewTable takes two lists of [DeckSize] cards.
func NewTable(decks [2][]*card.Card) *Table {
	type owned struct {
		*card.Card
		player int
	}
	var all []owned
	for player, deck := range decks {
		for _, c := range deck {
			all = append(all, owned{c, player})
		}
	}
	slices.SortStableFunc(all, func(a, b owned) int { return strings.Compare(a.Code, b.Code) })
	table := new(Table)
	table.cards[None] = new(card.Card)
	for i, c := range all {
		table.add(ID(i+1), c.Card)
		table.decks[c.player].push(ID(i + 1))
	}
	return table
}

// areCopies reports whether two cards have the same code.
func (t *Table) areCopies(a, b ID) bool { return t.first[a] == t.first[b] }

// A gift is one modifier of a continuous ability.
type gift struct {
	*ability.Modifier
	topics topics
	line   ability.Lines
	zone   ability.Zone
	to     *ability.Cards
	while  []ability.Condition
	// fixed is set if the gift is a plain number for whoever is in some slots. It has those slots for each of the giver's.
	fixed *[Slots]ability.Slots
}

// fixedReach spares the commonest gifts, such as a climax's and an Assist's, from being worked out each time.
func fixedReach(a *ability.Ability, to *ability.Cards, m *ability.Modifier) *[Slots]ability.Slots {
	ownStage := to.From == ability.InZone && !to.Opponent
	inPlay := a.Zone == ability.Stage || a.Zone == ability.ClimaxArea && len(to.Filter) == 0
	if !ownStage || !inPlay || a.While != nil || m.Grant != nil || m.Amount.Measure != 0 {
		return nil
	}
	var reach [Slots]ability.Slots
	for at := range reach {
		reach[at] = ability.AnySlot
		for _, t := range to.Filter {
			if t.Check != ability.InFront {
				return nil
			}
			reach[at] &= inFrontOf[at]
		}
	}
	return &reach
}

// topics is a set of events, kinds of ability and stats.
type topics uint64

func eventTopic(event ability.Event) topics { return 1 << event }
func kindTopic(kind ability.Kind) topics    { return 1 << 32 << kind }
func statTopic(stat ability.Stat) topics    { return 1 << 40 << stat }

func topicsOf(a *ability.Ability) topics {
	set := kindTopic(a.Kind)
	for i := range a.Triggers {
		set |= eventTopic(a.Triggers[i].Event)
	}
	return set
}

func (t *Table) add(id ID, c *card.Card) {
	t.cards[id] = c
	t.first[id] = ID(slices.Index(t.cards[:], c))
	t.everyCard[id] = ^topics(0)
	t.weakens = t.weakens || c.Type == card.Character && c.Power == 0
	for i := range c.Abilities {
		a := &c.Abilities[i]
		t.has[id] |= topicsOf(a)
		t.anywhere |= topicsOf(a)
		t.worksInHand[id] = t.worksInHand[id] || a.Zone == ability.Hand
		t.worksOffStage = t.worksOffStage || a.Zone == ability.Memory || a.Zone == ability.Clock
		t.aimed[id] = t.aimed[id] || a.Zone == ability.ClimaxArea && slices.ContainsFunc(a.Steps, choosesAnyOneCharacter)
		t.actsFromBack[id] = t.actsFromBack[id] || a.Kind == ability.Activated && slices.ContainsFunc(a.Cost, takesACharacter)
		t.addSteps(a.Steps)
		if a.Kind == ability.Continuous {
			t.addGifts(id, a)
		}
	}
}

func (t *Table) addGifts(id ID, a *ability.Ability) {
	for i := range a.Steps {
		s := &a.Steps[i]
		across := s.Cards.From != ability.This && (s.Cards.From != ability.InZone || s.Cards.Opponent)
		for j := range s.Modifiers {
			m := &s.Modifiers[j]
			gives := t.addModifier(m)
			t.gifts[id] = append(t.gifts[id], gift{m, gives, a.Line, a.Zone, &s.Cards, a.While, fixedReach(a, &s.Cards, m)})
			if a.Zone == ability.Hand {
				continue
			}
			t.gives[id] |= gives
			t.given |= gives
			if across {
				t.givenAcross |= gives
			}
		}
	}
}

// addSteps returns the topics of all that some steps give.
func (t *Table) addSteps(steps []ability.Step) (gives topics) {
	for _, s := range steps {
		t.reverses = t.reverses || s.To.State == Reversed
		gives |= t.addSteps(s.Steps)
		for i := range s.Modifiers {
			gives |= t.addModifier(&s.Modifiers[i])
		}
	}
	t.anywhere |= gives
	return gives
}

func (t *Table) addModifier(m *ability.Modifier) topics {
	if m.Grant == nil {
		t.weakens = t.weakens || m.Stat == ability.Power && min(m.Amount.Times, m.Amount.Plus) < 0
		return statTopic(m.Stat)
	}
	t.granted |= topicsOf(m.Grant)
	return topicsOf(m.Grant) | t.addSteps(m.Grant.Steps)
}

func choosesAnyOneCharacter(s ability.Step) bool {
	c := s.Cards
	anyOwn := c.Zone == ability.Stage && !c.Opponent && len(c.Filter) == 0
	return s.Op == ability.Choose && anyOwn && c.Count == ability.Amount{Plus: 1}
}
