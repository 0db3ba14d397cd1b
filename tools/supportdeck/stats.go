package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
)

func (a *app) statsCommand() *cobra.Command {
	var with []string
	var outDir string
	command := &cobra.Command{
		Use:     "stats [--with A,B] [--out DIR]",
		Short:   "Count the cards and profiles, and write the statistics files",
		Example: `  supportdeck stats --with "Jedi,Bounty Hunter" --out results`,
		Args:    cobra.NoArgs,
		RunE:    action(func(ctx context.Context, _ []string) error { return a.stats(ctx, with, outDir) }),
	}
	command.Flags().StringSliceVar(&with, "with", nil, "also count the cards that have at least these `AFFILIATIONS`")
	command.Flags().StringVar(&outDir, "out", "", "write the files under `DIR`, over any older ones")
	return command
}

type breakdownJSON struct {
	Cards            int         `json:"cards"`
	Profiles         int         `json:"profiles"`
	ByRarity         map[int]int `json:"by_rarity"`
	ProfilesByRarity map[int]int `json:"profiles_by_rarity"`
	Repeats          int         `json:"repeats"`
}

type statsJSON struct {
	breakdownJSON
	Awakened         int               `json:"awakened"`
	AwakenedProfiles int               `json:"awakened_profiles"`
	ByCount          map[int]tallyJSON `json:"by_affiliation_count"`
	ByAffiliation    map[string]int    `json:"by_affiliation"`
	With             *breakdownJSON    `json:"with,omitempty"`
	Skills           []skillJSON       `json:"skills"`
	Files            []string          `json:"files,omitempty"`
}

type tallyJSON struct {
	Cards    int `json:"cards"`
	Profiles int `json:"profiles"`
}

func newBreakdownJSON(set *dataset.Set, with dataset.Affiliations) breakdownJSON {
	b := stats.With(set, with)
	out := breakdownJSON{b.Cards, b.Profiles, map[int]int{}, map[int]int{}, set.Repeats(dataset.Filter{With: with})}
	for rarity := dataset.MinRarity; rarity <= dataset.MaxRarity; rarity++ {
		out.ByRarity[rarity], out.ProfilesByRarity[rarity] = b.ByRarity[rarity].Cards, b.ByRarity[rarity].Profiles
	}
	return out
}

func (a *app) stats(ctx context.Context, names []string, outDir string) error {
	set, err := a.loadSet(ctx)
	if err != nil {
		return err
	}
	with, err := set.FindAffiliations(names...)
	if err != nil {
		return err
	}
	var written []string
	if outDir != "" {
		contents := map[string][]byte{}
		for _, file := range stats.Files(set, with) {
			contents[filepath.Join(outDir, file.Path)] = []byte(file.Text)
		}
		written, err = writeFiles(ctx, contents, true)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.log, "Wrote %d files under %s\n", len(written), outDir)
	}
	if a.format == jsonFormat {
		return a.printJSON(newStatsJSON(set, with, written))
	}
	return a.printStatsTable(set, with)
}

func newStatsJSON(set *dataset.Set, with []dataset.Affiliation, files []string) statsJSON {
	summary := stats.Summarize(set)
	out := statsJSON{
		breakdownJSON: newBreakdownJSON(set, 0), Awakened: summary.Awakening.Cards, AwakenedProfiles: summary.Awakening.Profiles,
		ByCount: map[int]tallyJSON{}, ByAffiliation: map[string]int{}, Skills: newSkillsJSON(set, set.Skills), Files: files,
	}
	for count, tally := range summary.ByCount {
		out.ByCount[count] = tallyJSON(tally)
	}
	for affiliation, name := range set.Affiliations {
		out.ByAffiliation[name] = summary.Together[affiliation][affiliation]
	}
	if len(with) > 0 {
		out.With = new(newBreakdownJSON(set, dataset.AffiliationsOf(with...)))
	}
	return out
}

// repeatsNote says why a count of the data's rows is above that of `cards`, or is "" if they agree.
func repeatsNote(set *dataset.Set, counted dataset.Filter) string {
	repeats := set.Repeats(counted)
	if repeats == 0 {
		return ""
	}
	return fmt.Sprintf("includes %s that the data lists again, so `cards` finds %d", english.Plural(repeats, "card", ""), len(set.Find(counted)))
}

func (a *app) printStatsTable(set *dataset.Set, with []dataset.Affiliation) error {
	row := func(label string, tally stats.Tally) []string {
		return []string{label, english.Plural(tally.Cards, "card", ""), english.Plural(tally.Profiles, "profile", "")}
	}
	breakdown := func(heading string, b stats.Breakdown, counted dataset.Filter) section {
		if note := repeatsNote(set, counted); note != "" {
			heading += " (the count " + note + ")"
		}
		rows := [][]string{row("all", b.Tally)}
		for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
			rows = append(rows, row(fmt.Sprint(rarity, "*"), b.ByRarity[rarity]))
		}
		return section{heading, rows}
	}
	summary := stats.Summarize(set)
	counts := section{heading: "With exactly so many affiliations"}
	for count, tally := range summary.ByCount {
		if tally.Cards > 0 {
			counts.rows = append(counts.rows, row(strconv.Itoa(count), tally))
		}
	}
	sections := []section{
		breakdown("Cards", summary.All, dataset.Filter{}),
		breakdown("Can awaken", summary.Awakening, dataset.Filter{Awakens: new(true)}),
		counts,
	}
	if len(with) > 0 {
		wanted := dataset.AffiliationsOf(with...)
		heading := "With at least " + strings.Join(set.NamesOf(with), ", ")
		sections = append(sections, breakdown(heading, stats.With(set, wanted), dataset.Filter{With: wanted}))
	}
	for _, skill := range set.Skills {
		carriers := section{heading: fmt.Sprintf("%s (%s)", skill.Name, skill.Nickname)}
		for _, carrier := range skill.Carriers {
			carriers.rows = append(carriers.rows, []string{carrier.String(), needsText(set, carrier)})
		}
		sections = append(sections, carriers)
	}
	return a.printSections(sections...)
}
