// Package sets keeps the card sets that a page can use, embedded and saved, and
// says which one is in use.
package sets

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/saved"
)

// LastSearch is the key under which a tab remembers the link of its search.
const LastSearch = "supportdeck.search"

// An Entry is a set that can be used.
type Entry struct {
	Title string
	// Source is the embedded set that this is or was copied from, if any. Its credit applies.
	Source data.Source
	// Own is set for a saved set. Its Title is then its name.
	Own bool

	files [6]string
}

// A Shelf holds the entries, and the set in use.
type Shelf struct {
	Table   *saved.Table[saved.CardSet]
	Current Entry
	Set     *dataset.Set
	Ref     protocol.SetRef
	// Unusable says why the chosen set is not the one in use, or is nil.
	Unusable error

	fallback data.Source
}

// Open puts the chosen set to use, or else the fallback.
func Open(storage platform.Storage, fallback data.Source) (*Shelf, error) {
	s := &Shelf{Table: saved.Open(storage, saved.CardSets), fallback: fallback}
	s.Sync()
	if s.Set == nil {
		return nil, s.Unusable
	}
	return s, nil
}

// Entries returns the embedded sets, and then the saved ones.
func (s *Shelf) Entries() []Entry {
	var entries []Entry
	for _, source := range slices.Compact([]data.Source{s.fallback, data.Starter()}) {
		entries = append(entries, Entry{Title: source.Title, Source: source})
	}
	swfc, _ := data.Real()
	origins := map[string]data.Source{swfc.ID: swfc, data.Starter().ID: data.Starter()}
	for _, row := range s.Table.Rows {
		if row.Name != "" {
			entries = append(entries, Entry{Title: row.Name, Source: origins[row.Source], Own: true, files: row.Files})
		}
	}
	return entries
}

func (e Entry) choice() saved.CardSet {
	if e.Own {
		return saved.CardSet{Chosen: e.Title}
	}
	return saved.CardSet{Source: e.Source.ID}
}

func (e Entry) ref() protocol.SetRef {
	if !e.Own {
		return protocol.SetRef{ID: e.Source.ID}
	}
	files, hash := dataset.Files{}, fnv.New64a()
	for i, name := range dataset.FileNames() {
		files[name] = e.files[i]
		hash.Write([]byte(e.files[i] + "\x00"))
	}
	return protocol.SetRef{ID: strconv.FormatUint(hash.Sum64(), 16), Files: files}
}

// Sync puts the chosen set to use, and reports whether that changed Set.
func (s *Shelf) Sync() (changed bool) {
	entries := s.Entries()
	chosen := entries[max(0, slices.IndexFunc(entries, func(e Entry) bool { return slices.Contains(s.Table.Rows, e.choice()) }))]
	s.Unusable = nil
	for _, entry := range []Entry{chosen, entries[0]} {
		if s.Set != nil && entry == s.Current {
			return false
		}
		ref := entry.ref()
		set, err := ref.Load()
		if err == nil {
			s.Current, s.Set, s.Ref = entry, set, ref
			return true
		}
		s.Unusable = fmt.Errorf("the card set %q is kept, but cannot be used: %w", entry.Title, err)
	}
	return false
}

// Use chooses a set.
func (s *Shelf) Use(entry Entry) { s.put("the change of set", entry.choice()) }

// Add saves a new set and chooses it. If the name is taken, a number follows it.
func (s *Shelf) Add(label, name string, source data.Source, files dataset.Files) {
	s.Table.Refresh()
	free := name
	for number := 2; slices.ContainsFunc(s.Entries(), func(e Entry) bool { return e.Title == free }); number++ {
		free = fmt.Sprintf("%s %d", name, number)
	}
	s.put(label, row(free, source, files), saved.CardSet{Chosen: free})
}

// Replace saves new files for the set in use. An embedded set gets a copy instead.
func (s *Shelf) Replace(label string, files dataset.Files) {
	if s.Current.Own {
		s.put(label, row(s.Current.Title, s.Current.Source, files))
	} else {
		s.Add(label, s.Current.Title+", edited", s.Current.Source, files)
	}
}

// Remove forgets a saved set.
func (s *Shelf) Remove(entry Entry) {
	s.Table.Edit("removing "+entry.Title, func(rows []saved.CardSet) []saved.CardSet {
		return slices.DeleteFunc(rows, func(row saved.CardSet) bool { return entry.Own && row.Name == entry.Title })
	})
}

func row(name string, source data.Source, files dataset.Files) saved.CardSet {
	row := saved.CardSet{Name: name, Source: source.ID}
	for i, name := range dataset.FileNames() {
		row.Files[i] = files[name]
	}
	return row
}

func (s *Shelf) put(label string, changed ...saved.CardSet) {
	s.Table.Edit(label, func(rows []saved.CardSet) []saved.CardSet {
		for _, row := range changed {
			if at := slices.IndexFunc(rows, func(old saved.CardSet) bool { return old.Name == row.Name }); at >= 0 {
				rows[at] = row
			} else {
				rows = append(rows, row)
			}
		}
		return rows
	})
}
