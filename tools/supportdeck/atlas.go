package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/atlasfile"
)

type atlasFlags struct {
	query   *queryFlags
	maximal bool
	byCap   bool
	limit   int
	outDir  string
	force   bool
}

func (a *app) atlasCommand() *cobra.Command {
	var f atlasFlags
	command := &cobra.Command{
		Use:   "atlas [flags]",
		Short: "List every deck that is worth its cost",
		Long: `List every deck that is worth its cost.

A row is a choice of levels with its cheapest deck, such that raising any one level
makes it dearer or impossible. Rows go by rising cost.`,
		Example: `  supportdeck atlas --skills HP:5 --max-cost 60
  supportdeck atlas --maximal --format wikitext > atlas.txt
  supportdeck atlas --format wikitext --out pages
  supportdeck atlas --by-cap --side dark --format markdown`,
		Args: cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) error {
			if f.limit < 0 {
				return errors.New("--limit cannot be negative")
			}
			given := command.Flags().Changed
			if !given("limit") {
				f.limit = f.defaultLimit(a.format)
			}
			switch {
			case !f.byCap && (given("want") || given("preset")):
				return errors.New("--want and --preset need --by-cap, for the atlas weighs no skill")
			case f.outDir != "" && (a.format == tableFormat || a.format == jsonFormat):
				return errors.New("--out needs --format csv, markdown or wikitext")
			}
			return refuseClassic(command)
		},
		RunE: action(func(ctx context.Context, _ []string) error { return a.atlas(ctx, &f) }),
	}
	f.query = addWeighedQueryFlags(command)
	flags := command.Flags()
	flags.BoolVar(&f.maximal, "maximal", false, "keep only the rows that no deck beats")
	flags.BoolVar(&f.byCap, "by-cap", false, "list only the best deck for each cap, by --want or --preset")
	command.MarkFlagsMutuallyExclusive("maximal", "by-cap")
	flags.StringVar(&f.outDir, "out", "", "write the table to `DIR`, with a file for each page of wikitext")
	flags.BoolVar(&f.force, "force", false, "replace files that exist")
	flags.Var(newDecimal(&f.limit, 0), "limit", "list at most `N` rows; 0 only counts (default 20 in the table, else all)")
	flags.Var(&choice[format]{&a.format, parseAtlasFormat}, "format", "print a `table`, json, csv, markdown or wikitext")
	return command
}

func (f *atlasFlags) defaultLimit(format format) int {
	if format == tableFormat && !f.byCap {
		return defaultLimit
	}
	return math.MaxInt
}

func parseAtlasFormat(text string) (format, error) {
	switch export := atlasfile.Format(strings.ToLower(text)); export {
	case atlasfile.CSV, atlasfile.Markdown, atlasfile.Wikitext:
		return format(export), nil
	}
	parsed, err := parseFormat(text)
	if err != nil {
		return "", fmt.Errorf("the format is table, json, csv, markdown or wikitext, not %q", text)
	}
	return parsed, nil
}

func (a *app) atlas(ctx context.Context, f *atlasFlags) error {
	set, q, err := a.loadQuery(ctx, f.query)
	if err != nil {
		return err
	}
	table, err := a.findAtlas(ctx, set, q, f)
	if err != nil {
		return err
	}
	count := len(table.Rows)
	table.Rows = table.Rows[:min(count, f.limit)]
	switch {
	case a.format == jsonFormat:
		return a.printAtlasJSON(ctx, count, table.Rows)
	case a.format != tableFormat:
		return a.exportAtlas(ctx, table, f)
	case count == 0 && f.byCap:
		return a.printWhyNone(ctx, set, q, solver.DiagnoseBest)
	case count == 0:
		return a.printWhyNone(ctx, set, q, solver.DiagnoseAtlas)
	}
	return a.printAtlasTable(ctx, set, count, table.Rows)
}

func (a *app) findAtlas(ctx context.Context, set *dataset.Set, q solver.Query, f *atlasFlags) (atlasfile.Table, error) {
	progress := a.showProgress("Searching")
	defer progress.end()
	if f.byCap {
		return atlasfile.ByCap(ctx, set, q)
	}
	rows, err := solver.Atlas(ctx, set, q, progress.option())
	if f.maximal {
		rows = slices.DeleteFunc(rows, func(row solver.AtlasRow) bool { return !row.Maximal })
	}
	return atlasfile.Table{Set: set, Rows: rows}, err
}

func (a *app) exportAtlas(ctx context.Context, table atlasfile.Table, f *atlasFlags) error {
	format := atlasfile.Format(a.format)
	if f.outDir == "" {
		return table.Write(a.out, format)
	}
	stem := "atlas"
	if f.byCap {
		stem = "best-by-cap"
	}
	files, err := table.Files(filepath.Join(f.outDir, stem), format)
	if err != nil {
		return err
	}
	return a.writeAndList(ctx, files, f.force)
}

type atlasCountJSON struct {
	Count int `json:"count"`
}

type atlasRowJSON struct {
	buildJSON
	Maximal bool `json:"maximal"`
}

func (a *app) printAtlasJSON(ctx context.Context, count int, rows []solver.AtlasRow) error {
	return printJSONList(a, atlasCountJSON{count}, "rows", func(yield func(atlasRowJSON, error) bool) {
		for _, row := range rows {
			if !yield(atlasRowJSON{newBuildJSON(row.Build, row.Levels), row.Maximal}, ctx.Err()) {
				return
			}
		}
	})
}

func (a *app) printAtlasTable(ctx context.Context, set *dataset.Set, count int, rows []solver.AtlasRow) error {
	heading := countText(big.NewInt(int64(count)), "row")
	if 0 < len(rows) && len(rows) < count {
		heading += fmt.Sprintf(", of which the first %d follow", len(rows))
	}
	fmt.Fprintln(a.out, heading)
	for i, row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := a.printBuild(set, fmt.Sprintf("\n%d. Cost %d", i+1, row.Cost), row.RatedBuild); err != nil {
			return err
		}
	}
	return nil
}
