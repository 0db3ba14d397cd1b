package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// An audit takes an ability's steps one by one, whatever their conditions, and compares
// where each card lies before and after. It keeps its own record of the cards that
// were seen and chosen, by their IDs alone.
type audit struct {
	*testing.T
	g            *Game
	sc           scope
	seen, chosen []ID
	// taken are the seen cards that are not "the rest".
	taken []ID
	moves int
	// interrupted is set once a refresh or a level-up has moved cards that no step names.
	interrupted bool
}

// auditCard audits each ability at a few positions, and returns the number of moves checked.
func auditCard(t *testing.T, table *Table, c *card.Card) (moves int) {
	t.Helper()
	for _, a := range withGranted(c.Abilities) {
		for index := range sweepPositions {
			g, this := positionWith(table, c, index)
			if this.id == None {
				continue
			}
			g.sides[this.player].careless = index%2 == 1
			check := audit{T: t, g: g, sc: g.newScope(a, this)}
			check.sc.foe, check.sc.subject = g.onStage(1-g.active, 1), g.onStage(g.active, 0)
			check.sc.subjectOrigin = check.sc.subject
			check.steps(a.Cost)
			check.seen, check.sc.seen = nil, nil
			check.steps(a.Steps)
			moves += check.moves
		}
	}
	return moves
}

// withGranted lists the abilities that take steps, and those that any of them grants.
func withGranted(abilities []ability.Ability) (all []*ability.Ability) {
	var addGranted func(steps []ability.Step)
	addGranted = func(steps []ability.Step) {
		for _, s := range steps {
			addGranted(s.Steps)
			for _, m := range s.Modifiers {
				if m.Grant != nil {
					all = append(all, withGranted([]ability.Ability{*m.Grant})...)
				}
			}
		}
	}
	for i := range abilities {
		if abilities[i].Kind != ability.Continuous {
			all = append(all, &abilities[i])
		}
		addGranted(abilities[i].Steps)
	}
	return all
}

// positionWith plays a few turns, and then puts a copy of the card where it is played.
func positionWith(table *Table, c *card.Card, index int) (*Game, ref) {
	g := New(table, 2, index, nil)
	for !g.isOver() && (g.turn < 4+index || g.phase != MainPhase) {
		action, _ := g.greedy()
		g.apply(action)
	}
	g.log = &Log{Turns: []Turn{{}}}
	places := g.places()
	for _, id := range table.decks[g.active].all() {
		switch r := places[id]; {
		case g.Card(id) != c || g.isOver() || r.zone == ability.Deck && g.pile(r).count() == 1:
		case c.Type != card.Character:
			return &g, g.move(r, ability.Place{Zone: ability.Resolution})
		case r.zone == ability.Stage:
			return &g, r
		default:
			return &g, g.enter(g.leave(r), 1, Standing)
		}
	}
	return &g, ref{}
}

// places returns where each card lies, by its ID.
func (g *Game) places() (places [256]ref) {
	for player := range uint8(2) {
		var piles []ref
		for zone := ability.Hand; zone < ability.Markers; zone++ {
			piles = append(piles, ref{player: player, zone: zone})
		}
		for at := range uint8(Slots) {
			piles = append(piles, ref{player: player, zone: ability.Markers, at: at})
			character := g.onStage(int(player), int(at))
			places[character.id] = character
		}
		for _, r := range piles {
			for _, r.id = range g.pile(r).all() {
				places[r.id] = r
			}
		}
	}
	places[None] = ref{}
	return places
}

func (a *audit) steps(steps []ability.Step) {
	for i := range steps {
		switch s := &steps[i]; {
		case a.interrupted || s.Op == ability.PayCost:
		case s.Op == ability.OneOf:
			option := a.g.choices.below(len(s.Steps))
			a.steps(s.Steps[option : option+1])
		case s.Steps != nil:
			a.steps(s.Steps)
		default:
			a.step(steps[i:])
		}
	}
}

func (a *audit) step(steps []ability.Step) {
	s, before := &steps[0], a.g.places()
	named, most := a.named(&s.Cards, &before)
	events := &a.g.log.Turns[0].Events
	told := len(*events)
	a.g.step(&a.sc, steps)
	story := strings.Join((*events)[told:], "\n")
	a.interrupted = a.g.isOver() || strings.Contains(story, " refreshes, ") || strings.Contains(story, " levels up ")
	if a.interrupted {
		return
	}
	after := a.g.places()
	var moved []ID
	for id := range after {
		if after[id] != before[id] {
			moved = append(moved, ID(id))
		}
	}
	fault := ""
	switch s.Op {
	case ability.Move:
		fault = a.moveFault(s, named, most, moved, &before, &after)
	case ability.Damage:
	default:
		if moved != nil {
			fault = "a step that is no move moves " + a.g.names(moved)
		}
	}
	fault += a.remember(s, named, most, moved)
	if fault != "" {
		a.Errorf("%s\n%s\n%s", a.sc.ability.Text, fault, strings.Join(*events, "\n"))
	}
}

