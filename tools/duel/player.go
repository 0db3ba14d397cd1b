package duel

import (
	"cmp"
	"fmt"
	"strings"

	"supportdeck/tools/duel/internal/game"
)

// A Player is a way to play. The zero value is [Greedy].
type Player string

// The players.
const (
	// Greedy follows the eleven rules of Sutjiadi (2010).
	Greedy Player = "greedy"
	// Random picks uniformly among the distinct legal actions.
	Random Player = "random"
	// MonteCarlo tries each action on deals of the unseen cards, and leaves greedy's only for a clear gain.
	MonteCarlo Player = "mc"
)

// The limits of a match, and the number of deals that [MonteCarlo] tries unless told.
const (
	MaxGames        = 10_000_000
	MaxRollouts     = 1024
	MaxThreads      = 256
	DefaultRollouts = 64
)

var strategies = map[Player]game.Strategy{Greedy: game.Greedy, Random: game.Random, MonteCarlo: game.MonteCarlo}

// ParsePlayer reads a player's name in any letter case.
func ParsePlayer(text string) (Player, error) {
	player := Player(strings.ToLower(strings.TrimSpace(text)))
	if _, known := strategies[player]; !known {
		return "", fmt.Errorf("a player is %s, %s or %s, not %.40q", Greedy, Random, MonteCarlo, text)
	}
	return player, nil
}

func (p Player) engine(rollouts int) (game.Player, error) {
	if rollouts < 0 || rollouts > MaxRollouts {
		return game.Player{}, fmt.Errorf("the rollouts must be from 1 to %d, not %d", MaxRollouts, rollouts)
	}
	player, err := ParsePlayer(string(cmp.Or(p, Greedy)))
	return game.Player{Strategy: strategies[player], Rollouts: cmp.Or(rollouts, DefaultRollouts)}, err
}
