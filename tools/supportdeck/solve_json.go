package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/big"

	"supportdeck/solver"
)

type summaryJSON struct {
	Count         *big.Int      `json:"count"`
	BaseCount     *big.Int      `json:"base_count"`
	Cheapest      *int          `json:"cheapest"`
	CheapestBuild *int          `json:"cheapest_build"`
	Files         []writtenFile `json:"files,omitempty"`
}

type deckJSON struct {
	Carriers []carrierJSON `json:"carriers"`
	Fillers  []fillerJSON  `json:"fillers"`
	Base     bool          `json:"base"`
	MinCost  int           `json:"min_cost"`
	MaxCost  int           `json:"max_cost"`
	OverCap  bool          `json:"over_cap"`
	Build    buildJSON     `json:"build"`
}

type carrierJSON struct {
	Skill  string `json:"skill"`
	Name   string `json:"name"`
	Rarity int    `json:"rarity"`
	Level  int    `json:"level"`
}

type fillerJSON struct {
	Rarity       int      `json:"rarity"`
	Affiliations []string `json:"affiliations"`
}

type buildJSON struct {
	Cost   int            `json:"cost"`
	Cards  []cardJSON     `json:"cards"`
	Levels map[string]int `json:"levels"`
}

type cardJSON struct {
	Name   string `json:"name"`
	Rarity int    `json:"rarity"`
	State  string `json:"state"`
}

// printAnswerJSON streams the decks, one a line, so that no limit is too large for memory.
func (a *app) printAnswerJSON(ctx context.Context, answer answer) error {
	summary := summaryJSON{Count: answer.Count, BaseCount: answer.BaseCount, Files: answer.files}
	if !answer.Empty() {
		summary.Cheapest, summary.CheapestBuild = &answer.Cheapest, &answer.cheapestBuild
	}
	opening, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.out, "%s,\"decks\":[\n", bytes.TrimSuffix(opening, []byte("}")))
	separator := " "
	for deck, err := range answer.listing.Decks(ctx, answer.Result) {
		if err != nil {
			return err
		}
		fmt.Fprint(a.out, separator)
		if err := a.printJSON(newDeckJSON(answer, &deck)); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprintln(a.out, "]}")
	return nil
}

func newDeckJSON(answer answer, deck *solver.Deck) deckJSON {
	build := deck.Build()
	out := deckJSON{
		Fillers: []fillerJSON{},
		Base:    deck.Base, MinCost: deck.MinCost, MaxCost: deck.MaxCost, OverCap: answer.Query().OverCap(build.Cost),
		Build: buildJSON{Cost: build.Cost, Levels: levelsJSON(solver.Rate(answer.Set(), build.Cards))},
	}
	for _, carrier := range deck.Carriers {
		out.Carriers = append(out.Carriers, carrierJSON{carrier.Skill.Nickname, carrier.Name, carrier.Rarity, carrier.Level})
	}
	for _, filler := range deck.Fillers {
		out.Fillers = append(out.Fillers, fillerJSON{filler.Rarity, answer.Set().Names(filler.Affiliations)})
	}
	for _, card := range build.Cards {
		out.Build.Cards = append(out.Build.Cards, cardJSON{card.Name, card.Rarity, card.State.String()})
	}
	return out
}

func levelsJSON(rating solver.Rating) map[string]int {
	levels := map[string]int{}
	for _, rated := range rating.Skills {
		levels[rated.Skill.Nickname] = rated.Level
	}
	return levels
}
