package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/card"
)

const maxBonus = 100_000

// A Position is a game as a player sees it. Cards are given by their codes.
type Position struct {
	Turn, Active, Swaps int
	Phase               Phase
	// Attacker is the slot whose attack may be countered, counted from 1.
	Attacker int
	Sides    [2]View
}

// A View is one player's part of a position.
type View struct {
	Hand, Clock, Level, Waiting, Memory []string
	HiddenHand, Stock                   int
	Climax                              string
	Stage                               [Slots]*Character
}

// A Character is a card on the stage.
type Character struct {
	Code    string
	State   State
	Bonus   Bonus
	Markers int
}

// Resume builds a game at a position, or says why the decks cannot produce it.
func Resume(table *Table, position Position, seed uint64) (Game, error) {
	g := Game{table: table, phase: position.Phase, turn: position.Turn, active: position.Active, starter: position.Active, swaps: position.Swaps}
	g.seed(seed, 0)
	for player, view := range position.Sides {
		if err := g.place(player, view); err != nil {
			return Game{}, fmt.Errorf("side %s: %w", strings.ToLower(playerNames[player]), err)
		}
	}
	if err := g.resumePhase(position); err != nil {
		return Game{}, err
	}
	if decider := g.Decider(); position.Sides[decider].HiddenHand > 0 {
		return Game{}, fmt.Errorf("side %s decides here, so its hand must be a list of codes", strings.ToLower(playerNames[decider]))
	}
	return g, nil
}

func (g *Game) resumePhase(position Position) error {
	s, opponent := &g.sides[g.active], &g.sides[1-g.active]
	reversed := g.anyReversed()
	switch {
	case g.turn > MaxTurns || g.turn < 0 || g.turn == 0 && g.phase != MulliganPhase:
		return fmt.Errorf("the turn must be from 1 to %d, not %d", MaxTurns, g.turn)
	case g.swaps < 0 || g.swaps > MaxSwaps:
		return fmt.Errorf("swaps must be from 0 to %d, not %d", MaxSwaps, g.swaps)
	case opponent.climax.count() > 0 || s.climax.count() > 0 && g.phase < AttackPhase:
		return errors.New("only the active side can have a climax in play, and only after its climax phase")
	case reversed && g.phase < AttackPhase && !g.table.reverses:
		return errors.New("nobody can be reversed before the attack phase")
	case !reversed && g.phase == EncorePhase:
		return errors.New("an encore needs a reversed character")
	}
	for _, character := range s.stage[:FrontSlots] {
		if character.state != Standing && g.phase >= AttackPhase {
			g.attacks++
		}
	}
	switch at := position.Attacker - 1; g.phase {
	case MulliganPhase:
		if g.turn > 1 || !s.isFresh() || !opponent.isFresh() || s.waiting.count() > 0 {
			return fmt.Errorf("a mulligan comes before turn 1, with hands of %d and nothing in play", OpeningHand)
		}
		g.turn = 0
		if opponent.waiting.count() > 0 {
			g.starter = 1 - g.active
		}
	case CounterPhase:
		if at < 0 || at >= FrontSlots || s.stage[at].card == None || opponent.stage[facing(at)].card == None {
			return errors.New("a counter needs an attacker: a front slot, 1 to 3, of the active side, whose character faces another")
		}
		s.stage[at].state = Rested
		g.attack, g.attacks = attack{slot: at, battle: true}, max(g.attacks, 1)
	}
	return nil
}

func (s *side) isFresh() bool {
	return s.hand.count() == OpeningHand && s.waiting.count() <= OpeningHand && s.hand.count()+s.waiting.count()+s.deck.count() == DeckSize
}

// place takes a view's cards out of the deck, and deals the hidden ones from the rest.
func (g *Game) place(player int, view View) error {
	s := &g.sides[player]
	s.deck = g.table.decks[player]
	for _, zone := range []struct {
		codes []string
		add   func(ID)
	}{{view.Hand, s.hand.insert}, {view.Clock, s.clock.push}, {view.Level, s.level.push}, {view.Waiting, s.waiting.push}, {view.Memory, s.memory.push}} {
		for _, code := range zone.codes {
			id, err := g.take(player, code)
			if err != nil {
				return err
			}
			zone.add(id)
		}
	}
	if view.Climax != "" {
		id, err := g.take(player, view.Climax)
		if err != nil {
			return err
		}
		if g.Card(id).Type != card.Climax {
			return fmt.Errorf("%s is not a climax", view.Climax)
		}
		s.climax.push(id)
	}
	var markers [Slots]int
	marked := 0
	for at, character := range view.Stage {
		if character == nil {
			continue
		}
		id, err := g.take(player, character.Code)
		switch bonus := character.Bonus; {
		case err != nil:
			return err
		case g.Card(id).Type != card.Character:
			return fmt.Errorf("%s in slot %d is not a character", character.Code, at+1)
		case max(bonus.Power, bonus.Soul) > maxBonus || min(bonus.Power, bonus.Soul) < -maxBonus:
			return fmt.Errorf("a bonus in slot %d passes the limit of %d", at+1, maxBonus)
		case character.Markers < 0 || character.Markers > DeckSize:
			return fmt.Errorf("the markers in slot %d must be from 0 to %d, not %d", at+1, DeckSize, character.Markers)
		}
		s.stage[at] = slot{card: id, state: character.State, bonus: character.Bonus}
		markers[at] = character.Markers
		marked += character.Markers
	}
	switch {
	case s.clock.count() >= FullClock:
		return fmt.Errorf("the clock holds at most %d cards", FullClock-1)
	case s.level.count() >= LosingLevel:
		return fmt.Errorf("the game is over at level %d", LosingLevel)
	case view.Stock < 0 || view.HiddenHand < 0:
		return errors.New("a count is negative")
	case view.Stock >= s.deck.count()-marked-view.HiddenHand:
		return fmt.Errorf("the zones leave none of the %d cards for the deck", DeckSize)
	}
	s.deck.shuffle(&g.shuffles)
	s.dealHidden(view.HiddenHand, view.Stock, markers)
	return nil
}

// take takes a copy of a card out of a player's deck.
func (g *Game) take(player int, code string) (ID, error) {
	list, deck := g.table.decks[player].all(), &g.sides[player].deck
	for _, spelling := range card.Spellings(code) {
		hasCode := func(id ID) bool { return strings.EqualFold(g.Card(id).Code, spelling) }
		if !slices.ContainsFunc(list, hasCode) {
			continue
		}
		at := slices.IndexFunc(deck.all(), hasCode)
		if at < 0 {
			return None, fmt.Errorf("there are more copies of %s than its deck has", code)
		}
		id := deck.cards[at]
		deck.remove(id)
		return id, nil
	}
	return None, fmt.Errorf("its deck has no card %.40q", code)
}
