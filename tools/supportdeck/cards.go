package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
)

type cardsFlags struct {
	filter  dataset.Filter
	with    []string
	maxCost int
	awakens bool
	random  bool
}

func (a *app) cardsCommand() *cobra.Command {
	var f cardsFlags
	command := &cobra.Command{
		Use:     "cards [TEXT] [flags]",
		Short:   "Find cards by name, affiliation, rarity, cost and awakening",
		Example: "  supportdeck cards vader\n  supportdeck cards --with Female,Jedi --exact --max-cost 15",
		PreRunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("awakens") {
				f.filter.Awakens = &f.awakens
			}
			if command.Flags().Changed("max-cost") {
				f.filter.MaxCost = &f.maxCost
			}
			if f.filter.Exact && len(f.with) == 0 {
				return errors.New("--exact needs --with")
			}
			if f.filter.MinRarity > f.filter.MaxRarity {
				return errors.New("--min-rarity is above --max-rarity")
			}
			return nil
		},
		RunE: action(func(ctx context.Context, words []string) error { return a.cards(ctx, strings.Join(words, " "), f) }),
	}
	flags := command.Flags()
	flags.StringSliceVar(&f.with, "with", nil, "only cards that have at least these `AFFILIATIONS`")
	flags.BoolVar(&f.filter.Exact, "exact", false, "only cards that have no other affiliation")
	flags.Var(newDecimal(&f.filter.Rarity, 0), "rarity", "only cards of this rarity")
	flags.Var(newDecimal(&f.filter.MinRarity, dataset.MinRarity), "min-rarity", "only cards of this rarity or more")
	flags.Var(newDecimal(&f.filter.MaxRarity, dataset.MaxRarity), "max-rarity", "only cards of this rarity or less")
	flags.Var(newDecimal(&f.filter.MinCost, 0), "min-cost", "only cards that cost this or more")
	flags.Var(newDecimal(&f.maxCost, 0), "max-cost", "only cards that cost this or less")
	flags.BoolVar(&f.awakens, "awakens", false, "only cards that can awaken; with =false, only those that cannot")
	flags.BoolVar(&f.random, "random", false, "show one of the cards found, at random")
	return command
}

func (a *app) cards(ctx context.Context, text string, f cardsFlags) error {
	set, err := a.loadSet(ctx)
	if err != nil {
		return err
	}
	with, err := set.FindAffiliations(f.with...)
	if err != nil {
		return err
	}
	f.filter.Name, f.filter.With = text, dataset.AffiliationsOf(with...)
	cards := set.Find(f.filter)
	if f.random && len(cards) > 0 {
		cards = cards[rand.IntN(len(cards)):][:1]
	}
	if a.format == jsonFormat {
		return a.printJSON(newCardsJSON(set, cards))
	}
	rows := make([][]string, len(cards))
	for i, card := range cards {
		awakens := ""
		if card.CanAwaken {
			awakens = "can awaken"
		}
		rows[i] = []string{card.String(), strconv.Itoa(card.Cost), awakens, strings.Join(set.Names(card.Affiliations), ", ")}
		for _, skill := range set.SkillsOf(card.CardID) {
			rows[i] = append(rows[i], fmt.Sprintf("carries %s: %s", skill.Nickname, needsText(set, skill.Carriers[0])))
		}
	}
	fmt.Fprintln(a.out, "Cards found:", len(cards))
	return a.printTable(rows)
}

func needsText(set *dataset.Set, carrier dataset.Carrier) string {
	return fmt.Sprintf("%s at %s", strings.Join(set.NamesOf(carrier.Needs), ", "), carrier.ThresholdsText())
}

type cardsJSON struct {
	Cards []foundCardJSON `json:"cards"`
}

type foundCardJSON struct {
	Name         string      `json:"name"`
	Rarity       int         `json:"rarity"`
	Cost         int         `json:"cost"`
	Affiliations []string    `json:"affiliations"`
	CanAwaken    bool        `json:"can_awaken"`
	Skills       []skillJSON `json:"skills"`
}

type skillJSON struct {
	Name     string             `json:"name"`
	Nickname string             `json:"nickname"`
	Carriers []skillCarrierJSON `json:"carriers"`
}

type skillCarrierJSON struct {
	Name       string   `json:"name"`
	Rarity     int      `json:"rarity"`
	Needs      []string `json:"needs"`
	Thresholds []int    `json:"thresholds"`
}

func newCardsJSON(set *dataset.Set, cards []dataset.Card) cardsJSON {
	out := cardsJSON{make([]foundCardJSON, len(cards))}
	for i, card := range cards {
		out.Cards[i] = foundCardJSON{card.Name, card.Rarity, card.Cost, set.Names(card.Affiliations), card.CanAwaken, newSkillsJSON(set, set.SkillsOf(card.CardID))}
	}
	return out
}

func newSkillsJSON(set *dataset.Set, skills []dataset.Skill) []skillJSON {
	out := make([]skillJSON, len(skills))
	for i, skill := range skills {
		out[i] = skillJSON{skill.Name, skill.Nickname, []skillCarrierJSON{}}
		for _, carrier := range skill.Carriers {
			out[i].Carriers = append(out[i].Carriers, skillCarrierJSON{carrier.Name, carrier.Rarity, set.NamesOf(carrier.Needs), carrier.Thresholds})
		}
	}
	return out
}
