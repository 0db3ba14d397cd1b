package main

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

type nextFlags struct {
	planFlags
	limit int
}

func (f *nextFlags) addTo(command *cobra.Command) {
	command.Args, command.PreRunE = cobra.NoArgs, checkChoosing(&f.limit)
	f.query = addWeighedQueryFlags(command)
	f.addPrices(command)
	command.Flags().Var(newDecimal(&f.limit, solver.DefaultUpgrades), "limit", "find the first `N` upgrades")
}

func (a *app) nextCommand() *cobra.Command {
	var f nextFlags
	command := &cobra.Command{
		Use:   "next [--want WEIGHTS | --preset NAME] [--prices PRICES] [flags]",
		Short: "Find how your best deck can get better",
		Long: `Find how your best deck can get better.

An upgrade is the highest score that some effort allows, with the steps to it. Each
starts from today's collection. Then come the single cards that would raise your
score, and what more cap would buy. Without a collection you own nothing.`,
		Example: `  supportdeck next --collection mine.csv --max-cost 60`,
		RunE:    action(func(ctx context.Context, _ []string) error { return a.next(ctx, &f) }),
	}
	f.addTo(command)
	return command
}

func (a *app) next(ctx context.Context, f *nextFlags) error {
	defer debug.SetGCPercent(debug.SetGCPercent(planGCPercent))
	set, q, prices, err := a.loadPlanQuery(ctx, &f.planFlags)
	if err != nil {
		return err
	}
	progress := a.showProgress("Searching")
	growth, err := solver.Next(ctx, set, q, prices, f.limit, progress.option())
	progress.end()
	switch {
	case err != nil:
		return err
	case a.format == jsonFormat:
		return a.printJSON(newNextJSON(growth))
	}
	return a.printGrowth(set, growth)
}

// mostLuckyCards keeps the table short. JSON has them all.
const mostLuckyCards = 20

func (a *app) printGrowth(set *dataset.Set, growth *solver.Growth) error {
	var now *solver.RatedBuild
	if growth.Now == nil {
		fmt.Fprintln(a.out, "Now: no deck.")
	} else {
		now = &growth.Now.RatedBuild
		if err := a.printBuild(set, fmt.Sprintf("Now: score %s, cost %d", scoreText(growth.Now.Score), now.Cost), *now); err != nil {
			return err
		}
	}
	if len(growth.Upgrades) == 0 {
		fmt.Fprintln(a.out, "\nNo cards would raise the score under this query.")
	}
	for i, upgrade := range growth.Upgrades {
		heading := fmt.Sprintf("\nUpgrade %d. Effort %d, score %s, cost %d", i+1, upgrade.Effort, scoreText(upgrade.Score), upgrade.Cost)
		if err := a.printPlan(set, heading, &upgrade.PlannedDeck); err != nil {
			return err
		}
	}
	var cards, caps [][]string
	for _, card := range growth.Cards[:min(len(growth.Cards), mostLuckyCards)] {
		cards = append(cards, []string{card.Card.String(), "score " + scoreText(card.Score), card.ChangesFrom(now)})
	}
	if more := len(growth.Cards) - len(cards); more > 0 {
		cards = append(cards, []string{fmt.Sprintf("and %d more, which JSON lists", more)})
	}
	for _, rise := range growth.Caps {
		at := fmt.Sprintf("Cap %d, or formation CAP %d", rise.Cap, rise.Cap*dataset.FormationShare)
		caps = append(caps, []string{at, "score " + scoreText(rise.Score), rise.ChangesFrom(now)})
	}
	if len(cards)+len(caps) > 0 {
		fmt.Fprintln(a.out)
	}
	return a.printSections(section{"One more copy of any of these raises the score", cards}, section{"What more cap buys", caps})
}

type nextJSON struct {
	Now      *bestDeckJSON   `json:"now"`
	Upgrades []upgradeJSON   `json:"upgrades"`
	Cards    []luckyCardJSON `json:"cards"`
	Caps     []capRiseJSON   `json:"caps"`
}

type upgradeJSON struct {
	Score float64 `json:"score"`
	*planJSON
}

type luckyCardJSON struct {
	Name   string         `json:"name"`
	Rarity int            `json:"rarity"`
	Score  float64        `json:"score"`
	Levels map[string]int `json:"levels"`
}

type capRiseJSON struct {
	Cap int `json:"cap"`
	bestDeckJSON
}

func newNextJSON(growth *solver.Growth) nextJSON {
	out := nextJSON{Upgrades: []upgradeJSON{}, Cards: []luckyCardJSON{}, Caps: []capRiseJSON{}}
	if growth.Now != nil {
		out.Now = new(newBestDeckJSON(*growth.Now))
	}
	for _, upgrade := range growth.Upgrades {
		out.Upgrades = append(out.Upgrades, upgradeJSON{upgrade.Score, newPlanJSON(&upgrade.PlannedDeck)})
	}
	for _, card := range growth.Cards {
		out.Cards = append(out.Cards, luckyCardJSON{card.Card.Name, card.Card.Rarity, card.Score, goalsJSON(card.Levels)})
	}
	for _, rise := range growth.Caps {
		out.Caps = append(out.Caps, capRiseJSON{rise.Cap, newBestDeckJSON(rise.BestDeck)})
	}
	return out
}
