package main

import (
	"context"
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

func (a *app) printAnswerJSON(ctx context.Context, answer answer) error {
	summary := summaryJSON{Count: answer.Count, BaseCount: answer.BaseCount, Files: answer.files}
	if !answer.Empty() {
		summary.Cheapest, summary.CheapestBuild = &answer.Cheapest, &answer.cheapestBuild
	}
	return printJSONList(a, summary, "decks", func(yield func(deckJSON, error) bool) {
		for deck, err := range answer.listing.Decks(ctx, answer.Result) {
			if err != nil {
				yield(deckJSON{}, err)
				return
			}
			if !yield(newDeckJSON(answer, &deck), nil) {
				return
			}
		}
	})
}

func newDeckJSON(answer answer, deck *solver.Deck) deckJSON {
	build := deck.Build()
	out := deckJSON{
		Fillers: []fillerJSON{},
		Base:    deck.Base, MinCost: deck.MinCost, MaxCost: deck.MaxCost, OverCap: answer.Query().OverCap(build.Cost),
		Build: newBuildJSON(build, solver.Rate(answer.Set(), build.Cards).Levels()),
	}
	for _, carrier := range deck.Carriers {
		out.Carriers = append(out.Carriers, carrierJSON{carrier.Skill.Nickname, carrier.Name, carrier.Rarity, carrier.Level})
	}
	for _, filler := range deck.Fillers {
		out.Fillers = append(out.Fillers, fillerJSON{filler.Rarity, answer.Set().Names(filler.Affiliations)})
	}
	return out
}
