package grammar

import (
	"cmp"

	"supportdeck/tools/duel/internal/ability"
)

// amountRules say how much.
var amountRules = table{
	"definition": {plain("x {is equal to|equals|is} <amount> {.|}")},
	"amount": {
		plain("{<number>|<measure>}"),
		amount("<measure> {×|x|multiplied by} <digits>", func(p parts) ability.Amount { return times(p.amounts[0], p.amounts[1].Plus) }),
		amount("<digits> {×|x|multiplied by|times} <measure>", func(p parts) ability.Amount { return times(p.amounts[1], p.amounts[0].Plus) }),
		amount("<measure> + <digits>", func(p parts) ability.Amount { return plus(p.amounts[0], p.amounts[1].Plus) }),
	},
	"measure": {
		amount("the {total|} number of <group>", measured(ability.Count)),
		amount("your level", always(measure(ability.Count, ability.Cards{Zone: ability.LevelZone}))),
		amount("your opponent's level", always(measure(ability.Count, ability.Cards{Zone: ability.LevelZone, Opponent: true}))),
		amount("the level of <referent>", measured(ability.TotalLevel)),
		amount("the {total level|sum of levels|sum of the levels} of {<group>|<referent>}", measured(ability.TotalLevel)),
		amount("<possessive> level", measured(ability.TotalLevel)),
		amount("{<possessive> soul|the soul of <referent>}", measured(ability.TotalSoul)),
	},
	"possessive": {
		cards("this card's", always(this)),
		cards("that card's", always(ability.Cards{From: ability.It})),
		cards("that character's", always(ability.Cards{From: ability.ThatCharacter})),
	},
	"signed": {
		plain("+ <number>"),
		amount("- <number>", func(p parts) ability.Amount { return times(p.amounts[0], -1) }),
	},
	"bound": {
		bound("<number>", exactly),
		bound("{<number> or higher|equal to or higher than <amount>}", atLeast),
		bound("{<number> or lower|equal to or lower than <amount>|lower than or equal to <amount>}", atMost),
		bound("higher than <amount>", func(a ability.Amount) ability.Bound { return atLeast(plus(a, 1)) }),
		bound("lower than <amount>", func(a ability.Amount) ability.Bound { return atMost(plus(a, -1)) }),
	},
	// A quantity is a bound before a noun, where "a" means one or more.
	"quantity": {
		fixed("{a|any}", parts{bounds: []ability.Bound{some}}),
		fixed("no", parts{bounds: []ability.Bound{none}}),
		bound("<number> or more", atLeast),
		bound("<number> or less", atMost),
	},
}

// conditionRules say when. Each condition compares an amount, which is mostly a count of cards.
var conditionRules = table{
	"conditions": {plain("<condition> {<and> <conditions>|<and> if <conditions>|}")},
	"and":        {plain("{,|and|, and}")},
	"condition": {
		condition("<measure> is <bound>", func(p parts) ability.Condition { return ability.Condition{Amount: p.amounts[0], Bound: p.bounds[0]} }),
		condition("there is <quantity> {of|} <group>", counted),
		condition("you have <quantity> {of|} <group>", func(p parts) ability.Condition { return count(had(p.cards[0]), p.bounds[0]) }),
		condition("<quantity> <kind> is in <zone>", counted),
		condition("<zone> has <quantity> <kind>", counted),
		condition("your opponent has <quantity> <group>", func(p parts) ability.Condition {
			p.cards[0].Opponent = true
			return count(had(p.cards[0]), p.bounds[0])
		}),
		condition("you do not have {a|any|} <group>", func(p parts) ability.Condition { return count(had(p.cards[0]), none) }),
		condition("<kind> is in <zone>", func(p parts) ability.Condition { return count(narrow(p.cards[0], p.filter...), some) }),
		condition("you are level <bound>", func(p parts) ability.Condition { return count(ability.Cards{Zone: ability.LevelZone}, p.bounds[0]) }),
		condition("there is <quantity> character facing this card", func(p parts) ability.Condition { return count(facing, p.bounds[0]) }),
		condition("<referent> is <description>", func(p parts) ability.Condition { return count(narrow(p.cards[0], p.filter...), some) }),
		condition("<referent> is not <description>", func(p parts) ability.Condition { return count(narrow(p.cards[0], noneOf(p.filter)), some) }),
		condition("<referent> is in <zone>", func(p parts) ability.Condition { return count(lyingIn(p.cards[0], p.cards[1]), some) }),
		condition("this card is the top card of your clock", always(count(narrow(this, ability.Test{Check: ability.TopOfClock}), some))),
		{"all of <group> {are <description>|have <name-part>}", func(p parts) parts {
			return parts{conditions: []ability.Condition{count(p.cards[0], some), count(narrow(p.cards[0], noneOf(p.filter)), none)}}
		}},
	},
	"description": {
		plain("{<adjectives>|<traits>|<kind>|a <kind>}"),
		test("a higher level than this card", always(ability.Test{Check: ability.LevelIs, Bound: new(atLeast(plus(measure(ability.TotalLevel, this), 1)))})),
	},
	"during": {
		condition("during your turn", always(ability.Condition{Amount: ownTurn, Bound: some})),
		condition("during your opponent's turn", always(ability.Condition{Amount: ownTurn, Bound: none})),
		condition("during {this card's battle|battles involving this card}", always(count(narrow(this, inBattle), some))),
		condition("during the turn {that|} this card {is|was} placed on the stage from {your|} hand",
			always(count(narrow(this, ability.Test{Check: ability.PlacedThisTurn}), some))),
	},
}

var (
	some    = atLeast(number(1))
	none    = atMost(number(0))
	ownTurn = ability.Amount{Measure: ability.OwnTurn, Times: 1}
)

func number(n int) ability.Amount { return ability.Amount{Plus: n} }

func measure(m ability.Measure, c ability.Cards) ability.Amount {
	return ability.Amount{Measure: m, Cards: &c, Times: 1}
}

func measured(m ability.Measure) func(parts) ability.Amount {
	return func(p parts) ability.Amount { return measure(m, p.cards[0]) }
}

func times(a ability.Amount, factor int) ability.Amount {
	a.Times, a.Plus = a.Times*factor, a.Plus*factor
	return a
}

func plus(a ability.Amount, more int) ability.Amount {
	a.Plus += more
	return a
}

func exactly(a ability.Amount) ability.Bound { return ability.Bound{Amount: a} }
func atLeast(a ability.Amount) ability.Bound { return ability.Bound{Amount: a, OrHigher: true} }
func atMost(a ability.Amount) ability.Bound  { return ability.Bound{Amount: a, OrLower: true} }

func bound(pattern string, build func(ability.Amount) ability.Bound) rule {
	return rule{pattern, func(p parts) parts { return parts{bounds: []ability.Bound{build(p.amounts[0])}} }}
}

func count(c ability.Cards, b ability.Bound) ability.Condition {
	return ability.Condition{Amount: measure(ability.Count, c), Bound: b}
}

// had puts a group on the stage, unless it names a zone.
func had(c ability.Cards) ability.Cards {
	c.Zone = cmp.Or(c.Zone, ability.Stage)
	return c
}

func counted(p parts) ability.Condition { return count(narrow(p.cards[0], p.filter...), p.bounds[0]) }
