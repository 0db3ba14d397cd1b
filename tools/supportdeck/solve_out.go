package main

import (
	"context"
	"errors"
	"fmt"
	"os"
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
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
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
	if err := errors.Join(base.publish(), emax.publish()); err != nil {
		return nil, err
	}
	files := []writtenFile{{base.path, written.Base}, {emax.path, written.Emax}}
	if !result.Empty() {
		return files, nil
	}
	log := filepath.Join(f.outDir, resultfile.NoCombinationsPath)
	return append(files, writtenFile{Path: log}), appendText(log, resultfile.NoCombinations(result))
}

// A draft takes its file's place only once it is whole, so that a failed or
// interrupted run leaves the older file as it was.
type draft struct {
	*os.File
	path string
}

func newDraft(path string, replace bool) (draft, error) {
	if _, err := os.Lstat(path); err == nil && !replace {
		return draft{}, fmt.Errorf("%s exists; pass --force to replace it", path)
	}
	file, err := os.Create(fmt.Sprintf("%s.%d.part", path, os.Getpid()))
	return draft{file, path}, err
}

func (d draft) publish() error { return os.Rename(d.Name(), d.path) }

// discard does nothing to a published draft.
func (d draft) discard() {
	_ = d.Close()
	_ = os.Remove(d.Name())
}

func appendText(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
