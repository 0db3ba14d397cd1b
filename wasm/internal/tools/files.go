package tools

import (
	"fmt"
	"slices"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// typedName is that of the file that stands for a text box.
const typedName = "Pasted text"

// Files are the user's, by the input that each is for.
type Files struct {
	// Discard, if set, drops the edits that an input's new files make pointless.
	// It returns that change, or nil if there were none.
	Discard func(Input) storage.Change

	set Set
	// lost names the files that an earlier visit could not keep.
	lost Set
	// loading is set while the file store is read, and draftFailed while the draft lacks some of the set.
	loading, draftFailed bool

	site   *page.Site
	inputs []Input
	draft  *storage.Draft[[]storedFile]
	large  *largeFiles
	update func()
}

func newFiles(site *page.Site, binary string, inputs []Input, update func()) *Files {
	draft := storage.NewDraft[[]storedFile](site, binary+".files", storedFilesVersion)
	f := &Files{site: site, inputs: inputs, draft: draft, update: update}
	f.large = newLargeFiles(newFileStore(site.Host), func() {
		if !f.loading {
			f.save()
		}
	})
	stored, _ := draft.Load()
	f.large.deleteAbandoned(keysOf(stored))
	return f
}

// Set returns the files as they are now.
func (f *Files) Set() Set { return f.set }

// Ready reports whether there is something to work on: the sample, or all the files needed.
func (f *Files) Ready() bool { return len(f.missing()) == 0 }

// missing returns the labels of the inputs still needed, once the user has given any.
func (f *Files) missing() []string {
	var labels []string
	for _, input := range f.inputs {
		if len(f.set) > 0 && !input.Optional && len(f.set.Of(input)) == 0 {
			labels = append(labels, input.Label)
		}
	}
	return labels
}

type chooseFiles struct{ input Input }

func (a chooseFiles) Do(f *Files, chosen []platform.File) {
	var files Set
	for _, file := range chosen {
		if len(file.Content) >= platform.MaxFileBytes {
			f.site.Fail(tooLarge(file.Name))
			return
		}
		files = append(files, newFile(a.input.Key, file, false))
	}
	before := f.set.Of(a.input)
	switch kept := before.except(files); {
	case !a.input.Adds:
		f.replace(a.input, files)
	case len(kept) == len(before):
		f.put(a.input, slices.Concat(kept, files))
	default:
		f.replace(a.input, slices.Concat(kept, files))
	}
}

type removeFiles struct{ input Input }

func (a removeFiles) Do(f *Files) { f.replace(a.input, nil) }

type removeFile struct {
	input        Input
	name, digest string
}

func (a removeFile) Do(f *Files) {
	f.replace(a.input, slices.DeleteFunc(f.set.Of(a.input), func(file File) bool { return file.Name == a.name && file.Digest == a.digest }))
}

type forgetLost struct{}

func (forgetLost) Do(f *Files) {
	f.lost = nil
	f.save()
}

type typeFile struct{ input Input }

func (a typeFile) Do(f *Files, text string) {
	if len(text) >= platform.MaxFileBytes {
		f.site.Fail(tooLarge(typedName))
		return
	}
	var files Set
	if text != "" {
		files = Set{newFile(a.input.Key, platform.File{Name: typedName, Content: []byte(text)}, true)}
	}
	if before, given := f.set.First(a.input); given && !before.Typed {
		f.replace(a.input, files)
	} else {
		// A text box has its own undo.
		f.put(a.input, files)
	}
}

func tooLarge(name string) error {
	return fmt.Errorf("%s passes this page's limit of %d MiB", name, platform.MaxFileBytes>>20)
}

// replace gives an input other files, or none. If that loses anything, it offers Undo.
func (f *Files) replace(input Input, after Set) {
	before := f.set.Of(input)
	f.put(input, after)
	var discarded storage.Change
	if f.Discard != nil {
		discarded = f.Discard(input)
	}
	if len(before) == 0 && discarded == nil {
		return
	}
	f.site.Record(describe(before, after, discarded != nil), discarded, page.Undoer{Undo: func() {
		if now := f.set.Of(input); len(now) > 0 && now.Key() != after.Key() {
			// What was typed or chosen since must not be lost either.
			f.replace(input, before)
		} else {
			f.put(input, before)
		}
	}})
}

func describe(before, after Set, withEdits bool) string {
	if len(before) == 0 {
		return "Replaced your edits with " + after.names()
	}
	verb, gone := "Replaced ", before.changedIn(after)
	if len(gone)+len(after) == len(before) {
		verb = "Removed "
	}
	if withEdits {
		return verb + gone.names() + " and your edits"
	}
	return verb + gone.names()
}

func (f *Files) put(input Input, files Set) {
	f.set = slices.Concat(f.set.without(input), files)
	f.lost = f.lost.without(input)
	f.save()
	f.update()
}
