package grammar

import "supportdeck/tools/duel/internal/ability"

// changeRules say what a card gets, or cannot do.
var changeRules = table{
	"change": {
		step("<recipients> <predicate> {<duration>|}", modify),
		step("<duration> , <recipients> <predicate>", modify),
		step("<recipients> get {<gains> and|} the following ability {<duration>|} . <grant>", modify),
		step("<duration> , <recipients> get {<gains> and|} the following ability . <grant>", modify),
		step("<recipients> get {<gains> and|} the following 2 abilities {<duration>|} . <grant> <grant>", modify),
		step("<recipients> get <gains> for each {of|} <group>", func(p parts) ability.Step {
			for i, m := range p.modifiers {
				if m.Amount.Measure != 0 {
					// An amount cannot hold the product of two measures.
					return ability.Step{}
				}
				p.modifiers[i].Amount = times(measure(ability.Count, p.cards[1]), m.Amount.Plus)
			}
			return modify(p)
		}),
		step("this card gets <gains> {while|} in <zone>", func(p parts) ability.Step {
			p.cards[0] = lyingIn(this, p.cards[0])
			return modify(p)
		}),
		step("<bar> {<duration>|}", func(p parts) ability.Step {
			p.cards = []ability.Cards{this}
			return modify(p)
		}),
	},
	"recipients": {plain("{<cards>|<group>}")},
	"duration": {
		fixed("until the end of {this|} turn", parts{durations: []ability.Duration{ability.ThisTurn}}),
		fixed("until the end of your opponent's next turn", parts{durations: []ability.Duration{ability.OpponentsNextTurn}}),
	},
	"predicate": {
		plain("get {<gains>|<grants>|<gains> and <grants>}"),
		flags("cannot side attack", ability.NoSideAttack),
		flags("cannot frontal attack", ability.NoFrontalAttack),
		flags("cannot direct attack", ability.NoDirectAttack),
		flags("cannot attack", ability.NoFrontalAttack, ability.NoSideAttack, ability.NoDirectAttack),
		flags("cannot {become|be} 【reverse】", ability.NoReverse),
		flags("{cannot|does not} 【stand】 during your stand phase", ability.NoStand),
		flags("cannot move to another position {of the stage|on the stage|}", ability.NoMove),
		flags("cannot be chosen by your opponent's effects", ability.NoOpponentsChoice),
	},
	"gains":  {plain("<gain> {<and> <gains>|}")},
	"gain":   {gain("power", ability.Power), gain("soul", ability.Soul), gain("level", ability.Level)},
	"grants": {plain("<grant> {<grants>|and <grants>|}")},
	"grant": {{"<quoted-ability>", func(p parts) parts {
		return parts{modifiers: []ability.Modifier{{Grant: &p.abilities[0]}}}
	}}},
	// A bar is about the ability's own card, though its wording does not start with it.
	"bar": {
		flags("this card's soul does not decrease by side attacking", ability.NoSideAttackPenalty),
		flags(`you cannot play event {cards|} {or|and} "Backup" from {your|} hand`, ability.NoOwnEvents, ability.NoOwnBackups),
		flags(`your opponent cannot play event {cards|} {or|and} "Backup" from {their|} hand`, ability.NoOpponentsEvents, ability.NoOpponentsBackups),
		flags(`your opponent cannot play "Backup" from {their|} hand`, ability.NoOpponentsBackups),
		flags(`your opponent cannot play event {cards|} from {their|} hand`, ability.NoOpponentsEvents),
		flags(`all players cannot play "Backup" from {their|} hand`, ability.NoOwnBackups, ability.NoOpponentsBackups),
	},
	// These are about playing the card, so they work in the hand.
	"play-rule": {
		flags("this card cannot be played from {your|} hand", ability.NoPlay),
		flags("this card can be played {from your hand|from hand|} without fulfilling {its|} color {requirements|requirement}", ability.NoColourNeeded),
	},
}

func modify(p parts) ability.Step {
	duration := firstOr(p.durations, ability.Always)
	return ability.Step{Op: ability.Modify, Cards: p.cards[0], Modifiers: p.modifiers, Duration: duration}
}

func gain(word string, stat ability.Stat) rule {
	return rule{"<signed> " + word, func(p parts) parts {
		return parts{modifiers: []ability.Modifier{{Stat: stat, Amount: p.amounts[0]}}}
	}}
}

func flags(pattern string, stats ...ability.Stat) rule {
	var meaning parts
	for _, stat := range stats {
		meaning.modifiers = append(meaning.modifiers, ability.Modifier{Stat: stat, Amount: number(1)})
	}
	return fixed(pattern, meaning)
}
