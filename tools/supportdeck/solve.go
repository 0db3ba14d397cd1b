package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
)

const defaultLimit = 20

type solveFlags struct {
	query     *queryFlags
	selection resultfile.Selection
	naming    resultfile.Naming
	outDir    string
	force     bool
}

func (a *app) solveCommand() *cobra.Command {
	f := solveFlags{naming: resultfile.Short}
	command := &cobra.Command{
		Use:   "solve --skills SKILLS [flags]",
		Short: "Count the decks that reach some skills, and list the cheapest",
		Example: `  supportdeck solve --skills HP:5,Null,Prox:3,Prep:5
  supportdeck solve --skills HP:5,Null --max-cost 60 --collection mine.csv --out results`,
		Args:    cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) error { return f.setDefaults(command.Flags().Changed) },
		RunE:    action(func(ctx context.Context, _ []string) error { return a.solve(ctx, &f) }),
	}
	f.query = addQueryFlags(command)
	flags := command.Flags()
	flags.Var(newDecimal(&f.selection.Limit, 0), "limit", "list at most `N` decks; 0 only counts (default 20, or all with --out)")
	flags.Var(&choice[solver.Order]{&f.selection.Order, solver.ParseOrder}, "order", "list by `cost` or in classic order (default cost, or classic with --out)")
	flags.StringVar(&f.outDir, "out", "", "write the decks to result files in `DIR`/Output")
	flags.Var(&choice[resultfile.Naming]{&f.naming, resultfile.ParseNaming}, "names", "give the result files `short` or sized names")
	flags.BoolVar(&f.force, "force", false, "replace result files that exist")
	return command
}

func (f *solveFlags) setDefaults(given func(flag string) bool) error {
	defaults := resultfile.Selection{Order: solver.ByCost, Limit: defaultLimit}
	if f.outDir != "" {
		defaults = resultfile.Selection{Order: solver.Classic, Limit: resultfile.NoLimit}
	}
	if !given("order") {
		f.selection.Order = defaults.Order
	}
	if !given("limit") {
		f.selection.Limit = defaults.Limit
	} else if f.selection.Limit < 0 {
		return errors.New("--limit cannot be negative")
	}
	return nil
}

// An answer is all that solve prints.
type answer struct {
	*solver.Result
	cheapestBuild int
	listing       resultfile.Selection
	files         []writtenFile
}

func (a *app) solve(ctx context.Context, f *solveFlags) error {
	set, q, err := a.loadQuery(f.query)
	if err != nil {
		return err
	}
	answer := answer{listing: f.selection}
	if answer.Result, err = solver.Solve(ctx, set, q, solver.WithProgress(a.progressPrinter())); err != nil {
		return err
	}
	if answer.cheapestBuild, err = answer.CheapestBuild(ctx); err != nil {
		return err
	}
	if f.outDir != "" && f.selection.Limit != 0 {
		if answer.files, err = writeResultFiles(ctx, answer.Result, f); err != nil {
			return err
		}
		answer.listing.Limit = 0
	}
	if a.format == jsonFormat {
		return a.printAnswerJSON(ctx, answer)
	}
	return a.printAnswerTable(ctx, answer)
}

// progressPrinter says nothing unless a search is slow.
func (a *app) progressPrinter() func(done float64) {
	const interval = 2 * time.Second
	last := time.Now()
	return func(done float64) {
		if time.Since(last) >= interval {
			last = time.Now()
			fmt.Fprintf(a.log, "Searching: %.1f%%\n", 100*done)
		}
	}
}
