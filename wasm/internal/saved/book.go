// Package saved keeps users' data in the browser's storage, so that nothing is
// lost to a second tab, to full or blocked storage, or to damaged text.
package saved

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/wasm/internal/platform"
)

const maxUndos = 50

// A Book is a list of rows that is saved after every edit.
type Book[Row comparable] struct {
	// Rows are for reading. Edit changes them.
	Rows []Row

	unsaved error
	damaged string

	format  Format[Row]
	storage platform.Storage
	// text is what storage held when last seen, and stored is its rows.
	text   string
	stored []Row
	edits  []edit[Row]
}

type edit[Row comparable] struct {
	label         string
	before, after []Row
}

// Open reads a book. It writes nothing.
func Open[Row comparable](storage platform.Storage, format Format[Row]) *Book[Row] {
	b := &Book[Row]{format: format, storage: storage}
	b.Refresh()
	return b
}

// Noun returns what users call the book, which also names it in actions.
func (b *Book[Row]) Noun() string { return b.format.Noun }

// AtRisk reports whether closing the page would lose an edit.
func (b *Book[Row]) AtRisk() bool { return b.unsaved != nil && !slices.Equal(b.Rows, b.stored) }

// Unsaved says why the rows are only in memory, or is nil.
func (b *Book[Row]) Unsaved() error { return b.unsaved }

// Damaged returns stored text that could not be read. It is kept until Discard.
func (b *Book[Row]) Damaged() string { return b.damaged }

// Refresh takes in what another tab has saved, and keeps this tab's unsaved edits.
func (b *Book[Row]) Refresh() {
	if err := b.refresh(); err != nil {
		b.unsaved = err
	}
}

// refresh returns an error if the stored text must not be replaced.
func (b *Book[Row]) refresh() error {
	text, err := b.storage.Load(b.format.key)
	if err != nil {
		return errors.New("this browser blocks storage for the site")
	}
	b.damaged, _ = b.storage.Load(b.damagedKey())
	if text == b.text {
		return nil
	}
	var rows []Row
	if text != "" {
		rows, err = b.format.Decode(text)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return err
	case err == nil:
		b.Rows = b.replay(edit[Row]{before: b.stored, after: b.Rows}, rows)
		b.text, b.stored = text, rows
	case !strings.Contains(b.damaged, text):
		b.damaged = strings.TrimPrefix(b.damaged+"\n"+text, "\n")
	}
	return nil
}

// Edit changes the rows and saves them. Change gets a copy of the latest rows.
func (b *Book[Row]) Edit(label string, change func([]Row) []Row) {
	b.write(func() {
		after := change(slices.Clone(b.Rows))
		if !slices.Equal(after, b.Rows) {
			b.edits = append(b.edits[max(0, len(b.edits)+1-maxUndos):], edit[Row]{label, b.Rows, after})
			b.Rows = after
		}
	})
}

// LastEdit returns the label of the edit that Undo would take back, or "".
func (b *Book[Row]) LastEdit() string {
	if len(b.edits) == 0 {
		return ""
	}
	return b.edits[len(b.edits)-1].label
}

// Undo takes back this tab's last edit, but for rows that another tab has changed since.
func (b *Book[Row]) Undo() {
	if last := len(b.edits) - 1; last >= 0 {
		undone := b.edits[last]
		b.edits = b.edits[:last]
		b.write(func() { b.Rows = b.replay(edit[Row]{before: undone.after, after: undone.before}, b.Rows) })
	}
}

// Discard forgets the damaged text.
func (b *Book[Row]) Discard() {
	b.write(func() { b.damaged = "" })
}

func (b *Book[Row]) write(change func()) {
	b.unsaved = b.refresh()
	change()
	if b.unsaved != nil {
		return
	}
	text := b.format.Encode(b.Rows)
	if _, err := b.format.Decode(text); err != nil {
		b.unsaved = fmt.Errorf("it would not open again, because %w; undo the last change", err)
		return
	}
	// The damaged text is set aside first, because the rows may replace its only copy.
	if b.storage.Store(b.damagedKey(), b.damaged) != nil || b.storage.Store(b.format.key, text) != nil {
		b.unsaved = errors.New("this browser's storage is full or blocked")
		return
	}
	b.text, b.stored = text, b.Rows
}

func (b *Book[Row]) damagedKey() string { return b.format.key + ".damaged" }

// replay makes an edit again on other rows. Where those have changed too, they win.
func (b *Book[Row]) replay(e edit[Row], rows []Row) []Row {
	if slices.Equal(e.before, rows) {
		return e.after
	}
	before, after, current := b.byID(e.before), b.byID(e.after), b.byID(rows)
	var merged []Row
	for _, row := range rows {
		id := b.format.id(row)
		if row != before[id] {
			merged = append(merged, row)
		} else if edited, kept := after[id]; kept {
			merged = append(merged, edited)
		}
	}
	for _, row := range e.after {
		id := b.format.id(row)
		if _, present := current[id]; !present && row != before[id] {
			merged = append(merged, row)
		}
	}
	return merged
}

func (b *Book[Row]) byID(rows []Row) map[string]Row {
	byID := make(map[string]Row, len(rows))
	for _, row := range rows {
		byID[b.format.id(row)] = row
	}
	return byID
}
