package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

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
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return draft{}, err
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

// writeFiles replaces no file until all are written, and returns their paths.
func writeFiles(contents map[string][]byte, replace bool) ([]string, error) {
	paths := slices.Sorted(maps.Keys(contents))
	var drafts []draft
	defer func() {
		for _, draft := range drafts {
			draft.discard()
		}
	}()
	for _, path := range paths {
		draft, err := newDraft(path, replace)
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, draft)
		_, err = draft.Write(contents[path])
		if err := errors.Join(err, draft.Close()); err != nil {
			return nil, err
		}
	}
	for _, draft := range drafts {
		if err := draft.publish(); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

type filesJSON struct {
	Files []string `json:"files"`
}

func (a *app) writeAndList(contents map[string][]byte, force bool) error {
	paths, err := writeFiles(contents, force)
	if err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printJSON(filesJSON{paths})
	}
	fmt.Fprintln(a.out, "Wrote "+strings.Join(paths, "\nWrote "))
	return nil
}
