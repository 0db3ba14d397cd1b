package grammar

import (
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/ability"
)

// filterRules say what sort of card is meant.
var filterRules = table{
	"kind": {
		plain("<simple-kind>"),
		// Without the second article, an adjective could belong to one side or to both.
		test("<bare-noun> or {a|} <alternative>", anyOf),
		test("<alternative> or a <alternative>", anyOf),
	},
	"simple-kind": {plain("{<adjectives>|} <noun> {<qualifiers>|}")},
	"alternative": {test("<simple-kind>", allOf)},
	"bare-noun":   {test("<noun>", allOf)},
	"noun": {
		plain("{<traits>|} {<type>|card}"),
		test("{card named|character named|} <names>", named),
	},
	"type":       tagRules("character", "climax {card|}", "event {card|}"),
	"names":      {plain("<name> {or <names>|, <names>|, or <names>|}")},
	"traits":     {test("<trait-list>", func(p parts) ability.Test { return anyTag(p.texts, fold) })},
	"trait-list": {plain("<trait> {or <trait-list>|, <trait-list>|, or <trait-list>|}")},
	"adjectives": {plain("<adjective> {<adjectives>|}")},
	"adjective": append(tagRules("yellow", "green", "red", "blue"),
		test("other", always(other)),
		test("level <bound>", bounded(ability.LevelIs)),
		test("cost <bound>", bounded(ability.CostIs)),
		test("<state>", func(p parts) ability.Test { return ability.Test{Check: ability.InState, State: p.places[0].State} }),
	),
	"state": {
		place("【stand】", ability.Place{State: ability.Standing}),
		place("【rest】", ability.Place{State: ability.Rested}),
		place("【reverse】", ability.Place{State: ability.Reversed}),
	},
	"qualifiers": {plain("<qualifier> {<qualifiers>|}")},
	"qualifier": {
		plain("with {<name-part>|<icon> in its trigger icon|a <icon> in its trigger icon}"),
		test("with {a|} level {of|} <bound>", bounded(ability.LevelIs)),
		test("with {a|} cost {of|} <bound>", bounded(ability.CostIs)),
		test("in front of this {card|character}", always(ability.Test{Check: ability.InFront})),
		test("named <names>", named),
		test("in battle", always(inBattle)),
	},
	"name-part": {test("<names> in {its|} {card|} name", func(p parts) ability.Test {
		var tests ability.Filter
		for _, text := range p.texts {
			tests = append(tests, ability.Test{Check: ability.NameContains, Text: withoutGloss(text)})
		}
		return anyOf(parts{filter: tests})
	})},
	"icon": tagRules("【soul】", "【draw】", "【pool】", "【comeback】", "【gate】", "【return】", "【treasure】", "【shot】", "【choice】", "【standby】"),
}

// cardRules say where the cards are, and how many.
var cardRules = table{
	"whose": {
		cards("your", always(ability.Cards{})),
		cards("{your opponent's|their}", always(ability.Cards{Opponent: true})),
	},
	"zone": {cards("{<whose>|} <zone-name>", func(p parts) ability.Cards {
		zone := p.cards[len(p.cards)-1]
		zone.Opponent = p.cards[0].Opponent
		return zone
	})},
	"zone-name": {
		zoneName("hand", ability.Hand), zoneName("deck", ability.Deck), zoneName("stock", ability.Stock),
		zoneName("clock", ability.Clock), zoneName("level {zone|}", ability.LevelZone), zoneName("waiting room", ability.Waiting),
		zoneName("memory", ability.Memory), zoneName("climax area", ability.ClimaxArea), zoneName("stage", ability.Stage),
		zoneName("center stage", ability.Stage, inSlots(ability.FrontRow)),
		zoneName("back stage", ability.Stage, inSlots(ability.BackRow)),
		zoneName("middle position of {your|} center stage", ability.Stage, inSlots(ability.Middle)),
	},
	// A group is all the cards that fit a description.
	"group": {
		// With no zone, a group is refused unless the phrase around it says where it is.
		cards("<kind>", func(p parts) ability.Cards { return ability.Cards{Filter: p.filter} }),
		cards("<kind> you have {<qualifiers>|}", func(p parts) ability.Cards { return narrow(yourStage, p.filter...) }),
		cards("<kind> your opponent has", func(p parts) ability.Cards { return narrow(theirStage, p.filter...) }),
		cards("<kind> {you have|} in <zone> {<qualifiers>|}", func(p parts) ability.Cards { return narrow(p.cards[0], p.filter...) }),
		cards("<whose> <kind> {in <zone>|in <zone> <qualifiers>|}", func(p parts) ability.Cards {
			group := yourStage
			if len(p.cards) > 1 {
				group = p.cards[1]
			}
			group.Opponent = p.cards[0].Opponent
			return narrow(group, p.filter...)
		}),
		cards("<kind> {revealed|revealed among those cards|among those cards|from among them|among them}",
			func(p parts) ability.Cards { return narrow(seen, p.filter...) }),
		cards("<kind> put into your waiting room by this effect", func(p parts) ability.Cards {
			return ability.Cards{From: ability.Discarded, Filter: p.filter}
		}),
		cards("marker {underneath|from underneath} this card", always(markers)),
	},
	// A referent is one that the text has already fixed.
	"referent": {
		cards("this {<adjectives>|} {card|character}", func(p parts) ability.Cards { return narrow(this, p.filter...) }),
		cards("{it|that card}", always(ability.Cards{From: ability.It})),
		cards("that character", always(ability.Cards{From: ability.ThatCharacter})),
		cards("the revealed card", always(seen)),
		cards("the {rest|remaining cards}", always(ability.Cards{From: ability.Rest})),
		cards("the character facing this card", always(facing)),
		cards("{this card's|its} {<adjectives>|} battle opponent", func(p parts) ability.Cards {
			return ability.Cards{From: ability.BattleOpponent, Filter: p.filter}
		}),
	},
	"cards": {
		plain("<referent>"),
		plain("all {of|if|} <group>"),
		plain("all of <zone>"),
		cards("<number> {of|} <group>", picked(ability.ByChoice, false)),
		cards("up to <number> {of|} <group>", picked(ability.ByChoice, true)),
		cards("another of <group>", func(p parts) ability.Cards { return pick(narrow(p.cards[0], other), ability.ByChoice, number(1)) }),
		cards("the top {<number>|} cards {of|from} <zone>", picked(ability.Top, false)),
		cards("the bottom {<number>|} cards {of|from} <zone>", picked(ability.Bottom, false)),
		cards("<number> cards from the top of <zone>", picked(ability.Top, false)),
		cards("<number> cards from the bottom of <zone>", picked(ability.Bottom, false)),
		cards("up to <number> cards from the top of <zone>", picked(ability.Top, true)),
	},
}

