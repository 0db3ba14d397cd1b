package game

import (
	"cmp"
	"fmt"
	"strings"

	"supportdeck/tools/duel/internal/card"
)

// A Log is a game in words.
type Log struct {
	Turns []Turn
	// heading names the ability under way. It is written only once that does something.
	heading string
}

// A Turn is what happened in one. Turn 0 is the setup.
type Turn struct {
	Number, Player int
	Events         []string
}

var playerNames = [2]string{"A", "B"}

func (l *Log) add(event string) {
	last := &l.Turns[len(l.Turns)-1]
	if l.heading != "" {
		last.Events = append(last.Events, l.heading)
		l.heading = ""
	}
	last.Events = append(last.Events, event)
}

func (g *Game) logTurn() {
	if g.log != nil {
		g.log.Turns = append(g.log.Turns, Turn{Number: g.turn, Player: g.active})
	}
}

// note is small enough to inline, so an unlogged game pays only for the test.
func (g *Game) note(player int, does string, cards ...ID) {
	if g.log != nil {
		g.writeNote(player, does, cards)
	}
}

func (g *Game) writeNote(player int, does string, cards []ID) {
	g.log.add(strings.TrimSpace(playerNames[player] + " " + does + " " + g.names(cards)))
}

func (g *Game) names(cards []ID) string {
	names := make([]string, len(cards))
	for i, id := range cards {
		names[i] = "[" + g.Card(id).Name + "]"
	}
	return strings.Join(names, ", ")
}

func (g *Game) logTrigger(id ID) {
	if g.log == nil {
		return
	}
	text, rule := "triggers "+g.names([]ID{id}), ""
	for _, icon := range g.Card(id).Icons {
		text += " " + string(icon)
		if icon != card.Soul && icon != card.Shot && !g.sides[g.active].careless {
			rule = fmt.Sprintf(" (rule %d)", ruleTrigger)
		}
	}
	g.note(g.active, text+rule)
}

func (g *Game) logDamage(player, amount int, cancelled bool) {
	switch {
	case g.log == nil:
	case cancelled:
		g.note(player, fmt.Sprintf("cancels %d damage", amount))
	default:
		g.note(player, fmt.Sprintf("takes %d damage: clock %d", amount, g.sides[player].clock.count()))
	}
}

func (g *Game) logBattle(attacking, defending int, reversed []ID) {
	if g.log != nil {
		g.log.add(fmt.Sprintf("Battle: %d against %d reverses %s", attacking, defending, cmp.Or(g.names(reversed), "nobody")))
	}
}

func (g *Game) logStandings() {
	if g.log == nil {
		return
	}
	for player := range g.sides {
		s := &g.sides[player]
		g.note(player, fmt.Sprintf("has level %d, clock %d, hand %d, stock %d, deck %d", s.level.size, s.clock.size, s.hand.size, s.stock.size, s.deck.size))
	}
}

func (g *Game) logEnd() {
	if g.log == nil {
		return
	}
	g.logStandings()
	switch {
	case g.Won(0):
		g.note(0, "wins")
	case g.Won(1):
		g.note(1, "wins")
	default:
		g.log.add("The game is a draw")
	}
}

func (g *Game) logDecision(decision Decision) {
	// Ending these phases is routine, unless a search chose it.
	routine := decision.Kind == Pass && decision.Better == 0 && g.phase >= MainPhase && g.phase <= CounterPhase
	if g.log == nil || routine {
		return
	}
	text := g.Describe(decision.Action)
	if decision.Rule > 0 {
		text += fmt.Sprintf(" (rule %d)", decision.Rule)
	} else if decision.Better > 0 {
		text += fmt.Sprintf(" (search: better on %d deals, worse on %d)", decision.Better, decision.Worse)
	}
	g.log.add(text)
}

// Subjects returns the cards that an action names, and its slots, counted from 1.
// An attack or an act names its character. An encore names only what it discards.
func (g *Game) Subjects(action Action) (cards []ID, slots []int) {
	s := &g.sides[g.Decider()]
	if action.Card != None {
		cards = []ID{action.Card}
	}
	slots = []int{int(action.Slot) + 1}
	switch action.Kind {
	case Mulligan:
		for i, id := range s.hand.all() {
			if action.Discards>>i&1 != 0 {
				cards = append(cards, id)
			}
		}
		return cards, nil
	case Pass, Clock, Event:
		return cards, nil
	case Climax:
		if !g.aims(s, action.Card, action.Slot) {
			return cards, nil
		}
	case Swap:
		return nil, append(slots, int(action.Other)+1)
	case Frontal, Side, Direct, Act:
		return []ID{s.stage[action.Slot].card}, slots
	}
	return cards, slots
}

// Describe puts into words an action that is about to be taken.
func (g *Game) Describe(action Action) string {
	return playerNames[g.Decider()] + " " + g.predicate(action)
}

func (g *Game) predicate(action Action) string {
	cards, slots := g.Subjects(action)
	named, occupant := g.names(cards), g.sides[g.Decider()].stage[action.Slot].card
	switch action.Kind {
	case Pass:
		return [...]string{
			"keeps the hand", "does not clock", "ends the main phase", "plays no climax",
			"ends the attacks", "uses no Backup", "lets the reversed characters go",
		}[g.phase]
	case Mulligan:
		return "redraws " + named
	case Clock:
		return "clocks " + named
	case Play:
		if occupant != None {
			named += " over " + g.names([]ID{occupant})
		}
		return fmt.Sprintf("plays %s in slot %d", named, slots[0])
	case Event:
		return "plays the event " + named
	case Act:
		return fmt.Sprintf("uses %s in slot %d: %s", named, slots[0], strings.TrimSuffix(g.used(action).ability.Text, "."))
	case Swap:
		return fmt.Sprintf("swaps slots %d and %d", slots[0], slots[1])
	case Climax:
		if slots != nil {
			named += fmt.Sprintf(" on slot %d", slots[0])
		}
		return "plays the climax " + named
	case Backup:
		return fmt.Sprintf("backs up slot %d with %s", slots[0], named)
	case Encore:
		if action.Ability == 0 {
			named = "3 stock"
		} else if action.Card == None {
			named = "its Encore's cost"
		}
		return fmt.Sprintf("encores %s in slot %d for %s", g.names([]ID{occupant}), slots[0], named)
	}
	return fmt.Sprintf("makes a %s attack with %s from slot %d", action.Kind, named, slots[0])
}
