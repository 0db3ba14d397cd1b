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
	edits  []edit[Row]
}

type edit[Row comparable] struct {
	label         string
	before, after []Row
}

// Open reads a table. It writes nothing.
func Open[Row comparable](storage platform.Storage, format Format[Row]) *Table[Row] {
	t := &Table[Row]{format: format, storage: storage}
	t.Refresh()
	return t
}

// Noun returns what users call the table, which also names it in actions.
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
	text, err := t.storage.Load(t.format.key)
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
		t.Rows = t.replay(edit[Row]{before: t.stored, after: t.Rows}, rows)
		t.text, t.stored = text, rows
	case !strings.Contains(t.damaged, text):
		t.damaged = strings.TrimPrefix(t.damaged+"\n"+text, "\n")
	}
	return nil
}

// Edit changes the rows and saves them. Change gets a copy of the latest rows.
func (t *Table[Row]) Edit(label string, change func([]Row) []Row) {
	t.write(func() {
		after := change(slices.Clone(t.Rows))
		if !slices.Equal(after, t.Rows) {
			t.edits = append(t.edits[max(0, len(t.edits)+1-maxUndos):], edit[Row]{label, t.Rows, after})
			t.Rows = after
		}
	})
}

// LastEdit returns the label of the edit that Undo would take back, or "".
func (t *Table[Row]) LastEdit() string {
	if len(t.edits) == 0 {
		return ""
	}
	return t.edits[len(t.edits)-1].label
}

// Undo takes back this tab's last edit, whole. If another tab has changed one of its
// rows since, it refuses and forgets the edit, for half of it could lose or double cards.
func (t *Table[Row]) Undo() (err error) {
	last := len(t.edits) - 1
	if last < 0 {
		return nil
	}
	undone := t.edits[last]
	t.edits = t.edits[:last]
	t.write(func() {
		if !t.stillHolds(undone) {
			err = fmt.Errorf("could not undo %s, because another tab has changed the same since", undone.label)
			return
		}
		t.Rows = t.replay(edit[Row]{before: undone.after, after: undone.before}, t.Rows)
	})
	return err
}

// stillHolds reports whether each row that an edit changed is as the edit left it.
func (t *Table[Row]) stillHolds(e edit[Row]) bool {
	before, after, current := t.byID(e.before), t.byID(e.after), t.byID(t.Rows)
	for _, row := range slices.Concat(e.before, e.after) {
		id := t.format.id(row)
		if before[id] != after[id] && current[id] != after[id] {
			return false
		}
	}
	return true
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
	if t.storage.Store(t.damagedKey(), t.damaged) != nil || t.storage.Store(t.format.key, text) != nil {
		t.unsaved = errors.New("this browser's storage is full or blocked")
		return
	}
	t.text, t.stored = text, t.Rows
}

func (t *Table[Row]) damagedKey() string { return t.format.key + ".damaged" }

// replay makes an edit again on other rows. Where those have changed too, they win.
func (t *Table[Row]) replay(e edit[Row], rows []Row) []Row {
	if slices.Equal(e.before, rows) {
		return e.after
	}
	before, after, current := t.byID(e.before), t.byID(e.after), t.byID(rows)
	var merged []Row
	for _, row := range rows {
		id := t.format.id(row)
		if row != before[id] {
			merged = append(merged, row)
		} else if edited, kept := after[id]; kept {
			merged = append(merged, edited)
		}
	}
	for _, row := range e.after {
		id := t.format.id(row)
		if _, present := current[id]; !present && row != before[id] {
			merged = append(merged, row)
		}
	}
	return merged
}

func (t *Table[Row]) byID(rows []Row) map[string]Row {
	byID := make(map[string]Row, len(rows))
	for _, row := range rows {
		byID[t.format.id(row)] = row
	}
	return byID
}
