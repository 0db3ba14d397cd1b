// Supportdeck finds support decks for Star Wars: Force Collection.
//
// Run `supportdeck help` for its commands. It exits with 0 when done, even if a
// search is empty, with 1 on bad input, and with 2 on bad usage.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

const (
	exitDone = iota
	exitBadInput
	exitBadUsage
)

// version is set by the Makefile, through the linker.
var version = "development"

func main() {
	ctx, stop := untilSignal()
	code := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	app := &app{in: stdin, out: bufio.NewWriter(untilDone{ctx, stdout}), stdout: stdout, log: stderr, onTerminal: isTerminal(stderr), format: tableFormat}
	root := &cobra.Command{
		Use:               "supportdeck",
		Short:             "Find support decks for Star Wars: Force Collection, exactly and at once",
		Version:           version,
		SilenceErrors:     true,
		PersistentPreRunE: refuseEmpty,
		SilenceUsage:      true,
		RunE:              needsCommand,
	}
	root.PersistentFlags().StringVar(&app.dataPath, "data", "", "use the card files in this `PATH`: the folder of the six files or of the CSV tables, its parent, a zip, or the workbook")
	root.PersistentFlags().Var(&choice[format]{&app.format, parseFormat}, "format", "print a `table` or json")
	root.AddCommand(app.bestCommand(), app.atlasCommand(), app.planCommand(), app.nextCommand(), app.keepCommand())
	root.AddCommand(app.solveCommand(), app.adviseCommand(), app.checkCommand())
	root.AddCommand(app.statsCommand(), app.cardsCommand(), app.dataCommand())
	root.AddCommand(app.lineupCommand(), app.duelCommand(), app.cardtextCommand(), app.handicapCommand())
	root.SetArgs(withTwoDashes(args))
	root.SetOut(app.out)
	root.SetErr(stderr)

	command, err := root.ExecuteContextC(ctx)
	if flushErr := app.out.Flush(); flushErr != nil {
		err = failure{flushErr}
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "supportdeck: interrupted")
		return exitBadInput
	case errors.As(err, new(failure)):
		fmt.Fprintln(stderr, "supportdeck:", err)
		return exitBadInput
	}
	fmt.Fprintf(stderr, "supportdeck: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
	return exitBadUsage
}

func needsCommand(*cobra.Command, []string) error { return errors.New("name a command") }

// A failure is an error of a command that was called rightly. Every other error
// is cobra's, about usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// action adapts a command's work to cobra.
func action(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := work(command.Context(), args); err != nil {
			return failure{err}
		}
		return nil
	}
}
