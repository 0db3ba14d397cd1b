package game

import (
	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

func (g *Game) coloursIn(zone *pile) (colours card.Colours) {
	for _, id := range zone.all() {
		colours |= g.Card(id).Colour
	}
	return colours
}

// means is what a player has to play cards with.
type means struct {
	level, stock int
	colours      card.Colours
}

func (g *Game) means(s *side) means {
	return means{s.level.count(), s.stock.count(), g.coloursIn(&s.clock) | g.coloursIn(&s.level)}
}

func (m means) meetsLevelAndColour(c *card.Card) bool {
	return c.Level <= m.level && (c.Colour&m.colours != 0 || c.Type != card.Climax && c.Level == 0)
}

// canPlay reports whether the decider may play a hand card as a card of a type.
func (g *Game) canPlay(m means, id ID, kind card.Type) bool {
	c := g.Card(id)
	if c.Type != kind || c.Cost > m.stock || c.Unplayable {
		return false
	}
	player := g.Decider()
	if kind == card.Event && g.barred(player, ability.NoOwnEvents, ability.NoOpponentsEvents) {
		return false
	}
	if !g.table.worksInHand[id] {
		return m.meetsLevelAndColour(c)
	}
	held := ref{player: uint8(player), zone: ability.Hand, id: id}
	coloured := c.Colour&m.colours != 0 || kind != card.Climax && g.level(held) == 0 || g.is(held, ability.NoColourNeeded)
	return g.level(held) <= m.level && coloured && !g.is(held, ability.NoPlay)
}

func (g *Game) canBackUp(m means, c *card.Card) bool {
	return c.Backup.Power > 0 && c.Backup.Level <= m.level && c.Backup.Cost <= m.stock &&
		!g.barred(g.Decider(), ability.NoOwnBackups, ability.NoOpponentsBackups)
}
