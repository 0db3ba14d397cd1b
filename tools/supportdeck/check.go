package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check CARD[@STATE]...",
		Short:   "Rate a deck of named cards",
		Example: `  supportdeck check "2* Shmi Skywalker@base" "5* Darth Vader@emax"`,
		Args:    cobra.MinimumNArgs(1),
		RunE:    action(func(_ context.Context, args []string) error { return a.check(args) }),
	}
}

func (a *app) check(args []string) error {
	set, err := a.loadSet()
	if err != nil {
		return err
	}
	cards, err := solver.ParseCards(set, args)
	if err != nil {
		return err
	}
	rating := solver.Rate(set, cards)
	if a.format == jsonFormat {
		return a.printJSON(newRatingJSON(set, rating))
	}
	var totals, levels [][]string
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			totals = append(totals, []string{name, total.String()})
		}
	}
	for _, rated := range rating.Skills {
		levels = append(levels, []string{rated.Skill.Nickname, fmt.Sprintf("level %d of %d", rated.Level, rated.Skill.MaxLevel), rating.NextLevel(set, rated)})
	}
	return a.printSections(
		section{fmt.Sprint("Cost ", rating.Cost), cardRows(set, cards)},
		section{"Totals", totals},
		section{"Skills", levels})
}

type ratingJSON struct {
	Cost   int                    `json:"cost"`
	Totals map[string]json.Number `json:"totals"`
	Levels map[string]int         `json:"levels"`
}

func newRatingJSON(set *dataset.Set, rating solver.Rating) ratingJSON {
	out := ratingJSON{Cost: rating.Cost, Totals: map[string]json.Number{}, Levels: levelsJSON(rating)}
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			out.Totals[name] = json.Number(total.String())
		}
	}
	return out
}
