package grammar

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// triggerRules say what an automatic ability waits for.
var triggerRules = table{
	"triggers": {
		plain("{when|whenever} <happening> {or when <happening>|}"),
		plain("at the {beginning|start} of <phase>"),
		playerTrigger("at the end of your turn", ability.TurnEnds, you),
		playerTrigger("at the end of your opponent's turn", ability.TurnEnds, opponent),
		playerTrigger("at the end of the turn", ability.TurnEnds, you, opponent),
		trigger("at the end of this card's attack", ability.AttackEnds),
	},
	"phase": slices.Concat(
		phaseRules("draw phase", ability.DrawPhase), phaseRules("main phase", ability.MainPhase), phaseRules("climax phase", ability.ClimaxPhase),
		phaseRules("attack phase", ability.AttackPhase), phaseRules("encore step", ability.EncoreStep)),
	"happening": {
		{"<subject> <verbs>", func(p parts) parts {
			for i, t := range p.triggers {
				p.triggers[i].Subject = narrow(p.cards[0], t.Subject.Filter...)
			}
			return parts{triggers: p.triggers}
		}},
		{"{a|your|} <kind> is placed on <whose> climax area", func(p parts) parts {
			return triggered(ability.Placed, ability.Cards{Zone: ability.ClimaxArea, Opponent: p.cards[0].Opponent, Filter: p.filter})
		}},
		{"your opponent's <kind> is placed on {their|your opponent's|} climax area", func(p parts) parts {
			return triggered(ability.Placed, ability.Cards{Zone: ability.ClimaxArea, Opponent: true, Filter: p.filter})
		}},
		{"your character's trigger check reveals a <kind>", func(p parts) parts {
			return triggered(ability.Triggered, ability.Cards{Zone: ability.Resolution, Filter: p.filter})
		}},
		{"your other character's battle opponent becomes 【reverse】", always(triggered(ability.OpponentReversed, narrow(yourStage, other)))},
		trigger("this card is placed on {your|} climax area {from your hand|from hand|}", ability.Placed),
		trigger("damage dealt by this card is canceled", ability.DealtCancelled),
		trigger(`you use {this card's "Backup"|the "Backup" of this card}`, ability.BacksUp),
		playerTrigger("you use an 【act】", ability.UsesAct, you),
		playerTrigger("you play an event {card|}", ability.PlaysEvent, you),
		playerTrigger("the damage you {received|receive|take} is canceled", ability.Cancels, you),
		playerTrigger("the damage you {received|receive|take} is not canceled", ability.TakesDamage, you),
		playerTrigger("you level up", ability.LevelsUp, you),
		playerTrigger("your opponent levels up", ability.LevelsUp, opponent),
	},
	"subject": {
		plain("{<referent>|<group>|one of <group>}"),
		cards("{another|another of} <group>", func(p parts) ability.Cards { return narrow(p.cards[0], other) }),
	},
	"verbs": {plain("<verb> {or <verbs>|}")},
	"verb": {
		trigger("{is|} placed on {your|} stage from {your|} hand", ability.Placed),
		trigger("{is|} placed from {your|} hand to the stage", ability.Placed),
		trigger("{is|} put into {your|} waiting room from {your|} stage", ability.Retired),
		trigger("attacks", ability.Attacks),
		trigger("frontal attacks", ability.AttacksFrontally),
		trigger("side attacks", ability.AttacksFromTheSide),
		trigger("direct attacks", ability.AttacksDirectly),
		trigger("is frontal attacked", ability.Attacked),
		trigger("becomes 【reverse】", ability.BecomesReversed),
		fixed("becomes 【reverse】 in battle", triggered(ability.BecomesReversed, narrow(this, inBattle))),
	},
}

