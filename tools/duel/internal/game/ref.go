package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// A ref points at one card where it lies. With no zone, it stands for a player, or for a card that has moved on.
type ref struct {
	player uint8
	zone   ability.Zone
	id     ID
	// at is the slot of a character or a marker, and else 0.
	at uint8
}

func playerRef(player int) ref { return ref{player: uint8(player)} }

func inHand(player int, id ID) ref { return ref{player: uint8(player), zone: ability.Hand, id: id} }

// onStage has the ID None if the slot is empty.
func (g *Game) onStage(player, at int) ref {
	return ref{uint8(player), ability.Stage, g.sides[player].stage[at].card, uint8(at)}
}

// opposite has the ID None unless a character faces this one.
func (g *Game) opposite(r ref) ref {
	if r.zone != ability.Stage || r.at >= FrontSlots {
		return ref{}
	}
	return g.onStage(1-int(r.player), facing(int(r.at)))
}

// battleOpponent has the ID None unless the character is in a battle.
func (g *Game) battleOpponent(r ref) ref {
	front := g.attack.slot
	if int(r.player) != g.active {
		front = facing(front)
	}
	if !g.attack.battle || int(r.at) != front {
		return ref{}
	}
	return g.opposite(r)
}

func (g *Game) slot(r ref) *slot { return &g.sides[r.player].stage[r.at] }

// pile returns the pile that holds a card which is not a character on the stage.
func (g *Game) pile(r ref) *pile {
	s := &g.sides[r.player]
	switch r.zone {
	case ability.Hand:
		return &s.hand
	case ability.Deck:
		return &s.deck
	case ability.Stock:
		return &s.stock
	case ability.Clock:
		return &s.clock
	case ability.LevelZone:
		return &s.level
	case ability.Waiting:
		return &s.waiting
	case ability.Memory:
		return &s.memory
	case ability.ClimaxArea:
		return &s.climax
	case ability.Markers:
		return &s.markers[r.at]
	}
	return &s.resolution
}

// isPresent reports whether the card is still where the ref points.
func (g *Game) isPresent(r ref) bool {
	switch r.zone {
	case ability.Nowhere:
		return false
	case ability.Stage:
		return g.isOnStage(r)
	}
	return slices.Contains(g.pile(r).all(), r.id)
}

func (g *Game) isOnStage(r ref) bool {
	return r.zone == ability.Stage && r.id != None && g.slot(r).card == r.id
}

func idsOf(refs []ref) []ID {
	ids := make([]ID, len(refs))
	for i, r := range refs {
		ids[i] = r.id
	}
	return ids
}
