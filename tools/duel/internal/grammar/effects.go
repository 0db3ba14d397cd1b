package grammar

import "supportdeck/tools/duel/internal/ability"

// effectRules say what happens. "You may" and "if" reach to the end of their sentence, and a cost buys the rest of the text.
var effectRules = table{
	"effect": {
		{"you may pay the cost . if you do {so|} , <effect>", func(p parts) parts { return parts{steps: bought(p.steps...)} }},
		plain("<sentence> {<effect>|}"),
	},
	"sentence": {
		plain("{then ,|then|} <clauses> {.|}"),
		step("if you do {so|} , <clauses> {.|}", block(ability.IfDone)),
	},
	"clauses": {
		plain("<clause> {<and> <clauses>|<and> then <clauses>|}"),
		step("you may <clauses>", block(ability.May)),
		step("if <conditions> , <clauses>", block(ability.Block)),
		step("for each <group> , <clauses>", func(p parts) ability.Step { return repeat(measure(ability.Count, p.cards[0]), p.steps) }),
	},
	"clause": {
		plain("{<action>|<change>}"),
		step("pay the cost", always(ability.Step{Op: ability.PayCost})),
		step("choose <cards>", acting(ability.Choose)),
		step("look at <cards>", acting(ability.Look)),
		step("search your deck for <cards>", func(p parts) ability.Step {
			p.cards[0].Zone = ability.Deck
			return ability.Step{Op: ability.Choose, Cards: p.cards[0]}
		}),
		step("draw <number> cards", func(p parts) ability.Step { return draw(p.amounts[0], false) }),
		step("draw up to <number> cards", func(p parts) ability.Step { return draw(p.amounts[0], true) }),
		step("deal <number> damage to your opponent", func(p parts) ability.Step { return ability.Step{Op: ability.Damage, Amount: p.amounts[0]} }),
		step("during that attack , perform a trigger check <number> times on the trigger step", func(p parts) ability.Step {
			return ability.Step{Op: ability.TriggerChecks, Amount: p.amounts[0]}
		}),
		{"{flip over|reveal} <number> cards from the top of your deck {,|} and put them into your waiting room", func(p parts) parts {
			flip := move(pick(yourDeck, ability.Top, p.amounts[0]), ability.Place{Zone: ability.Resolution})
			return parts{steps: []ability.Step{flip, move(seen, waitingRoom)}}
		}},
		step("put <referent> <place> or {put it|} <place>", func(p parts) ability.Step {
			return ability.Step{Op: ability.OneOf, Steps: []ability.Step{move(p.cards[0], p.places[0]), move(p.cards[0], p.places[1])}}
		}),
		step("put <referent> on the top or {at|} the bottom of <whose> deck", func(p parts) ability.Step {
			top, bottom := ability.Place{Zone: ability.Deck}, ability.Place{Zone: ability.Deck, Bottom: true}
			return ability.Step{Op: ability.OneOf, Steps: []ability.Step{move(p.cards[0], top), move(p.cards[0], bottom)}}
		}),
		step("move <referent> <place>", func(p parts) ability.Step { return move(lyingIn(p.cards[0], yourStage), p.places[0]) }),
		plain("perform the {<standby> effect|following action . <quoted-effect>}"),
		step("perform the following action <number> times . <quoted-effect>", func(p parts) ability.Step { return repeat(p.amounts[0], p.steps) }),
		step("choose 1 of the following effects {,|} and perform it . <option> <options>", block(ability.OneOf)),
	},
	"options": {plain("<option> {<options>|}")},
	"option":  {step("<quoted-effect>", block(ability.Block))},
	// An action may be a cost too.
	"action": {
		step("put <cards> {back|} <place>", func(p parts) ability.Step { return move(p.cards[0], p.places[0]) }),
		step("put <referent> from <zone> <place>", func(p parts) ability.Step { return move(lyingIn(p.cards[0], p.cards[1]), p.places[0]) }),
		step("put <referent> {back|} <place> in any order", func(p parts) ability.Step {
			p.cards[0].Pick = ability.InAnyOrder
			return move(p.cards[0], p.places[0])
		}),
		// Here the zone is where the cards go, though it reads like where they are.
		step("put <number> of <stage-group> <place>", func(p parts) ability.Step {
			return move(picked(ability.ByChoice, false)(p), p.places[0])
		}),
		step("<state> <cards>", func(p parts) ability.Step {
			return ability.Step{Op: ability.SetState, Cards: p.cards[0], To: p.places[0]}
		}),
		step("reveal <cards> {to your opponent|}", acting(ability.Reveal)),
		step("shuffle your deck", always(ability.Step{Op: ability.Shuffle})),
	},
	"stage-group": {cards("your <kind>", func(p parts) ability.Cards { return narrow(yourStage, p.filter...) })},
	"place": {
		plain("{into|on the top of} <pile>"),
		{"at the bottom of <pile>", func(p parts) parts { return parts{places: []ability.Place{{Zone: p.places[0].Zone, Bottom: true}}} }},
		place("{face up|face down|} underneath this card as {a|} marker", ability.Place{Zone: ability.Markers}),
		{"on <position> {as <state>|}", func(p parts) parts {
			to := p.places[0]
			to.Zone, to.State = ability.Stage, p.places[len(p.places)-1].State
			return parts{places: []ability.Place{to}}
		}},
	},
	// A card only ever goes to a zone of its owner's, so whose it is adds nothing.
	"pile": {plain("{your|your opponent's|their|its owner's|} <pile-name>")},
	"pile-name": {
		place("hand", hand), place("waiting room", waitingRoom), place("deck", ability.Place{Zone: ability.Deck}),
		place("stock", ability.Place{Zone: ability.Stock}), place("clock", ability.Place{Zone: ability.Clock}),
		place("memory", ability.Place{Zone: ability.Memory}),
	},
	"position": {
		place("any position {of|on} {your|} stage", ability.Place{Slots: ability.AnySlot}),
		place("any position {of|on} {your|} back stage", ability.Place{Slots: ability.BackRow}),
		place("{an|another} open position {of|on} {your|their|your opponent's|} stage", ability.Place{Slots: ability.AnySlot, Open: true}),
		place("an open position {of|on} {your|} back stage", ability.Place{Slots: ability.BackRow, Open: true}),
		place("an open position {of|on} {your|} center stage", ability.Place{Slots: ability.FrontRow, Open: true}),
		place("an open position {of|on} {your|} center stage with a character facing this card", ability.Place{Slots: ability.FrontRow, Open: true, Faced: true}),
		place("the open middle position of {your|} center stage", ability.Place{Slots: ability.Middle, Open: true}),
		place("the stage position that this card was on", ability.Place{}),
		place("its previous stage position", ability.Place{Previous: true}),
	},
}

