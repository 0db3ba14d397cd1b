package storage

import (
	"errors"
	"slices"
)

// A Change is an edit that has been made, and can be taken back.
type Change interface {
	// Check says why the change can no longer be taken back whole, or returns nil.
	Check() error
	Revert()
	// AtRisk reports whether leaving the page would lose the change.
	AtRisk() bool
}

// Together takes changes back if storage has room for only some of them, since half
// of them would be worse than none. Nil changes are left out.
func Together(changes ...Change) error {
	changes = slices.DeleteFunc(slices.Clone(changes), func(change Change) bool { return change == nil })
	isStored := func(change Change) bool { return !change.AtRisk() }
	if !slices.ContainsFunc(changes, isStored) || !slices.ContainsFunc(changes, Change.AtRisk) {
		return nil
	}
	for _, change := range slices.Backward(changes) {
		change.Revert()
	}
	return errors.New("this browser's storage has no room for all of this, so nothing was changed")
}

// An edit is a change of a table's rows.
type edit[Row comparable] struct {
	table         *Table[Row]
	before, after []Row
}

// Check wants each row that the edit changed to be as the edit left it, for
// taking back half of an edit could lose or double cards.
func (e edit[Row]) Check() error {
	e.table.Refresh()
	before, after, current := e.byID(e.before), e.byID(e.after), e.byID(e.table.Rows)
	for _, row := range slices.Concat(e.before, e.after) {
		id := e.table.format.ID(row)
		if before[id] != after[id] && current[id] != after[id] {
			return errors.New("another tab has changed the same since")
		}
	}
	return nil
}

func (e edit[Row]) AtRisk() bool { return e.table.AtRisk() }

func (e edit[Row]) Revert() {
	e.table.Edit(edit[Row]{e.table, e.after, e.before}.replay)
}

// replay makes the edit again on other rows. Where those have changed too, they win.
func (e edit[Row]) replay(rows []Row) []Row {
	if slices.Equal(e.before, rows) {
		return e.after
	}
	before, after, current := e.byID(e.before), e.byID(e.after), e.byID(rows)
	var merged []Row
	for _, row := range rows {
		id := e.table.format.ID(row)
		if row != before[id] {
			merged = append(merged, row)
		} else if edited, kept := after[id]; kept {
			merged = append(merged, edited)
		}
	}
	for _, row := range e.after {
		id := e.table.format.ID(row)
		if _, present := current[id]; !present && row != before[id] {
			merged = append(merged, row)
		}
	}
	return merged
}

func (e edit[Row]) byID(rows []Row) map[string]Row {
	byID := make(map[string]Row, len(rows))
	for _, row := range rows {
		byID[e.table.format.ID(row)] = row
	}
	return byID
}
