package main

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

type exportFlags struct {
	out           string
	tables, force bool
}

func (f *exportFlags) add(command *cobra.Command) {
	command.Flags().StringVar(&f.out, "out", "", "a folder, or a `PATH` that ends in .zip or .xlsx")
	command.Flags().BoolVar(&f.force, "force", false, "replace files that exist")
	cobra.CheckErr(command.MarkFlagRequired("out"))
}

func (f *exportFlags) extension() string { return strings.ToLower(filepath.Ext(f.out)) }

func (a *app) initCommand() *cobra.Command {
	f := exportFlags{tables: true}
	command := &cobra.Command{
		Use:   "init --out PATH",
		Short: "Start an empty card set, as CSV tables to fill in",
		Long: `Start an empty card set, as CSV tables to fill in.

cards.csv has a row for each card, and carriers.csv one for each card that carries a skill:

  name,rarity,cost,affiliations,awakens
  Dune Hermit,4,18,Mystic; Desert,yes

  skill,nickname,card,rarity,needs,thresholds
  Hull Plating,Hull,Dune Hermit,4,Mystic; Desert,2 4 7`,
		Example: "  supportdeck data init --out mine\n  supportdeck best --data mine",
		Args:    cobra.NoArgs,
		RunE:    action(func(ctx context.Context, _ []string) error { return a.export(ctx, &dataset.Set{}, f) }),
	}
	f.add(command)
	return command
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export --out PATH [--csv]",
		Short: "Write the card set as six files, CSV tables, a zip or a workbook",
		Args:  cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if f.tables && f.extension() == ".xlsx" {
				return errors.New("--csv needs a folder or a .zip")
			}
			return nil
		},
		RunE: action(func(ctx context.Context, _ []string) error {
			set, err := a.loadSet(ctx)
			if err != nil {
				return err
			}
			return a.export(ctx, set, f)
		}),
	}
	f.add(command)
	command.Flags().BoolVar(&f.tables, "csv", false, "write cards.csv and carriers.csv in place of the six files")
	return command
}

func (a *app) export(ctx context.Context, set *dataset.Set, f exportFlags) error {
	contents, err := stoppable(ctx, func() (map[string][]byte, error) { return f.contents(set) })
	if err != nil {
		return err
	}
	return a.writeAndList(ctx, contents, f.force)
}

// contents returns the files to write, by their paths.
func (f *exportFlags) contents(set *dataset.Set) (map[string][]byte, error) {
	asZip, asFolder := userfile.ExportZip, userfile.ExportFolder
	if f.tables {
		asZip, asFolder = userfile.ExportTablesZip, userfile.ExportTables
	}
	if asFile := map[string]func(*dataset.Set) ([]byte, error){".zip": asZip, ".xlsx": userfile.ExportWorkbook}[f.extension()]; asFile != nil {
		content, err := asFile(set)
		return map[string][]byte{f.out: content}, err
	}
	files, err := asFolder(set)
	contents := map[string][]byte{}
	for name, content := range files {
		contents[filepath.Join(f.out, name)] = content
	}
	return contents, err
}
