package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"supportdeck/dataset/usertext"
	"supportdeck/tools/lineup"
)

func (a *app) lineupCommand() *cobra.Command {
	command := &cobra.Command{Use: "lineup", Short: "Find hands for the rounds of a racing card game", Args: cobra.NoArgs, RunE: needsCommand}
	command.AddCommand(a.lineupSolveCommand(), a.lineupSampleCommand())
	return command
}

func (a *app) lineupSampleCommand() *cobra.Command {
	var sample lineup.Sample
	var seed int
	var out string
	var force, withTracks bool
	command := &cobra.Command{
		Use:   "sample --out DIR",
		Short: "Write an invented cars.csv and challenge.csv",
		Args:  cobra.NoArgs,
		RunE: action(func(ctx context.Context, _ []string) error {
			sample.Seed = uint64(seed)
			writers := map[string]func(io.Writer) error{"cars.csv": sample.WriteCars, "challenge.csv": sample.WriteChallenge}
			if withTracks {
				writers["tracks.csv"] = sample.WriteTracks
			}
			files := map[string][]byte{}
			for name, write := range writers {
				content, err := stoppable(ctx, func() ([]byte, error) {
					var content bytes.Buffer
					err := write(&content)
					return content.Bytes(), err
				})
				if err != nil {
					return err
				}
				files[filepath.Join(out, name)] = content
			}
			return a.writeAndList(ctx, files, force)
		}),
	}
	flags := command.Flags()
	flags.Var(newDecimal(&sample.Cars, 300), "cars", "the number of cars")
	flags.Var(newDecimal(&sample.States, 3), "states", "the number of upgrade states of each")
	flags.Var(newDecimal(&seed, 1), "seed", "the same seed gives the same files")
	flags.StringVar(&out, "out", "", "the `DIR` to write to")
	flags.BoolVar(&withTracks, "with-tracks", false, "write a tracks.csv too")
	flags.BoolVar(&force, "force", false, "replace files that exist")
	cobra.CheckErr(command.MarkFlagRequired("out"))
	return command
}

type lineupFlags struct {
	cars, challenge, tracks, garage string
	maxRarity, maxUpgrades          int
}

func (a *app) lineupSolveCommand() *cobra.Command {
	var f lineupFlags
	command := &cobra.Command{
		Use:   "solve --cars FILE --challenge FILE [flags]",
		Short: "Find each round's best hands, and count those that win",
		Args:  cobra.NoArgs,
		RunE:  action(func(ctx context.Context, _ []string) error { return a.solveLineup(ctx, f) }),
	}
	flags := command.Flags()
	flags.StringVar(&f.cars, "cars", "", "the CSV `FILE` of cars and their times")
	flags.StringVar(&f.challenge, "challenge", "", "the CSV `FILE` of rounds")
	flags.StringVar(&f.tracks, "tracks", "", "score as the game does, by this CSV `FILE` of track, factor and higher_wins")
	flags.StringVar(&f.garage, "garage", "", "use only the cars and states in this CSV `FILE`")
	flags.Var(newDecimal(&f.maxRarity, lineup.MaxRarity), "max-rarity", "use only cars of this rarity or less")
	flags.Var(newDecimal(&f.maxUpgrades, lineup.MaxUpgrades), "max-upgrades", "use only states with this many upgrades or fewer")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("cars"), command.MarkFlagRequired("challenge")))
	return command
}

// readStream gives a file's text to a reader that names the file in its errors.
func readStream[T any](path string, read func(name string, text io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	return read(path, usertext.NewReader(file))
}

func (f lineupFlags) read() (*lineup.Solver, []lineup.ListedRound, error) {
	cars, err := readStream(f.cars, lineup.ReadCars)
	if err == nil && f.tracks != "" {
		cars, err = readStream(f.tracks, cars.ReadTracks)
	}
	if err != nil {
		return nil, nil, err
	}
	rounds, err := readStream(f.challenge, cars.ListRounds)
	filter := lineup.Filter{MaxRarity: &f.maxRarity, MaxUpgrades: &f.maxUpgrades}
	if err == nil && f.garage != "" {
		filter.Garage, err = readStream(f.garage, cars.ReadGarage)
	}
	if err != nil {
		return nil, nil, err
	}
	solver, err := lineup.NewSolver(cars, filter)
	return solver, rounds, err
}

// solveLineup prints the sound rounds, and then fails if there are others.
func (a *app) solveLineup(ctx context.Context, f lineupFlags) error {
	solver, listed, err := f.read()
	if err != nil {
		return err
	}
	var (
		sound   []lineup.Round
		leftOut []lineup.RoundFault
		faults  []error
	)
	for _, round := range listed {
		if round.Fault == "" {
			sound = append(sound, round.Round)
			continue
		}
		leftOut = append(leftOut, lineup.RoundFault{Round: round.Name, Fault: round.Fault})
		faults = append(faults, fmt.Errorf("round %.60q is left out: %s", round.Name, round.Fault))
	}
	if len(sound) == 0 {
		return errors.Join(faults...)
	}
	report, err := solver.Report(ctx, sound)
	if err != nil {
		return err
	}
	report.LeftOut = leftOut
	if err := a.printLineup(report); err != nil {
		return err
	}
	return errors.Join(faults...)
}

func (a *app) printLineup(report lineup.Report) error {
	if a.format == jsonFormat {
		return a.printJSON(report)
	}
	var sections []section
	for _, answer := range report.Rounds {
		sections = append(sections, section{
			fmt.Sprintf("Round %s: %s of %s legal hands win (%s)", answer.Round, answer.Winning, answer.Legal, answer.Percent()),
			[][]string{handRow("victory", answer.Victory), handRow("best", answer.Best), handRow("distinct", answer.Distinct), handRow("humblest", answer.Humblest)},
		})
	}
	return a.printSections(sections...)
}

func handRow(name string, hand *lineup.Hand) []string {
	if hand == nil {
		return []string{name, "none"}
	}
	row := []string{name, fmt.Sprint(hand.Points, " points"), fmt.Sprint("RQ ", hand.RQ)}
	for _, entry := range hand.Cars {
		row = append(row, fmt.Sprintf("%s (%s)", entry.Car, entry.State))
	}
	return row
}
