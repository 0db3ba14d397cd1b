package page

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

const maxUndos = 50

// A history is what this tab can undo, on any screen.
type history struct {
	steps  []step
	lastID int
	// notice says what was last done or undone, until it is closed.
	notice string
	undone bool
}

// A step is all that one action changed.
type step struct {
	id      int
	done    string
	changes []storage.Change
}

// Record tells the user what was done, such as "Deleted Raids", and offers to undo
// it. Nil changes are left out. The page is then refreshed.
func (s *Site) Record(done string, changes ...storage.Change) {
	changes = slices.DeleteFunc(changes, func(change storage.Change) bool { return change == nil })
	if len(changes) > 0 {
		s.history.add(done, changes)
		// If this edit is not being saved either, that is worth saying again.
		clear(s.notices.closed)
	}
	s.Refresh()
}

func (h *history) add(done string, changes []storage.Change) {
	h.lastID++
	h.steps = append(h.steps, step{h.lastID, done, changes})
	h.steps = h.steps[max(0, len(h.steps)-maxUndos):]
	h.notice, h.undone = done, false
}

func (h *history) last() step { return h.steps[len(h.steps)-1] }

// An Undoer is a [storage.Change] of what no table holds. Either function may be nil.
type Undoer struct {
	// Refuse says why it can no longer be undone, or returns nil.
	Refuse func() error
	Undo   func()
}

// Check implements [storage.Change].
func (u Undoer) Check() error {
	if u.Refuse == nil {
		return nil
	}
	return u.Refuse()
}

// AtRisk implements [storage.Change].
func (Undoer) AtRisk() bool { return false }

// Revert implements [storage.Change].
func (u Undoer) Revert() {
	if u.Undo != nil {
		u.Undo()
	}
}

// undo takes the last step back whole, or refuses and forgets it. It names the
// step, so that a double tap does not undo two.
type undo struct{ step int }

func (undo) Do(s *Site) {
	defer s.Refresh()
	last := s.history.last()
	s.history.steps = s.history.steps[:len(s.history.steps)-1]
	s.history.notice = ""
	for _, change := range last.changes {
		if err := change.Check(); err != nil {
			s.Fail(fmt.Errorf("“%s” cannot be undone, because %w", last.done, err))
			return
		}
	}
	for _, change := range slices.Backward(last.changes) {
		change.Revert()
	}
	s.history.notice, s.history.undone = "Undone: "+last.done, true
}

type closeUndoNotice struct{}

func (closeUndoNotice) Do(s *Site) { s.history.notice = "" }

func (s *Site) undoNotice() ui.Node {
	text, label := s.history.notice, "Undo"
	switch {
	case text == "":
		return nil
	case s.history.undone:
		label = "Undo more"
	case slices.ContainsFunc(s.history.last().changes, storage.Change.AtRisk):
		text += ", but only until you leave"
	}
	return h.Div(h.ID("done"), h.Class("notice brief"), ui.TestID("done"), h.P(g.Text(text)),
		s.undoButton(func(click action.Click, _ string) ui.Node { return ui.Button(click, ui.UndoIcon, g.Text(label)) }),
		closeButton(action.OnClick(s, closeUndoNotice{})))
}

// mastheadUndo keeps Undo at hand while no notice offers it.
func (s *Site) mastheadUndo() ui.Node {
	return g.If(s.history.notice == "", s.undoButton(func(click action.Click, done string) ui.Node {
		return ui.IconButton(click, ui.UndoIcon, "Undo: "+done)
	}))
}

func (s *Site) undoButton(button func(click action.Click, done string) ui.Node) ui.Node {
	if len(s.history.steps) == 0 {
		return nil
	}
	last := s.history.last()
	return button(action.OnClick(s, undo{last.id}), last.done)
}
