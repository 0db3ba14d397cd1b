package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func (a *app) checkCommand() *cobra.Command {
	var flags collectionFlags
	command := &cobra.Command{
		Use:   "check CARD[@STATE]...",
		Short: "Rate a deck of named cards, and say which of them you lack",
		Example: `  supportdeck check "2* Shmi Skywalker@base" "5* Darth Vader@emax"
  supportdeck check --collection mine.csv "2* Shmi Skywalker" "2* Rabe@emax"`,
		Args: cobra.MinimumNArgs(1),
		RunE: action(func(ctx context.Context, args []string) error { return a.check(ctx, &flags, args) }),
	}
	flags.add(command.Flags(), "hold the deck against the cards")
	return command
}

func (a *app) check(ctx context.Context, flags *collectionFlags, args []string) error {
	set, err := a.loadSet(ctx)
	if err != nil {
		return err
	}
	collection, err := a.loadCollection(ctx, set, flags)
	if err != nil {
		return err
	}
	cards, err := solver.ParseCards(set, args)
	if err != nil {
		return err
	}
	if collection != nil {
		return a.checkOwned(set, collection, args)
	}
	if a.format == jsonFormat {
		return a.printJSON(newRatingJSON(set, cards))
	}
	return a.printRating(set, cards)
}

// checkOwned reads the cards again, for one that names no state takes its owned one.
func (a *app) checkOwned(set *dataset.Set, collection *dataset.Collection, args []string) error {
	var deck []solver.Placement
	for _, arg := range args {
		placement, err := solver.ParsePlacement(set, arg)
		if err != nil {
			return err
		}
		deck = append(deck, placement)
	}
	owned, err := solver.Own(set, collection, deck)
	if err != nil {
		return err
	}
	var cards []solver.Placed
	var lacks []solver.OwnedCard
	for _, card := range owned {
		cards = append(cards, card.Placed)
		if card.Ownership != solver.Free {
			lacks = append(lacks, card)
		}
	}
	if a.format == jsonFormat {
		return a.printJSON(ownedRatingJSON{newRatingJSON(set, cards), newLacksJSON(lacks)})
	}
	if err := a.printRating(set, cards); err != nil {
		return err
	}
	return a.printLacks(lacks)
}

func (a *app) printLacks(lacks []solver.OwnedCard) error {
	if len(lacks) == 0 {
		fmt.Fprintln(a.out, "\nThe collection has a free copy of every card.")
	}
	var rows [][]string
	for _, card := range lacks {
		reason := "the spare copy is " + card.Held.String()
		switch card.Ownership {
		case solver.InUse:
			reason = "in use, as " + card.Held.String()
		case solver.Missing:
			reason = "missing"
		}
		rows = append(rows, []string{card.String(), card.State.String(), reason})
	}
	return a.printSections(section{"\nThe collection lacks", rows})
}

func (a *app) printRating(set *dataset.Set, cards []solver.Placed) error {
	rating := solver.Rate(set, cards)
	var totals, levels [][]string
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			totals = append(totals, []string{name, total.String()})
		}
	}
	for _, rated := range rating.Skills {
		levels = append(levels, []string{rated.Skill.Nickname, fmt.Sprintf("level %d of %d", rated.Level, rated.Skill.MaxLevel), rating.NextLevel(set, rated)})
	}
	err := a.printSections(
		section{fmt.Sprint("Cost ", rating.Cost), cardRows(set, cards)},
		section{"Totals", totals},
		section{"Skills", levels})
	a.printPairs(set, rating.Levels())
	return err
}

type ratingJSON struct {
	Cost   int                    `json:"cost"`
	Totals map[string]json.Number `json:"totals"`
	Levels map[string]int         `json:"levels"`
}

type ownedRatingJSON struct {
	ratingJSON
	Lacks []lackJSON `json:"lacks"`
}

type lackJSON struct {
	cardJSON
	Reason solver.Ownership `json:"reason"`
	Held   string           `json:"held,omitempty"`
}

func newRatingJSON(set *dataset.Set, cards []solver.Placed) ratingJSON {
	rating := solver.Rate(set, cards)
	out := ratingJSON{Cost: rating.Cost, Totals: map[string]json.Number{}, Levels: goalsJSON(rating.Levels())}
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			out.Totals[name] = json.Number(total.String())
		}
	}
	return out
}

func newLacksJSON(lacks []solver.OwnedCard) []lackJSON {
	out := []lackJSON{}
	for _, card := range lacks {
		lack := lackJSON{cardJSON: newCardJSON(card.Placed), Reason: card.Ownership}
		if card.Ownership != solver.Missing {
			lack.Held = card.Held.String()
		}
		out = append(out, lack)
	}
	return out
}
