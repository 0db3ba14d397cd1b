package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/tools/handicap"
)

type handicapFlags struct {
	config, root, errorLog string
	apply, saveConfig      bool
	phase                  int
}

func (a *app) handicapCommand() *cobra.Command {
	var f handicapFlags
	command := &cobra.Command{
		Use:   "handicap GAMEDIR [flags]",
		Short: "Rate the players of a VGA Planets game by fleet mass, as PQBOOST does",
		Args:  cobra.ExactArgs(1),
		PreRunE: func(command *cobra.Command, _ []string) error {
			if phase := handicap.Phase(f.phase); command.Flags().Changed("phase") && (phase < handicap.FirstBuild || phase > handicap.AfterHost) {
				return errors.New("--phase must be 1, 2 or 3")
			}
			return nil
		},
		RunE: action(func(ctx context.Context, args []string) error { return a.runHandicap(ctx, args[0], f) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.config, "config", "", "read the options from this `FILE`, and not from GAMEDIR/pqboost.cfg")
	flags.BoolVar(&f.saveConfig, "save-config", false, "have --apply write the options to GAMEDIR/pqboost.cfg, if they differ")
	flags.BoolVar(&f.apply, "apply", false, "back up and change the game's files, and do not only report")
	flags.Var(newDecimal(&f.phase, 0), "phase", "1 or 2 before each round of ship building, 3 after the host run")
	flags.StringVar(&f.root, "root", "", "the `DIR` with the *.dat files and race.nm that GAMEDIR lacks")
	flags.StringVar(&f.errorLog, "error-log", "", "also append errors and warnings to this `FILE`")
	return command
}

func (a *app) runHandicap(ctx context.Context, dir string, f handicapFlags) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// A phase is short, and is finished and reported once begun, for it may change the game.
	a.out.Reset(a.stdout)
	// A log that cannot be written must stop the run before it changes the game.
	if err := f.log(""); err != nil {
		return err
	}
	report, err := f.run(handicap.OpenFolder(dir, f.root))
	if err != nil {
		return errors.Join(err, f.log(fmt.Sprintln("error:", err)))
	}
	var warnings strings.Builder
	for _, warning := range report.Warnings {
		fmt.Fprintln(&warnings, "warning:", warning)
	}
	fmt.Fprint(a.log, warnings.String())
	// By now the game may have changed, which exit code 1 would deny.
	if err := f.log(warnings.String()); err != nil {
		fmt.Fprintln(a.log, "warning:", err)
	}
	if a.format == jsonFormat {
		return a.printJSON(report)
	}
	fmt.Fprint(a.out, report)
	return nil
}

func (f handicapFlags) log(text string) error {
	if f.errorLog == "" {
		return nil
	}
	return appendText(f.errorLog, text)
}

func (f handicapFlags) run(game *handicap.Folder) (handicap.Report, error) {
	options, err := f.options(game)
	if err != nil {
		return handicap.Report{}, err
	}
	game.SaveOptions = f.saveConfig
	if f.apply {
		return game.Apply(options, handicap.Phase(f.phase))
	}
	return game.Report(options, handicap.Phase(f.phase))
}

func (f handicapFlags) options(game *handicap.Folder) (handicap.Options, error) {
	if f.config == "" {
		return game.Options()
	}
	content, err := os.ReadFile(f.config)
	if err != nil {
		return handicap.Options{}, err
	}
	return handicap.ParseOptions(f.config, content)
}