// abilityRules put the other symbols together into lines.
var abilityRules = table{
	"ability": {
		whole("【cont】 {<labels>|} {<whiles>|} <changes> {.|}", ability.Continuous),
		whole("【auto】 {<labels>|} {<cost>|} {<limit>|} {<during> ,|} <triggers> , <governed>", ability.Automatic),
		whole("【auto】 {<labels>|} <limit> <cost> {<during> ,|} <triggers> , <governed>", ability.Automatic),
		whole("【act】 {<labels>|} <cost> <governed>", ability.Activated),
		{"【auto】 encore <cost>", func(p parts) parts {
			back := move(this, ability.Place{Zone: ability.Stage, State: ability.Rested})
			return assemble(forItsCost(p, ability.Retired, back), ability.Encore)
		}},
		{"【auto】 bond / <bonded> <cost>", func(p parts) parts {
			partner := pick(ability.Cards{Zone: ability.Waiting, Filter: p.filter}, ability.ByChoice, number(1))
			return assemble(forItsCost(p, ability.Placed, move(partner, hand)), ability.Automatic)
		}},
		plain("【cont】 {<labels>|} <play-ability>"),
	},
	"play-ability": {{"{<whiles>|} <play-rule> {.|}", func(p parts) parts {
		p.cards = []ability.Cards{lyingIn(this, ability.Cards{Zone: ability.Hand})}
		p.steps = []ability.Step{modify(p)}
		return assemble(p, ability.Continuous)
	}}},
	"event-text": {plain("{【counter】|} {<play-ability>|<played>|<play-ability> <played>}")},
	"played":     {whole("{<labels>|} <effect>", ability.Played)},
	"bonded":     {test("<name> {<name>|}", named)},

	// A label names a family of abilities, and the text after it says all that it does.
	"labels":  {plain("{assist|brainstorm|change|memory|experience|accelerate|resonate|alarm|【clock】} {<labels>|}")},
	"limit":   {plain("this ability activates up to <digits> times per turn .")},
	"whiles":  {plain("{<during>|if <conditions>} , {<whiles>|}")},
	"changes": {plain("<change> {<and> <changes>|}")},
	// A condition at the start governs all of the text.
	"governed": {step("if <conditions> , <effect>", block(ability.Block)), plain("<effect>")},

	"cost":     {{"[ <payments> ]", func(p parts) parts { return parts{abilities: []ability.Ability{{Cost: p.steps}}} }}},
	"payments": {plain("<payment> {<payments>|& <payments>|<and> <payments>|}")},
	"payment": {
		step("【rest】 <cards>", func(p parts) ability.Step {
			standing := narrow(had(p.cards[0]), ability.Test{Check: ability.InState, State: ability.Standing})
			return ability.Step{Op: ability.SetState, Cards: standing, To: ability.Place{State: ability.Rested}}
		}),
		plain("<action>"),
		step("<stock>", func(p parts) ability.Step {
			return move(pick(ability.Cards{Zone: ability.Stock}, ability.Top, p.amounts[0]), waitingRoom)
		}),
	},

	// These lines are no abilities in play. They give numbers and names.
	"backup": {plain("【act】 【counter】 backup <digits> , level <digits> [ {<stock>|<stock> &|} put this {card|character} from {your|} hand into {your|} waiting room ] {.|}")},
	"copies": {plain("{【cont】|} you {can|may} {put|have} {any number of|up to <digits>} cards with the same card name as this card {and cards named <names>|and <names>|} in your deck {.|}")},
}

var (
	you      = ability.Cards{From: ability.Player}
	opponent = ability.Cards{From: ability.Player, Opponent: true}
)

func triggered(event ability.Event, subjects ...ability.Cards) (p parts) {
	for _, subject := range subjects {
		p.triggers = append(p.triggers, ability.Trigger{Event: event, Subject: subject})
	}
	return p
}

func trigger(pattern string, event ability.Event) rule {
	return fixed(pattern, triggered(event, this))
}

func playerTrigger(pattern string, event ability.Event, players ...ability.Cards) rule {
	return fixed(pattern, triggered(event, players...))
}

func phaseRules(phase string, event ability.Event) []rule {
	return []rule{
		playerTrigger("your "+phase, event, you),
		playerTrigger("your opponent's "+phase, event, opponent),
		playerTrigger("the "+phase, event, you, opponent),
	}
}

func whole(pattern string, kind ability.Kind) rule {
	return rule{pattern, func(p parts) parts { return assemble(p, kind) }}
}

// assemble makes one ability of a line's parts. Its cost comes as an ability that has nothing else.
func assemble(p parts, kind ability.Kind) parts {
	a := firstOr(p.abilities, ability.Ability{})
	a.Kind, a.Triggers, a.While, a.Steps = kind, p.triggers, p.conditions, p.steps
	a.PerTurn = firstOr(p.amounts, number(0)).Plus
	return parts{abilities: []ability.Ability{a}}
}

// forItsCost spells out a keyword: when the event happens to this card, you may pay the cost for the effect.
func forItsCost(p parts, event ability.Event, effect ability.Step) parts {
	p.triggers = triggered(event, this).triggers
	p.steps = bought(effect)
	return p
}
