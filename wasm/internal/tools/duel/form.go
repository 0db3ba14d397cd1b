package duel

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/web/ui"
)

// A side is one of the two that play.
type side int

const (
	sideA side = iota
	sideB
)

// A numberField is named by its key in the stored form.
type numberField string

const (
	gamesField  numberField = "games"
	seedField   numberField = "seed"
	replayField numberField = "replay"
)

var players = []duel.Player{duel.Greedy, duel.Random, duel.MonteCarlo}

type form struct {
	// Players are by side.
	Players [2]duel.Player `json:"players"`
	// Numbers are as typed.
	Numbers map[numberField]string `json:"numbers"`
}

func blankForm() form {
	return form{
		Players: [2]duel.Player{duel.Greedy, duel.Greedy},
		Numbers: map[numberField]string{gamesField: "1000", seedField: "1", replayField: "0"},
	}
}

// Valid implements tools.Form.
func (f form) Valid() bool {
	return f.Numbers != nil && slices.Contains(players, f.Players[sideA]) && slices.Contains(players, f.Players[sideB])
}

// read returns the match that the form asks for, and what is wrong with any field.
func (f form) read() (matchSettings, map[numberField]error) {
	faults := map[numberField]error{}
	number := func(field numberField) (int64, error) {
		return strconv.ParseInt(strings.TrimSpace(f.Numbers[field]), 10, 64)
	}
	games, err := number(gamesField)
	if err != nil || games < 1 || games > duel.MaxGames {
		faults[gamesField] = fmt.Errorf("games must be a whole number from 1 to %s, in digits only", ui.Thousands(duel.MaxGames))
		games = duel.MaxGames
	}
	seed, err := number(seedField)
	if err != nil {
		faults[seedField] = errors.New("seed must be a whole number, in digits only")
	}
	replay, err := number(replayField)
	if err != nil || replay < 0 || replay >= games {
		faults[replayField] = fmt.Errorf("replay game must be a whole number from 0 to %s, in digits only", ui.Thousands(int(games)-1))
	}
	return matchSettings{Players: f.Players, Games: int(games), Seed: seed, Replay: int(replay)}, faults
}
