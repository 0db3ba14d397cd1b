// Package cards holds what a player keeps between visits: card sets, a collection
// and decks. It owns their stored formats.
package cards

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// A SetID has the name of one of the player's sets, or else the ID of an embedded one.
type SetID struct{ Name, Embedded string }

// An Entry is a set that can be used.
type Entry struct {
	Title string
	// Source is the embedded set that this is or was copied from, if any. Its credit applies.
	Source data.Source
	// Own is set for a saved set. Its Title is then its name.
	Own     bool
	Renames Renames

	files setFiles
	notes string
}

// ID returns what names the entry in an action.
func (e Entry) ID() SetID {
	if e.Own {
		return SetID{Name: e.Title}
	}
	return SetID{Embedded: e.Source.ID}
}

// Name returns what a link calls the set.
func (e Entry) Name() string { return cmp.Or(e.ID().Name, e.ID().Embedded) }

// TitleOf returns the title of the set with that [Entry.Name].
func TitleOf(name string) string { return cmp.Or(embedded(name).Title, name) }

// embedded returns the zero source for an ID that this build has no set for.
func embedded(id string) data.Source {
	swfc, _ := data.Real()
	return map[string]data.Source{swfc.ID: swfc, data.Starter().ID: data.Starter()}[id]
}

func (id SetID) choice() setRow { return setRow{Chosen: id.Name, Source: id.Embedded} }

func (e Entry) ref() SetRef {
	if !e.Own {
		return SetRef{ID: e.Source.ID}
	}
	files, hash := dataset.Files{}, fnv.New64a()
	for i, name := range dataset.FileNames() {
		files[name] = e.files[i]
		hash.Write([]byte(e.files[i] + "\x00"))
	}
	if e.notes != "" {
		files[dataset.NotesFile] = e.notes
		hash.Write([]byte(e.notes))
	}
	return SetRef{ID: strconv.FormatUint(hash.Sum64(), 16), Files: files}
}

// Sets are the card sets that a page can use, embedded and saved.
type Sets struct {
	*storage.Table[setRow]
	// Current, Set and Ref are the set in use, as of the last Sync.
	Current Entry
	Set     *dataset.Set
	Ref     SetRef
	// Unusable says why the chosen set is not the one in use, or is nil.
	Unusable error

	fallback data.Source
}

// OpenSets puts the chosen set to use, or else the fallback.
func OpenSets(lasting platform.Storage, fallback data.Source) (*Sets, error) {
	s := &Sets{Table: storage.Open(lasting, setsFormat), fallback: fallback}
	s.Sync()
	if s.Set == nil {
		return nil, s.Unusable
	}
	return s, nil
}

// Entries returns the embedded sets, and then the saved ones.
func (s *Sets) Entries() []Entry {
	var entries []Entry
	for _, source := range slices.Compact([]data.Source{s.fallback, data.Starter()}) {
		entries = append(entries, Entry{Title: source.Title, Source: source})
	}
	return append(entries, ownEntries(s.Rows)...)
}

func ownEntries(rows []setRow) []Entry {
	var entries []Entry
	for _, row := range rows {
		if row.Name != "" {
			entries = append(entries, Entry{Title: row.Name, Source: embedded(row.Source), Own: true, files: row.Files, notes: row.Notes, Renames: row.Renames})
		}
	}
	return entries
}

// Sync reads storage again, and puts the chosen set to use.
func (s *Sets) Sync() {
	s.Refresh()
	entries := s.Entries()
	chosen := slices.IndexFunc(entries, func(e Entry) bool { return slices.Contains(s.Rows, e.ID().choice()) })
	s.Unusable = nil
	for _, entry := range []Entry{entries[max(0, chosen)], entries[0]} {
		if s.Set != nil && entry == s.Current {
			return
		}
		ref := entry.ref()
		set, err := ref.Load()
		if err == nil {
			s.Current, s.Set, s.Ref = entry, set, ref
			return
		}
		s.Unusable = fmt.Errorf("the card set %q is kept, but cannot be used: %w", entry.Title, err)
	}
}

// UsesFallback reports whether the set in use is that of a first visit.
func (s *Sets) UsesFallback() bool { return s.Current.ID() == SetID{Embedded: s.fallback.ID} }

// Naming returns that of the set in use.
func (s *Sets) Naming() Naming { return NewNaming(s.Set, s.Current.Renames) }

// Use chooses a set.
func (s *Sets) Use(id SetID) storage.Change { return s.put(id.choice()) }

func (s *Sets) taken(name string) bool {
	return slices.ContainsFunc(s.Entries(), func(e Entry) bool { return e.Title == name })
}

// FreeName returns the name, followed by a number if it is taken.
func (s *Sets) FreeName(name string) string { return freeName(name, s.taken) }

func freeName(name string, taken func(string) bool) string {
	free := name
	for number := 2; taken(free); number++ {
		free = fmt.Sprintf("%s %d", name, number)
	}
	return free
}

// Add saves a new set under a [Sets.FreeName], and chooses it.
func (s *Sets) Add(name string, source data.Source, files dataset.Files) storage.Change {
	return s.put(newRow(name, source, files), SetID{Name: name}.choice())
}

// Target returns the name of the set that Replace would write.
func (s *Sets) Target() string {
	if s.Current.Own {
		return s.Current.Title
	}
	return s.FreeName(s.Current.Title + ", edited")
}

// Replace saves new files for the set in use. An embedded set gets a copy instead.
func (s *Sets) Replace(files dataset.Files, renames Renames) storage.Change {
	row := newRow(s.Target(), s.Current.Source, files)
	row.Renames = renames
	return s.put(row, SetID{Name: row.Name}.choice())
}

// Rename gives a saved set another name. If it is in use, it stays so.
func (s *Sets) Rename(from, to string) (storage.Change, error) {
	s.Refresh()
	switch {
	case to == "":
		return nil, errors.New("a set needs a name")
	case to != from && s.taken(to):
		return nil, fmt.Errorf("another set is called %q", to)
	}
	return s.Edit(func(rows []setRow) []setRow {
		for i, row := range rows {
			if row.Name == from {
				rows[i].Name = to
			}
			if row.Chosen == from {
				rows[i].Chosen = to
			}
		}
		return rows
	}), nil
}

// Remove forgets a saved set.
func (s *Sets) Remove(name string) storage.Change {
	return s.Edit(func(rows []setRow) []setRow {
		return slices.DeleteFunc(rows, func(row setRow) bool { return row.Name == name || row.Chosen == name })
	})
}

func newRow(name string, source data.Source, files dataset.Files) setRow {
	row := setRow{Name: name, Source: source.ID, Notes: files[dataset.NotesFile]}
	for i, name := range dataset.FileNames() {
		row.Files[i] = files[name]
	}
	return row
}

func (s *Sets) put(changed ...setRow) storage.Change {
	return s.Edit(func(rows []setRow) []setRow {
		for _, row := range changed {
			rows = put(rows, row, setID)
		}
		return rows
	})
}
