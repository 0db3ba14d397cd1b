package main

import (
	"fmt"
	"net/url"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
)

// queryFlags are the flags that describe a search. They only check their syntax,
// and leave the meaning to [solver.ParseQuery].
type queryFlags struct {
	settings    *pflag.FlagSet
	collection  string
	skipUnknown bool
}

func addQueryFlags(command *cobra.Command) *queryFlags {
	f := &queryFlags{settings: pflag.NewFlagSet("query", pflag.ContinueOnError)}
	defaults, flags := solver.NewQuery(), f.settings
	flags.SortFlags = false
	flags.StringArray("skills", nil, "the `SKILLS` and their levels, such as HP:5,Null")
	flags.Var(newDecimal(new(int), defaults.Size), "size", "the number of cards in the deck")
	flags.Var(newDecimal(new(int), 0), "max-cost", "cap the deck's minimum cost; the game allows a third of the formation CAP")
	flags.Bool("base-only", false, "keep only the decks that need no evolved card")
	flags.Var(newDecimal(new(int), defaults.MinRarity), "min-rarity", "the lowest rarity of a filler")
	flags.Var(newDecimal(new(int), defaults.MaxRarity), "max-rarity", "the highest rarity of a filler")
	flags.Var(newDecimal(new(int), defaults.MinMatches), "min-matches", "how many of the carriers' affiliations a filler must have")
	flags.StringArray("ignore", nil, "never use this `CARD` as a carrier (repeats)")
	flags.StringArray("exclude", nil, "search as if this `CARD` did not exist (repeats)")
	flags.StringArray("pin", nil, "put this `CARD[@STATE]` in every deck (repeats)")
	flags.StringArray("obtain", nil, "search as if the collection had one more `CARD[@STATE]` (repeats)")
	flags.StringArray("evolve", nil, "search as if a copy in the collection had become `CARD[@STATE]` (repeats)")

	all := command.Flags()
	all.SortFlags = false
	all.AddFlagSet(flags)
	all.StringVar(&f.collection, "collection", "", "use only the cards in this CSV `FILE`")
	all.BoolVar(&f.skipUnknown, "skip-unknown", false, "go on without the collection's rows that match no card")
	cobra.CheckErr(command.MarkFlagRequired("skills"))
	return f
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

func (a *app) loadQuery(f *queryFlags) (*dataset.Set, solver.Query, error) {
	set, err := a.loadSet()
	if err != nil {
		return nil, solver.Query{}, err
	}
	q, err := solver.ParseQuery(set, f.values())
	if err == nil && f.collection != "" {
		q.Collection, err = a.loadCollection(set, f.collection, f.skipUnknown)
	}
	return set, q, err
}

func (a *app) loadCollection(set *dataset.Set, path string, skipUnknown bool) (*dataset.Collection, error) {
	imported, err := userfile.OpenCollection(set, path)
	if len(imported.Warnings) > 0 {
		fmt.Fprintln(a.log, "warning:", imported.Warnings)
	}
	switch {
	case err != nil:
		return nil, err
	case len(imported.Unmatched) == 0:
	case skipUnknown:
		fmt.Fprintln(a.log, imported.Unmatched)
	default:
		return nil, fmt.Errorf("%w\nCorrect these rows, or pass --skip-unknown to go on without them", imported.Unmatched)
	}
	return &imported.Collection, nil
}

// args returns the flags that give a query.
func (f *queryFlags) args(q solver.Query) []string {
	var args []string
	for _, setting := range q.Settings() {
		if args = append(args, "--"+setting.Key); f.settings.Lookup(setting.Key).NoOptDefVal == "" {
			args = append(args, setting.Value)
		}
	}
	if q.Collection != nil {
		if args = append(args, "--collection", f.collection); f.skipUnknown {
			args = append(args, "--skip-unknown")
		}
	}
	return args
}
