package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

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
	set, err := a.loadSet()
	if err != nil {
		return err
	}
	cards, err := solver.ParseCards(set, args)
	if err != nil {
		return err
	}
	collection, err := a.loadCollection(ctx, set, flags)
	if err != nil {
		return err
	}
	var lacks []solver.OwnedCard
	if collection != nil {
		cards, lacks, err = ownedDeck(set, collection, args)
		if err != nil {
			return err
		}
	}
	rating := solver.Rate(set, cards)
	if a.format == jsonFormat {
		return a.printJSON(newRatingJSON(set, rating, lacks))
	}
	if err := a.printRating(set, cards, rating); err != nil || collection == nil {
		return err
	}
	return a.printLacks(lacks)
}

// ownedDeck returns the cards at their owned states, and a list, never nil, of
// those that the player cannot field.
func ownedDeck(set *dataset.Set, collection *dataset.Collection, args []string) (cards []solver.Placed, lacks []solver.OwnedCard, err error) {
	deck := make([]solver.Placement, len(args))
	for i, arg := range args {
		deck[i], err = solver.ParsePlacement(set, arg)
		if err != nil {
			return nil, nil, err
		}
	}
	owned, err := solver.Own(set, collection, deck)
	for _, card := range owned {
		cards = append(cards, card.Placed)
	}
	return cards, slices.DeleteFunc(owned, func(card solver.OwnedCard) bool { return card.Ownership == solver.Free }), err
}

func (a *app) printLacks(lacks []solver.OwnedCard) error {
	if len(lacks) == 0 {
		fmt.Fprintln(a.out, "\nThe collection has a free copy of every card.")
	}
	var rows [][]string
	for _, card := range lacks {
		reason := "owned only as " + card.Held.String()
		switch card.Ownership {
		case solver.InUse:
			reason = "in use"
		case solver.Missing:
			reason = "missing"
		}
		rows = append(rows, []string{card.String(), card.State.String(), reason})
	}
	return a.printSections(section{"\nThe collection lacks", rows})
}

func (a *app) printRating(set *dataset.Set, cards []solver.Placed, rating solver.Rating) error {
	var totals, levels [][]string
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			totals = append(totals, []string{name, total.String()})
		}
	}
	for _, rated := range rating.Skills {
		levels = append(levels, []string{rated.Skill.Nickname, fmt.Sprintf("level %d of %d", rated.Level, rated.Skill.MaxLevel), rating.NextLevel(set, rated)})
	}
	return a.printSections(
		section{fmt.Sprint("Cost ", rating.Cost), cardRows(set, cards)},
		section{"Totals", totals},
		section{"Skills", levels})
}

type ratingJSON struct {
	Cost   int                    `json:"cost"`
	Totals map[string]json.Number `json:"totals"`
	Levels map[string]int         `json:"levels"`
	// Lacks is nil without a collection.
	Lacks []lackJSON `json:"lacks,omitzero"`
}

type lackJSON struct {
	cardJSON
	Reason solver.Ownership `json:"reason"`
	Held   string           `json:"held,omitempty"`
}

func newRatingJSON(set *dataset.Set, rating solver.Rating, lacks []solver.OwnedCard) ratingJSON {
	out := ratingJSON{Cost: rating.Cost, Totals: map[string]json.Number{}, Levels: goalsJSON(rating.Levels())}
	for affiliation, name := range set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			out.Totals[name] = json.Number(total.String())
		}
	}
	if lacks != nil {
		out.Lacks = []lackJSON{}
	}
	for _, card := range lacks {
		lack := lackJSON{cardJSON: newCardJSON(card.Placed), Reason: card.Ownership}
		if card.Ownership != solver.Missing {
			lack.Held = card.Held.String()
		}
		out.Lacks = append(out.Lacks, lack)
	}
	return out
}
