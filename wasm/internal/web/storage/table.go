// Package storage keeps users' work in the browser, so that nothing is lost to a
// reload, a second tab, full or blocked storage, or damaged text. A [Table] lasts,
// and a [Draft] lasts as long as its tab.
package storage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/wasm/internal/web/platform"
)

// A Table is a list of rows that is saved after every edit.
type Table[Row comparable] struct {
	// Rows are for reading. Edit changes them.
	Rows []Row

	unsaved error
	damaged string

	format  Format[Row]
	storage platform.Storage
	// text is what storage held when last seen, and stored is its rows.
	text   string
	stored []Row
}

// Open reads a table. It writes nothing.
func Open[Row comparable](storage platform.Storage, format Format[Row]) *Table[Row] {
	t := &Table[Row]{format: format, storage: storage}
	t.Refresh()
	return t
}

// Noun returns what users call the table.
func (t *Table[Row]) Noun() string { return t.format.Noun }

// AtRisk reports whether closing the page would lose an edit.
func (t *Table[Row]) AtRisk() bool { return t.unsaved != nil && !slices.Equal(t.Rows, t.stored) }

// Unsaved says why the rows are only in memory, or is nil.
func (t *Table[Row]) Unsaved() error { return t.unsaved }

// Damaged returns stored text that could not be read. It is kept until Discard.
func (t *Table[Row]) Damaged() string { return t.damaged }

// Refresh takes in what another tab has saved, and keeps this tab's unsaved edits.
func (t *Table[Row]) Refresh() {
	if err := t.refresh(); err != nil {
		t.unsaved = err
	}
}

// refresh returns an error if the stored text must not be replaced.
func (t *Table[Row]) refresh() error {
	text, err := t.storage.Load(t.format.Key)
	if err != nil {
		return errors.New("this browser blocks storage for the site")
	}
	t.damaged, _ = t.storage.Load(t.damagedKey())
	if text == t.text {
		return nil
	}
	var rows []Row
	if text != "" {
		rows, err = t.format.Decode(text)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return err
	case err == nil:
		t.Rows = edit[Row]{t, t.stored, t.Rows}.replay(rows)
		t.text, t.stored = text, rows
	case !strings.Contains(t.damaged, text):
		t.damaged = strings.TrimPrefix(t.damaged+"\n"+text, "\n")
	}
	return nil
}

// Edit changes the rows and saves them. Change gets a copy of the latest rows.
// Edit returns nil if they stay as they were.
func (t *Table[Row]) Edit(change func([]Row) []Row) (made Change) {
	t.write(func() {
		after := change(slices.Clone(t.Rows))
		if !slices.Equal(after, t.Rows) {
			made = edit[Row]{t, t.Rows, after}
			t.Rows = after
		}
	})
	return made
}

// ReplaceAll is Edit with other rows in place of all that there are.
func (t *Table[Row]) ReplaceAll(rows []Row) Change {
	return t.Edit(func([]Row) []Row { return rows })
}

// Discard forgets the damaged text.
func (t *Table[Row]) Discard() {
	t.write(func() { t.damaged = "" })
}

func (t *Table[Row]) write(change func()) {
	t.unsaved = t.refresh()
	change()
	if t.unsaved != nil {
		return
	}
	text := t.format.Encode(t.Rows)
	if _, err := t.format.Decode(text); err != nil {
		t.unsaved = fmt.Errorf("it would not open again, because %w; undo the last change", err)
		return
	}
	// The damaged text is set aside first, because the rows may replace its only copy.
	if t.storage.Store(t.damagedKey(), t.damaged) != nil || t.storage.Store(t.format.Key, text) != nil {
		t.unsaved = errors.New("this browser's storage is full or blocked")
		return
	}
	t.text, t.stored = text, t.Rows
}

func (t *Table[Row]) damagedKey() string { return t.format.Key + ".damaged" }
