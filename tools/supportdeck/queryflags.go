package main

import (
	"context"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// queryFlags are the flags that describe a search. They only check their syntax,
// and leave the meaning to [solver.ParseQuery].
type queryFlags struct {
	settings   *pflag.FlagSet
	collection collectionFlags
}

// addQueryFlags adds the flags of one kind of search, and then those that all share.
func addQueryFlags(command *cobra.Command, addOwn func(*pflag.FlagSet)) *queryFlags {
	f := &queryFlags{settings: pflag.NewFlagSet("query", pflag.ContinueOnError)}
	flags := f.settings
	flags.SortFlags = false
	addOwn(flags)
	flags.StringArray("avoid", nil, "search as if no carrier of this `SKILL` existed (repeats)")
	flags.String("side", "", "play this `SIDE`, such as light or dark, which avoids the other side's skill")
	flags.StringArray("exclude", nil, "search as if this `CARD` did not exist (repeats)")
	flags.StringArray("pin", nil, "put this `CARD[@STATE]` in every deck (repeats)")
	flags.StringArray("obtain", nil, "search as if the collection had one more `CARD[@STATE]` (repeats)")
	flags.StringArray("evolve", nil, "search as if a copy in the collection had become `CARD[@STATE]` (repeats)")

	all := command.Flags()
	all.SortFlags = false
	all.AddFlagSet(flags)
	f.collection.add(all, "use only the cards")
	return f
}

// addWeighedQueryFlags adds those of a search that chooses the levels by the player's priorities.
func addWeighedQueryFlags(command *cobra.Command) *queryFlags {
	f := addQueryFlags(command, func(flags *pflag.FlagSet) {
		flags.StringArray("want", nil, "the `WEIGHTS` of the skills that matter, from 0 to 100, such as HP=3,Null")
		flags.String("preset", "", "take the weights of the set's preset of this `NAME`; equal gives every skill 1 (default the set's first)")
		choosingFlags(flags)
	})
	command.MarkFlagsMutuallyExclusive("want", "preset")
	return f
}

const capHint = "; the game allows a third of the formation CAP"

// classicFlags are those of a search for exact levels.
func classicFlags(flags *pflag.FlagSet) {
	defaults := solver.NewQuery()
	flags.StringArray("skills", nil, "the `SKILLS` and their levels, such as HP:5,Null")
	flags.Var(newDecimal(new(int), defaults.Size), "size", "the number of cards in the deck")
	flags.Var(newDecimal(new(int), 0), "max-cost", "cap the deck's minimum cost"+capHint)
	flags.Bool("base-only", false, "keep only the decks that need no evolved card")
	flags.Var(newDecimal(new(int), defaults.MinRarity), "min-rarity", "the lowest rarity of a filler")
	flags.Var(newDecimal(new(int), defaults.MaxRarity), "max-rarity", "the highest rarity of a filler")
	flags.Var(newDecimal(new(int), defaults.MinMatches), "min-matches", "how many of the carriers' affiliations a filler must have")
	flags.StringArray("ignore", nil, "never use this `CARD` as a carrier (repeats)")
	flags.Bool("allow-opposed", false, "has no effect: this search allows opposed skills anyway")
}

// classicOnly are the flags that choosingFlags hide, and refuseClassic explains.
var classicOnly = []string{"min-matches", "ignore"}

// choosingFlags are those of a search that chooses the levels itself.
func choosingFlags(flags *pflag.FlagSet) {
	defaults := solver.NewQuery()
	flags.StringArray("skills", nil, "the `SKILLS` and levels that every deck must reach, such as HP:5,Null")
	flags.Var(newDecimal(new(int), defaults.Size), "size", "the most cards in a deck")
	flags.Var(newDecimal(new(int), 0), "max-cost", "cap the deck's cost"+capHint)
	flags.Bool("base-only", false, "use no evolved card")
	flags.Bool("no-awakening", false, "use no awakened card")
	flags.Bool("allow-opposed", false, "let a deck hold skills that work against each other")
	flags.Var(newDecimal(new(int), defaults.MinRarity), "min-rarity", "the lowest rarity of a card")
	flags.Var(newDecimal(new(int), defaults.MaxRarity), "max-rarity", "the highest rarity of a card")
	for _, name := range classicOnly {
		flags.StringArray(name, nil, "")
		flags.Lookup(name).Hidden = true
	}
}

func refuseClassic(command *cobra.Command) error {
	for _, name := range classicOnly {
		if command.Flags().Changed(name) {
			return fmt.Errorf("--%s belongs to solve and advise, not to %s", name, command.Name())
		}
	}
	return nil
}

func (f *queryFlags) values() url.Values {
	values := url.Values{}
	f.settings.VisitAll(func(flag *pflag.Flag) {
		if list, repeats := flag.Value.(pflag.SliceValue); repeats {
			values[flag.Name] = list.GetSlice()
		} else if flag.Changed {
			values.Set(flag.Name, flag.Value.String())
		}
	})
	return values
}

func (a *app) loadQuery(ctx context.Context, f *queryFlags) (*dataset.Set, solver.Query, error) {
	set, err := a.loadSet(ctx)
	if err != nil {
		return nil, solver.Query{}, err
	}
	q, err := solver.ParseQuery(set, f.values())
	if err != nil {
		return nil, solver.Query{}, err
	}
	q.Collection, err = a.loadCollection(ctx, set, &f.collection)
	return set, q, err
}

// args returns the flags that give a query.
func (f *queryFlags) args(q solver.Query) []string {
	var args []string
	for _, setting := range q.Settings() {
		args = append(args, "--"+setting.Key)
		if f.settings.Lookup(setting.Key).NoOptDefVal == "" {
			args = append(args, setting.Value)
		}
	}
	if q.Collection != nil {
		args = append(args, f.collection.args()...)
	}
	return args
}
