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
	var force bool
	command := &cobra.Command{
		Use:   "sample --out DIR",
		Short: "Write an invented cars.csv and challenge.csv",
		Args:  cobra.NoArgs,
		RunE: action(func(context.Context, []string) error {
			sample.Seed = uint64(seed)
			var cars, challenge bytes.Buffer
			if err := errors.Join(sample.WriteCars(&cars), sample.WriteChallenge(&challenge)); err != nil {
				return err
			}
			return a.writeAndList(map[string][]byte{filepath.Join(out, "cars.csv"): cars.Bytes(), filepath.Join(out, "challenge.csv"): challenge.Bytes()}, force)
		}),
	}
	flags := command.Flags()
	flags.Var(newDecimal(&sample.Cars, 300), "cars", "the number of cars")
	flags.Var(newDecimal(&sample.States, 3), "states", "the number of upgrade states of each")
	flags.Var(newDecimal(&seed, 1), "seed", "the same seed gives the same files")
	flags.StringVar(&out, "out", "", "the `DIR` to write to")
	flags.BoolVar(&force, "force", false, "replace files that exist")
	cobra.CheckErr(command.MarkFlagRequired("out"))
	return command
}

type lineupFlags struct {
	cars, challenge, garage string
	maxRarity, maxUpgrades  int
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

func (a *app) solveLineup(ctx context.Context, f lineupFlags) error {
	cars, err := readStream(f.cars, lineup.ReadCars)
	if err != nil {
		return err
	}
	rounds, err := readStream(f.challenge, cars.ReadChallenge)
	filter := lineup.Filter{MaxRarity: &f.maxRarity, MaxUpgrades: &f.maxUpgrades}
	if err == nil && f.garage != "" {
		filter.Garage, err = readStream(f.garage, cars.ReadGarage)
	}
	if err != nil {
		return err
	}
	solver, err := lineup.NewSolver(cars, filter)
	if err != nil {
		return err
	}
	report, err := solver.Report(ctx, rounds)
	if err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printJSON(report)
	}
	var sections []section
	for _, answer := range report.Rounds {
		sections = append(sections, section{
			fmt.Sprintf("Round %s: %s of %s legal hands win (%.3g%%)", answer.Round, answer.Winning, answer.Legal, 100*answer.Share()),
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
