package game

import (
	"math"

	"supportdeck/tools/duel/internal/ability"
)

// This file works out what a card has just now. Nothing is stored, so nothing can go stale.

func (g *Game) power(r ref) int {
	return g.Card(r.id).Power + g.slot(r).bonus.Power + g.modifier(r, ability.Power)
}

func (g *Game) soul(r ref) int {
	soul := g.Card(r.id).Soul + g.modifier(r, ability.Soul)
	if g.isOnStage(r) {
		soul += g.slot(r).bonus.Soul
	}
	return soul
}

func (g *Game) level(r ref) int { return max(g.Card(r.id).Level+g.modifier(r, ability.Level), 0) }

func (g *Game) is(r ref, flag ability.Stat) bool { return g.modifier(r, flag) > 0 }

// nestedStat returns a level or a soul that an ability asks for. If working it out
// asks for another, that one is as printed, so that no stat waits for itself.
func (g *Game) nestedStat(r ref, stat ability.Stat) (value int) {
	switch {
	case g.nested && stat == ability.Level:
		return g.Card(r.id).Level
	case g.nested:
		return g.Card(r.id).Soul
	}
	g.nested = true
	if stat == ability.Level {
		value = g.level(r)
	} else {
		value = g.soul(r)
	}
	g.nested = false
	return value
}

// barred reports whether a player's own characters, or the opponent's, have a bar.
func (g *Game) barred(player int, own, opponents ability.Stat) bool {
	for at := range Slots {
		if g.is(g.onStage(player, at), own) || g.is(g.onStage(1-player, at), opponents) {
			return true
		}
	}
	return false
}

// modifier is all that abilities add to a stat. It is small enough to inline.
func (g *Game) modifier(r ref, stat ability.Stat) int {
	if g.table.anywhere&statTopic(stat) == 0 {
		return 0
	}
	return g.sumModifiers(r, stat)
}

func (g *Game) sumModifiers(r ref, stat ability.Stat) (sum int) {
	if r.zone == ability.Hand {
		return g.givenBy(r, r, stat)
	}
	if !g.isOnStage(r) {
		return 0
	}
	for _, e := range g.slot(r).effects {
		if e.stat == stat {
			sum += e.amount
		} else if e.granted != nil {
			sum += g.grantedBy(e.granted, r, stat)
		}
	}
	var room [2 * Slots]ref
	for _, giver := range g.givers(room[:0], r, statTopic(stat)) {
		sum += g.givenBy(giver, r, stat)
	}
	return sum
}

// givers appends the cards whose continuous abilities may give a character something of a topic.
func (g *Game) givers(found []ref, r ref, topic topics) []ref {
	if g.table.given&topic != 0 {
		found = g.appendInPlay(found, int(r.player), &g.table.gives, topic)
	}
	if g.table.givenAcross&topic != 0 {
		found = g.appendInPlay(found, 1-int(r.player), &g.table.gives, topic)
	}
	return found
}

// appendInPlay appends a player's cards that have a topic in an index, of those that lie where abilities work.
func (g *Game) appendInPlay(found []ref, player int, index *[256]topics, topic topics) []ref {
	s := &g.sides[player]
	for at := range s.stage {
		if index[s.stage[at].card]&topic != 0 {
			found = append(found, g.onStage(player, at))
		}
	}
	if climax := s.climax.cards[0]; s.climax.count() > 0 && index[climax]&topic != 0 {
		found = append(found, ref{uint8(player), ability.ClimaxArea, climax, 0})
	}
	if !g.table.worksOffStage {
		return found
	}
	for _, id := range s.memory.all() {
		if index[id]&topic != 0 {
			found = append(found, ref{uint8(player), ability.Memory, id, 0})
		}
	}
	if top := s.clock.count() - 1; top >= 0 && index[s.clock.cards[top]]&topic != 0 {
		found = append(found, ref{uint8(player), ability.Clock, s.clock.cards[top], 0})
	}
	return found
}

// givenBy is what the giver's continuous abilities add to a card's stat.
func (g *Game) givenBy(giver, r ref, stat ability.Stat) (sum int) {
	gifts := g.table.gifts[giver.id]
	for i := range gifts {
		gift, given := &gifts[i], 0
		switch {
		case gift.topics&statTopic(stat) == 0 || gift.zone != giver.zone:
		case gift.fixed == nil:
			given = g.workOut(gift, giver, r, stat)
		case r.player == giver.player && gift.fixed[giver.at].Has(int(r.at)):
			given = gift.Amount.Plus
		}
		if given != 0 {
			g.markUsed(giver.id, gift.line)
			sum += given
		}
	}
	return sum
}

// workOut is what a gift adds to a card's stat, by its text.
func (g *Game) workOut(gift *gift, giver, r ref, stat ability.Stat) int {
	sc := scope{this: giver, recipient: r}
	switch {
	case !g.reaches(&sc, gift, r):
		return 0
	case gift.Grant != nil:
		return g.grantedBy(gift.Grant, r, stat)
	}
	return g.amount(&sc, &gift.Amount)
}

func (g *Game) reaches(sc *scope, gift *gift, r ref) bool {
	return gift.zone == sc.this.zone && g.includes(sc, gift.to, r) && g.holds(sc, gift.while)
}

// grantedBy is what a character's granted ability adds to its stat. If continuous, it can change nothing else.
func (g *Game) grantedBy(a *ability.Ability, r ref, stat ability.Stat) (sum int) {
	sc := scope{this: r}
	if a.Kind != ability.Continuous || !g.holds(&sc, a.While) {
		return 0
	}
	for i := range a.Steps {
		for j := range a.Steps[i].Modifiers {
			if m := &a.Steps[i].Modifiers[j]; m.Stat == stat && g.includes(&sc, &a.Steps[i].Cards, r) {
				sum += g.amount(&sc, &m.Amount)
			}
		}
	}
	return sum
}

// appendAbilities appends those of a card's abilities that have a topic, whether printed or granted.
func (g *Game) appendAbilities(found []*ability.Ability, r ref, topic topics) []*ability.Ability {
	add := func(a *ability.Ability) {
		if a != nil && topicsOf(a)&topic != 0 {
			found = append(found, a)
		}
	}
	printed := g.Card(r.id).Abilities
	for i := range printed {
		if printed[i].Zone == r.zone {
			add(&printed[i])
		}
	}
	if !g.isOnStage(r) {
		return found
	}
	for _, e := range g.slot(r).effects {
		add(e.granted)
	}
	var room [2 * Slots]ref
	for _, giver := range g.givers(room[:0], r, topic) {
		sc := scope{this: giver}
		for _, gift := range g.table.gifts[giver.id] {
			if gift.Grant != nil && topicsOf(gift.Grant)&topic != 0 && g.reaches(&sc, &gift, r) {
				g.markUsed(giver.id, gift.line)
				add(gift.Grant)
			}
		}
	}
	return found
}

// usable lists a character's abilities of a kind that a player decides to use.
func (g *Game) usable(r ref, kind ability.Kind) (uses []scope) {
	if (g.table.has[r.id]|g.table.granted)&kindTopic(kind) == 0 {
		return nil
	}
	var room [4]*ability.Ability
	for _, a := range g.appendAbilities(room[:0], r, kindTopic(kind)) {
		// An action has a byte for the ability's number.
		if len(uses) < math.MaxUint8 {
			uses = append(uses, g.newScope(a, r))
		}
	}
	return uses
}
