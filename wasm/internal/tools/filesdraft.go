package tools

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/wasm/internal/web/platform"
)

// maxDraftBytes is how much of its files a companion keeps in the tab's own storage, which
// is written at once and goes with the tab. The rest are [largeFiles]. A tab stores about
// 5 million characters for all its pages. In base64, four companions take two thirds of that.
const maxDraftBytes = 600 << 10

const storedFilesVersion = 1

var errNoStorage = errors.New("this browser's storage is full or blocked, so what you enter is lost if you reload or leave")

// A storedFile is part of a draft of its own, so that typing in the form never rewrites it.
type storedFile struct {
	Input   string `json:"input"`
	Name    string `json:"name"`
	Typed   bool   `json:"typed,omitzero"`
	Content []byte `json:"content,omitzero"`
	// LeftOut marks a file whose content is not here. Unless the file store has it under Key, the page asks for it.
	LeftOut bool   `json:"leftOut,omitzero"`
	Key     string `json:"key,omitzero"`
}

func keysOf(stored []storedFile) (keys []string) {
	for _, entry := range stored {
		if entry.Key != "" {
			keys = append(keys, entry.Key)
		}
	}
	return keys
}

// load takes up the stored files, unless that would lose any that are only in memory. It then updates the page.
func (f *Files) load() {
	if f.loading {
		return
	}
	if f.draftFailed {
		f.update()
		return
	}
	stored, _ := f.draft.Load()
	f.loading = true
	f.large.read(keysOf(stored), func() {
		f.loading = false
		f.takeUp(stored)
		f.update()
	})
}

func (f *Files) takeUp(stored []storedFile) {
	f.set, f.lost = nil, nil
	for _, entry := range stored {
		if !slices.ContainsFunc(f.inputs, func(input Input) bool { return input.Key == entry.Input }) {
			continue
		}
		file := newFile(entry.Input, platform.File{Name: entry.Name, Content: entry.Content}, entry.Typed)
		switch large := f.large.withKey(entry.Key); {
		case large != nil:
			file.Content, file.Digest = large.content, large.digest
			f.set = append(f.set, file)
		case entry.LeftOut:
			f.lost = append(f.lost, file)
		default:
			f.set = append(f.set, file)
		}
	}
	if len(keysOf(stored)) > 0 && len(f.lost) > 0 {
		// A key that has no content must not be asked for again at each refresh.
		f.save()
	}
}

func (f *Files) save() {
	f.large.keep(f.set.beyond(maxDraftBytes))
	f.draftFailed = false
	if len(f.set) == 0 && len(f.lost) == 0 {
		f.draft.Clear()
		return
	}
	f.draft.Save(f.storedFiles(true))
	if f.draft.AtRisk() {
		f.draftFailed = true
		// The names and keys alone may still fit.
		f.draft.Save(f.storedFiles(false))
	}
}

func (f *Files) storedFiles(withContents bool) (stored []storedFile) {
	for _, file := range f.set {
		entry := storedFile{Input: file.Input, Name: file.Name, Typed: file.Typed, LeftOut: true}
		if large := f.large.of(file); large != nil {
			entry.Key = large.key
		} else if withContents {
			entry.Content, entry.LeftOut = file.Content, false
		}
		stored = append(stored, entry)
	}
	for _, file := range f.lost {
		stored = append(stored, storedFile{Input: file.Input, Name: file.Name, LeftOut: true})
	}
	return stored
}

// unkept says why some of the files are only in memory, or is nil.
func (f *Files) unkept() error {
	failed := slices.DeleteFunc(slices.Clone(f.set), func(file File) bool {
		large := f.large.of(file)
		return large == nil || !large.failed
	})
	switch {
	case f.draftFailed:
		return errNoStorage
	case len(failed) > 0:
		return fmt.Errorf("%s will be gone if you reload or leave: this browser's storage is full or blocked", failed.names())
	}
	return nil
}
