package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// collectionFlags name the player's cards.
type collectionFlags struct {
	path        string
	skipUnknown bool
}

// collectionForms ends the flag's help in every command.
const collectionForms = " in this `FILE`: CSV, a list or an .xlsx; - is standard input"

func (f *collectionFlags) add(flags *pflag.FlagSet, usage string) {
	flags.StringVar(&f.path, "collection", "", usage+collectionForms)
	flags.BoolVar(&f.skipUnknown, "skip-unknown", false, "go on without the collection's rows that match no card")
}

func (f *collectionFlags) args() []string {
	args := []string{"--collection", f.path}
	if f.skipUnknown {
		args = append(args, "--skip-unknown")
	}
	return args
}

// loadCollection returns nil if none is named.
func (a *app) loadCollection(ctx context.Context, set *dataset.Set, f *collectionFlags) (*dataset.Collection, error) {
	if f.path == "" {
		return nil, nil
	}
	imported, err := a.readCollection(ctx, set, f.path)
	for _, note := range imported.Notes {
		fmt.Fprintln(a.log, "note:", note)
	}
	for _, warning := range imported.Warnings {
		fmt.Fprintln(a.log, "warning:", warning)
	}
	switch {
	case err != nil:
		return nil, err
	case len(imported.Unmatched) == 0:
	case f.skipUnknown:
		fmt.Fprintln(a.log, imported.Unmatched)
	default:
		return nil, fmt.Errorf("%w\nCorrect the file, or pass --skip-unknown to go on without what matches no card", imported.Unmatched)
	}
	return &imported.Collection, nil
}

func (a *app) readCollection(ctx context.Context, set *dataset.Set, path string) (dataset.Import, error) {
	if path != standardStream {
		return userfile.OpenCollection(set, path)
	}
	stdin, name := a.openStdin(ctx)
	defer stdin.Close()
	imported, err := userfile.ReadCollection(set, name, stdin)
	return imported, cmp.Or(ctx.Err(), err)
}
