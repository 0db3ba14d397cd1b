package main

import (
	"context"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"supportdeck/tools/cardtext"
)

// encodeMemory is a goal for the garbage collector, and no hard limit.
const encodeMemory = 240 << 20

func (a *app) encodeCommand() *cobra.Command {
	var (
		flags   cardtextFlags
		options cardtext.EncodeOptions
		stable  bool
		seed    int
	)
	command := &cobra.Command{
		Use:   "encode IN [OUT]",
		Short: "Write cards as text for a net to learn from",
		Args:  cobra.RangeArgs(1, 2),
		RunE: action(func(ctx context.Context, args []string) error {
			// The heap may else grow to twice the cards that are kept.
			defer debug.SetMemoryLimit(debug.SetMemoryLimit(encodeMemory))
			out, err := outPath(args)
			if err != nil {
				return err
			}
			corpus, err := a.readCards(ctx, &flags, args)
			if err != nil {
				return err
			}
			options.Encoding, options.ShuffleCards, options.Seed = flags.read.Encoding, !stable, int64(seed)
			return a.writeTo(ctx, out, func(w io.Writer) error { return cardtext.Encode(w, corpus.Cards, options) })
		}),
	}
	flags.add(command)
	command.Flags().BoolVarP(&stable, "stable", "s", false, "do not shuffle the cards")
	command.Flags().BoolVarP(&options.ShuffleMana, "randomize", "r", false, "shuffle the symbols within each cost")
	command.Flags().BoolVar(&options.NoLabels, "nolabel", false, "leave out the fields' labels")
	command.Flags().BoolVar(&flags.read.KeepLineOrder, "nolinetrans", false, "keep the lines of the text in their printed order")
	command.Flags().BoolVar(&flags.read.Classic, "classic", false, `write "enters the battlefield" and "converted mana cost"`)
	command.Flags().Var(newDecimal(&seed, cardtext.DefaultSeed), "seed", "shuffle from this seed")
	return command
}
