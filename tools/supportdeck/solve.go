package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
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
		Args: cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) error {
			return f.setDefaults(a.format, command.Flags().Changed)
		},
		RunE: action(func(ctx context.Context, _ []string) error { return a.solve(ctx, &f) }),
	}
	f.query = addQueryFlags(command, classicFlags)
	cobra.CheckErr(command.MarkFlagRequired("skills"))
	flags := command.Flags()
	flags.Var(newDecimal(&f.selection.Limit, 0), "limit", "list at most `N` decks; 0 only counts (default 20, or all with --out)")
	flags.Var(&choice[solver.Order]{&f.selection.Order, solver.ParseOrder}, "order",
		"list in this `ORDER`: build (by true cost), cost (by minimum cost) or classic (default build; cost in JSON, classic with --out)")
	flags.StringVar(&f.outDir, "out", "", "write the decks to result files in `DIR`/Output")
	flags.Var(&choice[resultfile.Naming]{&f.naming, resultfile.ParseNaming}, "names", "give the result files `short` or sized names")
	flags.BoolVar(&f.force, "force", false, "replace result files that exist")
	return command
}

func (f *solveFlags) setDefaults(format format, given func(flag string) bool) error {
	defaults := resultfile.Selection{Order: solver.ByBuild, Limit: defaultLimit}
	switch {
	case f.outDir != "":
		defaults = resultfile.Selection{Order: solver.Classic, Limit: resultfile.NoLimit}
	case format == jsonFormat:
		defaults.Order = solver.ByCost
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
	set, q, err := a.loadQuery(ctx, f.query)
	if err != nil {
		return err
	}
	answer, err := a.findAnswer(ctx, set, q, f)
	if err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printAnswerJSON(ctx, answer)
	}
	return a.printAnswerTable(ctx, answer)
}

// findAnswer also writes the result files, if any are asked for.
func (a *app) findAnswer(ctx context.Context, set *dataset.Set, q solver.Query, f *solveFlags) (answer, error) {
	progress := a.showProgress("Searching")
	defer progress.end()
	result, err := solver.Solve(ctx, set, q, progress.option())
	if err != nil {
		return answer{}, err
	}
	found := answer{Result: result, listing: f.selection}
	found.cheapestBuild, err = result.CheapestBuild(ctx)
	if err != nil || f.outDir == "" || f.selection.Limit == 0 {
		return found, err
	}
	progress.begin("Writing the decks")
	found.listing.Limit = 0
	found.files, err = writeResultFiles(ctx, result, f)
	return found, err
}