var (
	this       = ability.Cards{From: ability.This}
	seen       = ability.Cards{From: ability.Seen}
	facing     = ability.Cards{From: ability.Facing}
	yourStage  = ability.Cards{Zone: ability.Stage}
	theirStage = ability.Cards{Zone: ability.Stage, Opponent: true}
	yourDeck   = ability.Cards{Zone: ability.Deck}
	markers    = ability.Cards{Zone: ability.Markers}

	other    = ability.Test{Check: ability.Other}
	inBattle = ability.Test{Check: ability.InBattle}
)

func inSlots(slots ability.Slots) ability.Test {
	return ability.Test{Check: ability.InSlots, Slots: slots}
}

func noneOf(filter ability.Filter) ability.Test {
	return ability.Test{Check: ability.NoneOf, Filters: []ability.Filter{filter}}
}

// tagRules has a rule for each pattern, whose first word is a tag.
func tagRules(patterns ...string) (rules []rule) {
	for _, pattern := range patterns {
		tag, _, _ := strings.Cut(pattern, " ")
		rules = append(rules, test(pattern, always(ability.Test{Text: tag})))
	}
	return rules
}

func anyTag(texts []string, tag func(string) string) ability.Test {
	var tests ability.Filter
	for _, text := range texts {
		tests = append(tests, ability.Test{Text: tag(text)})
	}
	return anyOf(parts{filter: tests})
}

func named(p parts) ability.Test { return anyTag(p.texts, NameTag) }

func anyOf(p parts) ability.Test {
	if len(p.filter) == 1 {
		return p.filter[0]
	}
	either := ability.Test{Check: ability.AnyOf}
	for _, t := range p.filter {
		either.Filters = append(either.Filters, ability.Filter{t})
	}
	return either
}

func allOf(p parts) ability.Test {
	return ability.Test{Check: ability.AnyOf, Filters: []ability.Filter{p.filter}}
}

func bounded(check ability.Check) func(parts) ability.Test {
	return func(p parts) ability.Test { return ability.Test{Check: check, Bound: &p.bounds[0]} }
}

func zoneName(pattern string, zone ability.Zone, filter ...ability.Test) rule {
	return cards(pattern, always(ability.Cards{Zone: zone, Filter: filter}))
}

func narrow(c ability.Cards, tests ...ability.Test) ability.Cards {
	c.Filter = slices.Concat(c.Filter, tests)
	return c
}

// lyingIn narrows some cards to those in a zone.
func lyingIn(c, zone ability.Cards) ability.Cards {
	c = narrow(c, ability.Test{Check: ability.LiesIn, Zone: zone.Zone})
	return narrow(c, zone.Filter...)
}

func pick(c ability.Cards, how ability.Pick, count ability.Amount) ability.Cards {
	c.Pick, c.Count = how, count
	return c
}

// picked takes the phrase's number of its cards, or one if it has no number.
func picked(how ability.Pick, upTo bool) func(parts) ability.Cards {
	return func(p parts) ability.Cards {
		c := pick(p.cards[0], how, firstOr(p.amounts, number(1)))
		c.UpTo = upTo
		return c
	}
}
