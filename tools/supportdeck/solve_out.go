package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
)

type writtenFile struct {
	Path  string `json:"path"`
	Decks int    `json:"decks"`
}

func writeResultFiles(ctx context.Context, result *solver.Result, f *solveFlags) ([]writtenFile, error) {
	if f.selection.Limit == resultfile.NoLimit && resultfile.NeedsLimit(result) {
		return nil, fmt.Errorf("the search has %d decks, and more than %d are written only if --limit says how many", result.Count, resultfile.MaxInFull)
	}
	folder := filepath.Join(f.outDir, resultfile.Folder)
	baseName, emaxName := resultfile.Names(result, f.naming)
	base, err := newDraft(filepath.Join(folder, baseName), f.force)
	if err != nil {
		return nil, err
	}
	defer base.discard()
	emax, err := newDraft(filepath.Join(folder, emaxName), f.force)
	if err != nil {
		return nil, err
	}
	defer emax.discard()

	written, err := resultfile.Write(ctx, result, f.selection, base, emax)
	if err := errors.Join(err, base.Close(), emax.Close()); err != nil {
		return nil, err
	}
	if err := publish(ctx, base, emax); err != nil {
		return nil, err
	}
	files := []writtenFile{{base.path, written.Base}, {emax.path, written.Emax}}
	if !result.Empty() {
		return files, nil
	}
	log := filepath.Join(f.outDir, resultfile.NoCombinationsPath)
	return append(files, writtenFile{Path: log}), appendText(log, resultfile.NoCombinations(result))
}