// named returns the cards that a step may act on, and how many of them at most.
func (a *audit) named(c *ability.Cards, places *[256]ref) (ids []ID, most int) {
	switch c.From {
	case ability.InZone:
		zone := a.sc.zone(c)
		ids = idsOf(a.g.appendZone(nil, &a.sc, zone))
	case ability.Seen:
		ids = slices.Clone(a.seen)
	case ability.Chosen:
		ids = slices.Clone(a.chosen)
	case ability.Rest:
		ids = slices.DeleteFunc(slices.Clone(a.seen), func(id ID) bool { return slices.Contains(a.taken, id) })
	default:
		ids = []ID{a.g.single(&a.sc, c.From).id}
	}
	ids = slices.DeleteFunc(ids, func(id ID) bool { return id == None || !a.g.passes(&a.sc, c.Filter, places[id]) })
	if c.Pick == ability.All || c.Pick == ability.InAnyOrder {
		return ids, len(ids)
	}
	most = min(max(a.g.amount(&a.sc, &c.Count), 0), len(ids))
	switch c.Pick {
	case ability.Top:
		slices.Reverse(ids)
		return ids[:most], most
	case ability.Bottom:
		return ids[:most], most
	}
	return ids, most
}

func (a *audit) moveFault(s *ability.Step, named []ID, most int, moved []ID, before, after *[256]ref) string {
	for _, id := range moved {
		// A character takes its markers along or drops them, and pushes out the one in its new slot.
		aside := before[id].zone == ability.Markers || s.To.Zone == ability.Stage && before[id].zone == ability.Stage && after[id].zone == ability.Waiting
		if !aside && (!slices.Contains(named, id) || after[id].zone != s.To.Zone) {
			return fmt.Sprintf("%s goes astray, to %s", a.g.names([]ID{id}), whereabouts(after[id]))
		}
		if after[id].player != before[id].player {
			return a.g.names([]ID{id}) + " changes sides"
		}
	}
	arrived := slices.DeleteFunc(slices.Clone(named), func(id ID) bool { return after[id].zone != s.To.Zone })
	a.moves += len(arrived)
	// The stage may have no room, a marker no host, and an opposing character may be out of reach.
	mayFallShort := s.Cards.UpTo || s.To.Zone == ability.Stage || s.To.Zone == ability.Markers || s.Cards.Pick == ability.ByChoice && s.Cards.Opponent
	newcomers := slices.DeleteFunc(slices.Clone(arrived), func(id ID) bool { return !slices.Contains(moved, id) })
	switch {
	case len(newcomers) > most || len(arrived) < most && !mayFallShort:
		return fmt.Sprintf("%d cards arrive, not %d", len(arrived), most)
	case s.To.Zone != ability.Deck || s.Cards.UpTo || s.Cards.Pick == ability.ByChoice:
		return ""
	}
	for _, id := range arrived {
		deck := a.g.pile(after[id]).all()
		depth := slices.Index(deck, id)
		if !s.To.Bottom {
			depth = len(deck) - 1 - depth
		}
		if depth >= len(arrived) {
			return a.g.names([]ID{id}) + " is not at its end of the deck"
		}
	}
	return ""
}

// remember takes up the player's choice, and returns what is wrong with it.
func (a *audit) remember(s *ability.Step, named []ID, most int, moved []ID) (fault string) {
	picked := moved
	switch {
	case s.Shows():
		picked = idsOf(a.sc.seen)
		a.seen, a.taken = picked, nil
	case s.Op == ability.Choose:
		picked = idsOf(a.sc.chosen)
		a.chosen = picked
	}
	if s.Cards.From == ability.Seen && s.Cards.Pick == ability.ByChoice {
		a.taken = picked
	}
	isStranger := func(id ID) bool { return !slices.Contains(named, id) }
	if (s.Shows() || s.Op == ability.Choose) && (len(picked) > most || slices.ContainsFunc(picked, isStranger)) {
		return "the step picks " + a.g.names(picked)
	}
	return ""
}
