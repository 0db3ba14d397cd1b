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
	// fromMasthead keeps the masthead's button in its place while it is tapped again and again.
	fromMasthead bool
}

// A step is all that one action changed.
type step struct {
	id      int
	done    string
	changes []storage.Change
	// overwritten are the changes of earlier keystrokes, which come before the others.
	overwritten []storage.Change
}

// Record tells the user what was done, such as "Deleted Raids", and offers to undo
// it. Nil changes are left out. The page is then refreshed.
func (s *Site) Record(done string, changes ...storage.Change) {
	if s.addStep(done, changes) {
		s.history.notice = done
		// If this edit is not being saved either, that is worth saying again.
		clear(s.notices.closed)
	}
	s.Refresh()
}

// RecordQuietly is for a change that its own control shows. It has no notice, and does not refresh the page.
func (s *Site) RecordQuietly(done string, changes ...storage.Change) { s.addStep(done, changes) }

func (s *Site) addStep(done string, changes []storage.Change) (added bool) {
	changes = slices.DeleteFunc(changes, func(change storage.Change) bool { return change == nil })
	if len(changes) == 0 {
		return false
	}
	h := &s.history
	h.lastID++
	next := step{id: h.lastID, done: done, changes: changes}
	if at := h.find(s.entry.undoStep); at >= 0 {
		next.overwritten = slices.Concat(h.steps[at].overwritten, h.steps[at].changes)
		h.steps = slices.Delete(h.steps, at, at+1)
	}
	if s.entry.field != "" {
		s.entry.undoStep = next.id
	}
	h.steps = append(h.steps, next)
	h.steps = h.steps[max(0, len(h.steps)-maxUndos):]
	h.notice, h.undone, h.fromMasthead = "", false, false
	return true
}

func (h *history) find(id int) int {
	return slices.IndexFunc(h.steps, func(step step) bool { return step.id == id })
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

// undo takes a step back whole, or refuses and keeps it. It names the step, so
// that a double tap does not undo two.
type undo struct {
	step         int
	fromMasthead bool
}

func (a undo) Do(s *Site) {
	defer s.Refresh()
	h := &s.history
	at := h.find(a.step)
	taken := h.steps[at]
	h.notice, h.fromMasthead = "", a.fromMasthead
	for _, change := range taken.changes {
		if err := change.Check(); err != nil {
			s.Fail(fmt.Errorf("“%s” cannot be undone now, because %w", taken.done, err))
			s.offerUndoBefore(at)
			return
		}
	}
	h.steps = slices.Delete(h.steps, at, at+1)
	for _, change := range slices.Backward(slices.Concat(taken.overwritten, taken.changes)) {
		change.Revert()
	}
	h.notice, h.undone = "Undone: "+taken.done, true
}

// offerUndoBefore keeps a refused step from barring the way to earlier ones.
func (s *Site) offerUndoBefore(refused int) {
	if refused > 0 {
		earlier := s.history.steps[refused-1]
		s.Confirm("Undo “"+earlier.done+"” instead?", "Undo that", func() { undo{step: earlier.id}.Do(s) })
	}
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
		g.Iff(len(s.history.steps) > 0, func() ui.Node {
			return ui.Button(action.OnClick(s, undo{step: s.history.last().id}), ui.UndoIcon, g.Text(label))
		}),
		closeButton(action.OnClick(s, closeUndoNotice{})))
}

// mastheadUndo keeps Undo at hand while no notice offers it.
func (s *Site) mastheadUndo() ui.Node {
	h := &s.history
	if len(h.steps) == 0 || h.notice != "" && !h.fromMasthead {
		return nil
	}
	return ui.IconButton(action.OnClick(s, undo{h.last().id, true}), ui.UndoIcon, "Undo: "+h.last().done)
}
