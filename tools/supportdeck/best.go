package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

type bestFlags struct {
	query *queryFlags
	limit int
}

func (a *app) bestCommand() *cobra.Command {
	var f bestFlags
	command := &cobra.Command{
		Use:   "best [--want WEIGHTS | --preset NAME] [flags]",
		Short: "Find the best decks for your cap, cards and priorities",
		Long: `Find the best decks for your cap, cards and priorities.

A deck scores weight × level ÷ top level for each skill. The list has the decks
that no other beats in the skills wanted, by falling score and then rising cost.
No deck holds two skills that work against each other, unless you ask for both.`,
		Example: `  supportdeck best --max-cost 90 --side dark
  supportdeck best --want HP=3,Prep=3,Null --max-cost 90
  supportdeck best --skills HP:5 --collection mine.csv`,
		Args:    cobra.NoArgs,
		PreRunE: checkChoosing(&f.limit),
		RunE:    action(func(ctx context.Context, _ []string) error { return a.best(ctx, &f) }),
	}
	f.query = addWeighedQueryFlags(command)
	command.Flags().Var(newDecimal(&f.limit, 10), "limit", "list at most `N` decks")
	return command
}

// checkChoosing checks the flags of a command that scores decks.
func checkChoosing(limit *int) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, _ []string) error {
		if *limit < 1 {
			return errors.New("--limit must be 1 or more")
		}
		return refuseClassic(command)
	}
}

type bestDeckJSON struct {
	Score float64 `json:"score"`
	buildJSON
}

type bestJSON struct {
	Decks   []bestDeckJSON `json:"decks"`
	Missing []missingJSON  `json:"missing"`
}

type missingJSON struct {
	Skill string       `json:"skill"`
	Cause solver.Cause `json:"cause"`
	Cap   int          `json:"cap,omitempty"`
	Text  string       `json:"text"`
}

func (a *app) best(ctx context.Context, f *bestFlags) error {
	set, q, err := a.loadQuery(ctx, f.query)
	if err != nil {
		return err
	}
	decks, missing, err := a.findBest(ctx, set, q, f.limit)
	switch {
	case err != nil:
		return err
	case a.format == jsonFormat:
		return a.printJSON(newBestJSON(decks, missing))
	case len(decks) == 0:
		return errors.Join(a.printWhyNone(ctx, set, q, solver.DiagnoseBest), a.printMissing("Out of reach", missing))
	}
	for i, deck := range decks {
		if i > 0 {
			fmt.Fprintln(a.out)
		}
		heading := fmt.Sprintf("%d. Score %s, cost %d", i+1, scoreText(deck.Score), deck.Cost)
		if err := a.printBuild(set, heading, deck.RatedBuild); err != nil {
			return err
		}
	}
	return a.printMissing("Wanted, but not in the first deck", missing)
}

func (a *app) findBest(ctx context.Context, set *dataset.Set, q solver.Query, limit int) ([]solver.BestDeck, []solver.MissingSkill, error) {
	progress := a.showProgress("Searching")
	defer progress.end()
	decks, err := solver.Best(ctx, set, q, limit, progress.option())
	if err != nil {
		return nil, nil, err
	}
	missing, err := solver.MissingSkills(ctx, set, q, decks)
	return decks, missing, err
}

func (a *app) printMissing(heading string, missing []solver.MissingSkill) error {
	var rows [][]string
	for _, skill := range missing {
		rows = append(rows, []string{skill.Skill, skill.Text})
	}
	return a.printSections(section{"\n" + heading, rows})
}

func scoreText(score float64) string { return humanize.Ftoa(math.Round(100*score) / 100) }

func newBestJSON(decks []solver.BestDeck, missing []solver.MissingSkill) bestJSON {
	out := bestJSON{make([]bestDeckJSON, len(decks)), make([]missingJSON, len(missing))}
	for i, skill := range missing {
		out.Missing[i] = missingJSON(skill)
	}
	for i, deck := range decks {
		out.Decks[i] = newBestDeckJSON(deck)
	}
	return out
}

func newBestDeckJSON(deck solver.BestDeck) bestDeckJSON {
	return bestDeckJSON{deck.Score, newBuildJSON(deck.Build, deck.Levels)}
}

type diagnoseFunc func(context.Context, *dataset.Set, solver.Query) (*solver.Diagnosis, error)

// printWhyNone explains an empty answer of best, atlas or plan.
func (a *app) printWhyNone(ctx context.Context, set *dataset.Set, q solver.Query, diagnose diagnoseFunc) error {
	progress := a.showProgress("Looking for fixes")
	diagnosis, err := diagnose(ctx, set, q)
	progress.end()
	if err != nil {
		return err
	}
	return a.printDiagnosis(diagnosis)
}
