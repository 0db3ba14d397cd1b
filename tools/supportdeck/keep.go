package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func (a *app) keepCommand() *cobra.Command {
	var f nextFlags
	command := &cobra.Command{
		Use:   "keep --collection FILE [flags]",
		Short: "Sort your cards into those that support decks need, and the spare ones",
		Long: `Sort your cards into those that support decks need, and the spare ones.

It keeps the copies that every deck of your atlas needs, and one of each carrier. It
then sets aside those that the upgrades of "next" use, and the base copies that would
evolve them all. Copies in use are left out. A cap narrows the atlas, so leave it out
to keep what a higher cap will need.`,
		Example: `  supportdeck keep --collection mine.csv`,
		RunE:    action(func(ctx context.Context, _ []string) error { return a.keep(ctx, &f) }),
	}
	f.addTo(command)
	cobra.CheckErr(command.MarkFlagRequired("collection"))
	return command
}

type keepJSON struct {
	Keep        []copiesJSON `json:"keep"`
	ForUpgrades []copiesJSON `json:"for_upgrades"`
	ToEvolve    []copiesJSON `json:"to_evolve"`
	Spare       []copiesJSON `json:"spare"`
	Note        string       `json:"note"`
}

type copiesJSON struct {
	cardJSON
	Copies int `json:"copies"`
}

func newCopiesJSON(holdings []dataset.Holding) []copiesJSON {
	out := make([]copiesJSON, len(holdings))
	for i, held := range holdings {
		out[i] = copiesJSON{cardJSON{held.Name, held.Rarity, held.State.String()}, held.Copies}
	}
	return out
}

const spareNote = "No support deck or listed upgrade needs the spare copies today. That says nothing of their worth in a formation."

func (a *app) keep(ctx context.Context, f *nextFlags) error {
	set, q, prices, err := a.loadPlanQuery(ctx, &f.planFlags)
	if err != nil {
		return err
	}
	progress := a.showProgress("Sorting")
	sorted, err := solver.Keep(ctx, set, q, solver.Need{Upgrades: q, Prices: prices, Limit: f.limit}, progress.option())
	progress.end()
	switch {
	case err != nil:
		return err
	case a.format == jsonFormat:
		return a.printJSON(keepJSON{
			newCopiesJSON(sorted.Keep), newCopiesJSON(sorted.ForUpgrades), newCopiesJSON(sorted.ToEvolve), newCopiesJSON(sorted.Spare), spareNote,
		})
	}
	err = a.printSections(
		copiesSection("Keep for your support decks", sorted.Keep),
		copiesSection("Keep for upgrades", sorted.ForUpgrades),
		copiesSection("Keep to evolve those", sorted.ToEvolve),
		copiesSection("Spare", sorted.Spare))
	fmt.Fprintln(a.out, "\n"+spareNote)
	return err
}

func copiesSection(title string, holdings []dataset.Holding) section {
	var rows [][]string
	copies := 0
	for _, held := range holdings {
		rows = append(rows, []string{held.String(), held.State.String(), strconv.Itoa(held.Copies)})
		copies += held.Copies
	}
	return section{fmt.Sprintf("%s (%d)", title, copies), rows}
}
