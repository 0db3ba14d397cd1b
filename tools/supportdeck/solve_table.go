package main

import (
	"context"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"supportdeck/solver"
)

func (a *app) printAnswerTable(ctx context.Context, answer answer) error {
	if answer.Empty() {
		fmt.Fprintln(a.out, "No deck. For what would work, run `supportdeck advise` with the same query.")
	} else {
		fmt.Fprintf(a.out, "From cost %d%s: %s, %s needing no evolved card\n",
			answer.cheapestBuild, capNote(answer.Query(), answer.cheapestBuild), decksText(answer.Count), humanize.BigComma(answer.BaseCount))
	}
	for _, file := range answer.files {
		fmt.Fprintf(a.out, "Wrote %s (%s)\n", file.Path, decksText(big.NewInt(int64(file.Decks))))
	}
	number := 0
	for deck, err := range answer.listing.Decks(ctx, answer.Result) {
		if err != nil {
			return err
		}
		number++
		build := deck.Build()
		levels := solver.Rate(answer.Set(), build.Cards).Levels()
		fmt.Fprintf(a.out, "\n%d. Cost %d%s: %s\n", number, build.Cost, capNote(answer.Query(), build.Cost), activeSkillsText(levels))
		rows := cardRows(answer.Set(), build.Cards)
		for i, carrier := range deck.Carriers {
			rows[i] = append(rows[i], "carries "+carrier.Skill.Nickname)
		}
		if err := a.printCards(answer.Set(), rows, levels); err != nil {
			return err
		}
	}
	return nil
}

func capNote(q solver.Query, cost int) string {
	if q.OverCap(cost) {
		return fmt.Sprintf(" (over the cap of %d)", q.MaxCost)
	}
	return ""
}
