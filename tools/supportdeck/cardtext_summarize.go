package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/tools/cardtext"
)

type corpusReport struct {
	cardtext.Summary
	BadCards []badCard `json:"bad_cards,omitzero"`
}

type badCard struct {
	Fault string `json:"fault"`
	Dump  string `json:"dump"`
}

func (a *app) summarizeCommand() *cobra.Command {
	var (
		flags         cardtextFlags
		outliers, all bool
	)
	command := &cobra.Command{
		Use:   "summarize IN",
		Short: "Count the cards by colour, type, cost and more",
		Args:  cobra.ExactArgs(1),
		RunE: action(func(ctx context.Context, args []string) error {
			corpus, err := a.readCards(ctx, &flags, args)
			if err != nil {
				return err
			}
			report := corpusReport{Summary: cardtext.Summarize(corpus)}
			if all {
				report.BadCards, err = badCards(ctx, corpus)
				if err != nil {
					return err
				}
			}
			if a.format == jsonFormat {
				return a.printJSON(report)
			}
			return a.printSummary(report, outliers || all)
		}),
	}
	flags.add(command)
	command.Flags().BoolVarP(&outliers, "outliers", "x", false, "add duplicate names and extremes")
	command.Flags().BoolVarP(&all, "all", "a", false, "add those and the bad cards")
	return command
}

func badCards(ctx context.Context, corpus cardtext.Corpus) ([]badCard, error) {
	bad := []badCard{}
	for _, card := range slices.Concat(corpus.Cards, corpus.Dropped) {
		if card.Status == cardtext.Valid {
			continue
		}
		var dump strings.Builder
		if err := cardtext.Decode(ctx, &dump, []cardtext.Card{card}, cardtext.DecodeOptions{Dump: true}); err != nil {
			return nil, err
		}
		bad = append(bad, badCard{card.Fault, dump.String()})
	}
	return bad, nil
}

func (a *app) printSummary(report corpusReport, outliers bool) error {
	fmt.Fprintf(a.out, "%d valid cards, %d invalid cards, %d unparsed cards\n%d distinct names\n\n",
		report.Valid, report.Invalid, report.Unparsed, report.DistinctNames)
	var sections []section
	for _, table := range report.Tables {
		if len(table.Rows) < table.Values {
			table.Title += fmt.Sprintf(" (top %d of %d)", len(table.Rows), table.Values)
		}
		sections = append(sections, section{table.Title, countRows(table.Rows)})
	}
	if outliers {
		var extremes [][]string
		for _, extreme := range report.Extremes {
			extremes = append(extremes, slices.Compact([]string{extreme.Title, extreme.Name, extreme.Value}))
		}
		sections = append(sections, section{"Duplicate names", countRows(report.DuplicateNames)}, section{"Extremes", extremes})
	}
	if err := a.printSections(sections...); err != nil {
		return err
	}
	for _, card := range report.BadCards {
		fmt.Fprintf(a.out, "\nA bad card: %s\n%s", card.Fault, card.Dump)
	}
	return nil
}

func countRows(rows []cardtext.Row) (cells [][]string) {
	for _, row := range rows {
		cells = append(cells, []string{row.Value, strconv.Itoa(row.Cards)})
	}
	return cells
}