var (
	hand        = ability.Place{Zone: ability.Hand}
	waitingRoom = ability.Place{Zone: ability.Waiting}
)

func place(pattern string, to ability.Place) rule {
	return fixed(pattern, parts{places: []ability.Place{to}})
}

func acting(op ability.Op) func(parts) ability.Step {
	return func(p parts) ability.Step { return ability.Step{Op: op, Cards: p.cards[0]} }
}

func block(op ability.Op) func(parts) ability.Step {
	return func(p parts) ability.Step { return ability.Step{Op: op, If: p.conditions, Steps: p.steps} }
}

func move(c ability.Cards, to ability.Place) ability.Step {
	return ability.Step{Op: ability.Move, Cards: c, To: to}
}

func draw(count ability.Amount, upTo bool) ability.Step {
	top := pick(yourDeck, ability.Top, count)
	top.UpTo = upTo
	return move(top, hand)
}

// bought offers some steps for the ability's cost.
func bought(steps ...ability.Step) []ability.Step {
	return []ability.Step{
		{Op: ability.May, Steps: []ability.Step{{Op: ability.PayCost}}},
		{Op: ability.IfDone, Steps: steps},
	}
}

func repeat(count ability.Amount, steps []ability.Step) ability.Step {
	return ability.Step{Op: ability.Repeat, Amount: count, Steps: steps}
}
