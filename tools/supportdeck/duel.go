package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"supportdeck/dataset/usertext"
	"supportdeck/tools/duel"
)

// duelFlags are those that the duel commands share.
type duelFlags struct {
	cards          []string
	a, b           string
	seed, rollouts int
	strict         bool
}

func (f *duelFlags) addCards(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.cards, "cards", nil, "read cards from this JSON `FILE`, plain or gzipped (repeats)")
	cobra.CheckErr(command.MarkFlagRequired("cards"))
}

func (f *duelFlags) addStrict(command *cobra.Command) {
	command.Flags().BoolVar(&f.strict, "strict", false, "refuse a deck with text that the engine does not model")
}

func (f *duelFlags) addDecks(command *cobra.Command) {
	f.addCards(command)
	f.addStrict(command)
	command.Flags().StringVar(&f.a, "a", "", "read A's list from this `DECK` file")
	command.Flags().StringVar(&f.b, "b", "", "read B's list from this `DECK` file")
	command.Flags().Var(newDecimal(&f.seed, 1), "seed", "shuffle from this seed")
	command.Flags().Var(newDecimal(&f.rollouts, duel.DefaultRollouts), "rollouts", "let mc try each action on this many deals")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("a"), command.MarkFlagRequired("b")))
}

func (f *duelFlags) checkRollouts() error {
	return duelFlagRange("rollouts", f.rollouts, 1, duel.MaxRollouts)
}

func duelFlagRange(name string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("--%s must be from %d to %d, not %d", name, low, high, value)
	}
	return nil
}

func (f *duelFlags) readPool() (*duel.Pool, error) {
	cards, err := readDuelFiles(f.cards...)
	if err != nil {
		return nil, err
	}
	return duel.ReadCards(cards...)
}

func (f *duelFlags) readDecks(paths ...string) ([]*duel.Deck, error) {
	pool, poolErr := f.readPool()
	lists, err := readDuelFiles(paths...)
	if err := cmp.Or(poolErr, err); err != nil {
		return nil, err
	}
	decks := make([]*duel.Deck, len(lists))
	for i, list := range lists {
		decks[i], err = pool.ReadDeck(list)
		if err != nil {
			return nil, err
		}
	}
	return decks, nil
}

func readDuelFiles(paths ...string) ([]duel.File, error) {
	var files []duel.File
	for _, path := range paths {
		content, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		file, err := duel.ReadFile(path, content, usertext.Read)
		content.Close()
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func (a *app) duelCommand() *cobra.Command {
	var (
		flags   duelFlags
		match   duel.Match
		players string
		logged  int
	)
	command := &cobra.Command{
		Use:     "duel --cards FILE --a DECK --b DECK",
		Short:   "Play a seeded Weiß Schwarz match between two decks",
		Example: "  supportdeck duel --cards cards.json --a mine.txt --b yours.txt --players mc,greedy --games 100 --log 0",
		Args:    cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) (err error) {
			match.Players, err = parseDuelPlayers(players)
			err = cmp.Or(err, flags.checkRollouts(), duelFlagRange("games", match.Games, 1, duel.MaxGames))
			if command.Flags().Changed("log") {
				match.Log, err = &logged, cmp.Or(err, duelFlagRange("log", logged, 0, match.Games-1))
			}
			return cmp.Or(err, duelFlagRange("threads", match.Threads, 0, duel.MaxThreads))
		},
		RunE: action(func(ctx context.Context, _ []string) error { return a.playDuel(ctx, flags, match) }),
	}
	flags.addDecks(command)
	command.Flags().StringVar(&players, "players", "greedy,greedy", "the players `A,B`: each is greedy, random or mc")
	command.Flags().Var(newDecimal(&match.Games, 1000), "games", "play this many games")
	command.Flags().Var(newDecimal(&logged, 0), "log", "tell this game, counted from 0, turn by turn")
	command.Flags().Var(newDecimal(&match.Threads, 0), "threads", "play on this many threads, and not on every core")
	command.AddCommand(a.duelCheckCommand(), a.duelCoverageCommand(), a.duelAdviseCommand())
	return command
}

func parseDuelPlayers(text string) ([2]duel.Player, error) {
	names := strings.Split(text, ",")
	if len(names) != 2 {
		return [2]duel.Player{}, fmt.Errorf("--players takes two names, such as greedy,random, not %q", text)
	}
	a, errA := duel.ParsePlayer(names[0])
	b, errB := duel.ParsePlayer(names[1])
	return [2]duel.Player{a, b}, cmp.Or(errA, errB)
}

func (a *app) playDuel(ctx context.Context, flags duelFlags, match duel.Match) error {
	decks, err := flags.readDecks(flags.a, flags.b)
	if err != nil {
		return err
	}
	match.Seed, match.Rollouts, match.Strict = int64(flags.seed), flags.rollouts, flags.strict
	reported := time.Now()
	match.Progress = func(played int) {
		if time.Since(reported) > 5*time.Second {
			fmt.Fprintf(a.log, "Played %d of %d games.\n", played, match.Games)
			reported = time.Now()
		}
	}
	result, err := duel.Play(ctx, decks[0], decks[1], match)
	if err != nil {
		return err
	}
	return a.printDuel(result)
}

func (a *app) duelCheckCommand() *cobra.Command {
	var flags duelFlags
	command := &cobra.Command{
		Use:   "check --cards FILE DECK",
		Short: "List a deck's violations and its unmodelled text",
		Args:  cobra.ExactArgs(1),
		RunE: action(func(_ context.Context, args []string) error {
			decks, err := flags.readDecks(args...)
			if err != nil {
				return err
			}
			return cmp.Or(a.printDuelCheck(decks[0].Check()), decks[0].Refusal(flags.strict))
		}),
	}
	flags.addCards(command)
	flags.addStrict(command)
	return command
}

func (a *app) duelCoverageCommand() *cobra.Command {
	var flags duelFlags
	command := &cobra.Command{
		Use:   "coverage --cards FILE",
		Short: "Count the lines of card text that the engine plays, and list the others",
		Args:  cobra.NoArgs,
		RunE: action(func(ctx context.Context, _ []string) error {
			pool, err := flags.readPool()
			if err != nil {
				return err
			}
			coverage, err := pool.Coverage(ctx)
			if err != nil {
				return err
			}
			return a.printDuelCoverage(coverage)
		}),
	}
	flags.addCards(command)
	return command
}

func (a *app) duelAdviseCommand() *cobra.Command {
	var (
		flags    duelFlags
		position string
		player   = duel.Greedy
	)
	command := &cobra.Command{
		Use:     "advise --cards FILE --a DECK --b DECK --position FILE",
		Short:   "Choose the next action at a position",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return flags.checkRollouts() },
		RunE: action(func(ctx context.Context, _ []string) error {
			decks, decksErr := flags.readDecks(flags.a, flags.b)
			files, err := readDuelFiles(position)
			if err := cmp.Or(decksErr, err); err != nil {
				return err
			}
			adviser := duel.Adviser{Player: player, Seed: int64(flags.seed), Rollouts: flags.rollouts, Strict: flags.strict}
			advice, err := duel.Advise(ctx, decks[0], decks[1], files[0], adviser)
			if err != nil {
				return err
			}
			return a.printDuelAdvice(advice)
		}),
	}
	flags.addDecks(command)
	command.Flags().StringVar(&position, "position", "", "read the position from this JSON `FILE`")
	command.Flags().Var(&choice[duel.Player]{&player, duel.ParsePlayer}, "player", "ask this `PLAYER`: greedy, random or mc")
	cobra.CheckErr(command.MarkFlagRequired("position"))
	return command
}
