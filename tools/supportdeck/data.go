package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"supportdeck/dataset"
)

func (a *app) dataCommand() *cobra.Command {
	check := &cobra.Command{
		Use:   "check",
		Short: "List every fault in the card set",
		Args:  cobra.NoArgs,
		RunE:  action(func(ctx context.Context, _ []string) error { return a.checkData(ctx) }),
	}
	diff := &cobra.Command{
		Use:   "diff OTHER",
		Short: "List what is new, changed and removed in another card set",
		Args:  cobra.ExactArgs(1),
		RunE:  action(func(ctx context.Context, args []string) error { return a.diffData(ctx, args[0]) }),
	}
	command := &cobra.Command{Use: "data", Short: "Start, check, export and compare card sets", Args: cobra.NoArgs, RunE: needsCommand}
	command.AddCommand(a.initCommand(), check, a.exportCommand(), diff)
	return command
}

type checkJSON struct {
	Errors   []faultJSON `json:"errors"`
	Warnings []faultJSON `json:"warnings"`
}

type faultJSON struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Cause string `json:"cause"`
}

func (a *app) checkData(ctx context.Context) error {
	opened, err := a.openSet(ctx, a.dataPath)
	faults, refused := errors.AsType[dataset.Faults](err)
	if err != nil && !refused {
		return err
	}
	set, warnings := opened.set, opened.Warnings
	report := func(kind string, faults dataset.Faults) []faultJSON {
		out := make([]faultJSON, len(faults))
		for i, fault := range faults {
			out[i] = faultJSON(fault)
			if a.format == tableFormat {
				fmt.Fprintf(a.out, "%s: %v\n", kind, fault)
			}
		}
		return out
	}
	out := checkJSON{report("error", faults), report("warning", warnings.All())}
	if a.format == jsonFormat {
		return errors.Join(a.printJSON(out), err)
	}
	if err != nil {
		return fmt.Errorf("the set cannot be used; the first of its faults is in %w", faults[0])
	}
	fmt.Fprintf(a.out, "The set is sound: %s, %s, %s.\n", english.Plural(len(set.Cards), "card", ""),
		english.Plural(len(set.Affiliations), "affiliation", ""), english.Plural(len(set.Skills), "skill", ""))
	if note := repeatsNote(set, dataset.Filter{}); note != "" {
		fmt.Fprintln(a.out, "The count "+note+".")
	}
	return nil
}

type changeJSON struct {
	Name   string `json:"name"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

func changesJSON(c dataset.Changes) map[string][]changeJSON {
	out := map[string][]changeJSON{}
	for kind, changes := range map[string][]dataset.Change{"new": c.New, "changed": c.Changed, "removed": c.Removed} {
		out[kind] = make([]changeJSON, len(changes))
		for i, change := range changes {
			out[kind][i] = changeJSON(change)
		}
	}
	return out
}

func (a *app) diffData(ctx context.Context, otherPath string) error {
	set, err := a.loadSet(ctx)
	if err != nil {
		return err
	}
	other, err := a.loadSetAt(ctx, otherPath)
	if err != nil {
		return err
	}
	diff := dataset.Compare(set, other)
	if a.format == jsonFormat {
		return a.printJSON(map[string]map[string][]changeJSON{
			"cards": changesJSON(diff.Cards), "profiles": changesJSON(diff.Profiles), "affiliations": changesJSON(diff.Affiliations),
			"skills": changesJSON(diff.Skills), "carriers": changesJSON(diff.Carriers), "notes": changesJSON(diff.Notes),
		})
	}
	var sections []section
	for _, part := range diff.Sections() {
		section := section{heading: fmt.Sprintf("%s (%d)", part.Title, len(part.Changes))}
		for _, change := range part.Changes {
			section.rows = append(section.rows, []string{change.String()})
		}
		sections = append(sections, section)
	}
	if len(sections) == 0 {
		fmt.Fprintln(a.out, "The sets do not differ.")
	}
	return a.printSections(sections...)
}
