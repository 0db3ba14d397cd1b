package tools

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/wasm/internal/web/platform"
)

// MaxKeptBytes is how much of its files a companion keeps through a reload. A tab
// stores about 5 million characters for all its pages. In base64, four companions
// take two thirds of that at most.
const MaxKeptBytes = 600 << 10

const storedFilesVersion = 1

var errNoStorage = errors.New("this browser's storage is full or blocked, so what you enter is lost if you reload or leave")

// A storedFile is part of a draft of its own, so that typing in the form never rewrites it.
type storedFile struct {
	Input   string `json:"input"`
	Name    string `json:"name"`
	Typed   bool   `json:"typed,omitzero"`
	Content []byte `json:"content,omitzero"`
	// LeftOut marks a file of which only the name is kept, so that the page can ask for it.
	LeftOut bool `json:"leftOut,omitzero"`
}

// load takes up the stored files, unless that would lose any that are only in memory.
func (f *Files) load() {
	if f.unkept != nil {
		return
	}
	f.set, f.lost = nil, nil
	stored, _ := f.draft.Load()
	for _, entry := range stored {
		if !slices.ContainsFunc(f.inputs, func(input Input) bool { return input.Key == entry.Input }) {
			continue
		}
		file := newFile(entry.Input, platform.File{Name: entry.Name, Content: entry.Content}, entry.Typed)
		if entry.LeftOut {
			f.lost = append(f.lost, file)
		} else {
			f.set = append(f.set, file)
		}
	}
}

func (f *Files) save() {
	f.unkept = nil
	if len(f.set) == 0 && len(f.lost) == 0 {
		f.draft.Clear()
		return
	}
	kept, tooBig := f.fitting()
	f.draft.Save(storedFiles(kept, slices.Concat(tooBig, f.lost)))
	switch {
	case f.draft.AtRisk():
		f.unkept = errNoStorage
		// The names alone may still fit.
		f.draft.Save(storedFiles(nil, slices.Concat(f.set, f.lost)))
	case len(tooBig) > 0:
		f.unkept = fmt.Errorf("%s will be gone if you reload or leave: this page keeps only %d KiB of files", tooBig.names(), MaxKeptBytes>>10)
	}
}

// fitting leaves out the largest inputs until the rest can be kept. An input is kept
// whole or not at all, for some of its files must not pass for all.
func (f *Files) fitting() (kept, tooBig Set) {
	kept = f.set
	for kept.size() > MaxKeptBytes {
		largest := slices.MaxFunc(f.inputs, func(a, b Input) int { return kept.Of(a).size() - kept.Of(b).size() })
		tooBig = append(tooBig, kept.Of(largest)...)
		kept = kept.without(largest)
	}
	return kept, tooBig
}

func storedFiles(kept, leftOut Set) []storedFile {
	var stored []storedFile
	for _, file := range kept {
		stored = append(stored, storedFile{Input: file.Input, Name: file.Name, Typed: file.Typed, Content: file.Content})
	}
	for _, file := range leftOut {
		stored = append(stored, storedFile{Input: file.Input, Name: file.Name, LeftOut: true})
	}
	return stored
}
