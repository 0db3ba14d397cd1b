package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// leave takes a card that is present out of its zone. It returns the ref, for the caller to put the card somewhere.
func (g *Game) leave(r ref) ref {
	if r.zone == ability.Stage {
		s := &g.sides[r.player]
		s.markers[r.at].moveAll(&s.waiting)
		g.vacate(r)
		return r
	}
	g.pile(r).remove(r.id)
	return r
}

// vacate empties a character's slot, which ends its part in an attack.
func (g *Game) vacate(r ref) {
	if g.battleOpponent(r).id != None {
		g.attack.battle = false
	}
	if int(r.player) == g.active && int(r.at) == g.attack.slot {
		g.attack.withdrawn = true
	}
	*g.slot(r) = slot{}
}

// move puts a card that is present in a pile, and returns where it lies now.
func (g *Game) move(r ref, to ability.Place) ref {
	earlier := len(g.queue)
	if r.zone == ability.Stage && to.Zone == ability.Waiting {
		// These abilities look at the character as it was on the stage.
		g.raise(ability.Retired, r)
	}
	g.leave(r)
	moved := ref{player: r.player, zone: to.Zone, id: r.id}
	switch into := g.pile(moved); {
	case to.Zone == ability.Hand:
		into.insert(r.id)
	case to.Bottom:
		into.pushUnder(r.id)
	default:
		into.push(r.id)
	}
	if r.zone == ability.Stage {
		// An ability loses track of a card that changes zone, unless it triggered on that.
		follow(g.queue[:earlier], r, ref{player: r.player, id: r.id})
		follow(g.queue[earlier:], r, moved)
	}
	return moved
}

func (g *Game) retire(r ref) ref { return g.move(r, ability.Place{Zone: ability.Waiting}) }

// enter puts a card that has left its zone in a slot, over any character there.
func (g *Game) enter(r ref, at int, state State) ref {
	if occupant := g.onStage(int(r.player), at); occupant.id != None {
		g.retire(occupant)
	}
	g.sides[r.player].stage[at] = slot{card: r.id, state: state, fresh: r.zone == ability.Hand}
	entered := g.onStage(int(r.player), at)
	if r.zone == ability.Hand {
		g.raise(ability.Placed, entered)
	}
	return entered
}

// shift takes a character to another slot, with all that is on it.
func (g *Game) shift(r ref, at int) ref {
	character := *g.slot(r)
	g.vacate(r)
	shifted := g.enter(r, at, character.state)
	*g.slot(shifted) = character
	markers := &g.sides[r.player].markers
	markers[r.at].moveAll(&markers[at])
	follow(g.queue, r, shifted)
	return shifted
}

// tuck puts a card under a character as a marker.
func (g *Game) tuck(r, host ref) ref {
	g.leave(r)
	g.sides[host.player].markers[host.at].push(r.id)
	if r.zone == ability.Stage {
		follow(g.queue, r, ref{player: r.player, id: r.id})
	}
	return ref{r.player, ability.Markers, r.id, host.at}
}

func follow(scopes []scope, from, to ref) {
	for i := range scopes {
		scopes[i].follow(from, to)
	}
}

// follow keeps an ability's words pointing at a card that has moved.
func (sc *scope) follow(from, to ref) {
	for _, r := range [...]*ref{&sc.this, &sc.subject, &sc.foe} {
		if *r == from {
			*r = to
		}
	}
	for _, refs := range [...][]ref{sc.chosen, sc.seen, sc.rest} {
		if at := slices.Index(refs, from); at >= 0 {
			refs[at] = to
		}
	}
	if sc.this.zone == ability.Stage {
		sc.origin = sc.this
	}
}

func (g *Game) canTurn(r ref, state State) bool {
	return g.slot(r).state != state && (state != Reversed || !g.is(r, ability.NoReverse))
}

// setState reports whether the character was turned.
func (g *Game) setState(r ref, state State) bool {
	if !g.canTurn(r, state) {
		return false
	}
	g.slot(r).state = state
	if state == Reversed {
		g.raise(ability.BecomesReversed, r)
		if winner := g.battleOpponent(r); winner.id != None {
			g.raise(ability.OpponentReversed, winner)
		}
	}
	return true
}

// slotsFor lists the slots that a place allows.
func (g *Game) slotsFor(sc *scope, owner int, to *ability.Place) (slots []int) {
	origin := sc.origin
	if to.Previous {
		origin = sc.subjectOrigin
	}
	for at := range Slots {
		r := g.onStage(owner, at)
		allowed := to.Slots.Has(at) || to.Slots == 0 && origin.zone == ability.Stage && at == int(origin.at)
		if allowed && (!to.Open || r.id == None) && (!to.Faced || g.opposite(r).id != None) {
			slots = append(slots, at)
		}
	}
	return slots
}
