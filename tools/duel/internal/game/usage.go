package game

import (
	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// Usage holds the lines of each card that have done something in some games.
// A continuous line counts once it changes a stat that the rules or a player ask for.
type Usage [256]ability.Lines

// Track has the game add to a usage. What a search only tries out is not added.
func (g *Game) Track(usage *Usage) { g.usage = usage }

func (g *Game) markUsed(id ID, line ability.Lines) {
	if g.usage != nil {
		g.usage[id] |= line
	}
}

// Add adds the usage of other games at the same table.
func (u *Usage) Add(other *Usage) {
	for id := range u {
		u[id] |= other[id]
	}
}

// Unused returns the lines of a card that none of a player's copies has used.
func (u *Usage) Unused(table *Table, player int, c *card.Card) (texts []string) {
	var used ability.Lines
	for _, id := range table.decks[player].all() {
		if table.cards[id] == c {
			used |= u[id]
		}
	}
	for i, text := range c.Lines {
		if used>>i&1 == 0 {
			texts = append(texts, text)
		}
	}
	return texts
}
