// Package action ties a control in a view to the code that it runs.
//
// An action is a small struct whose fields name what it is about, and whose Do
// method changes the state. A view cannot name an action that has no such
// method, so nothing is left unhandled, and no argument is ever parsed:
//
//	type deleteDeck struct{ name string }
//
//	func (a deleteDeck) Do(s *Screen) { … }
//
//	ui.Button(action.OnClick(s, deleteDeck{deck.Name}), …)
//
// Only a key reaches the HTML. It depends on the action's type and fields alone,
// so it is the same in every drawing of the page, the build's included.
package action

import (
	"fmt"
	"hash/fnv"
	"io"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"supportdeck/wasm/internal/web/platform"
)

// A Click is the attribute of a button, or of a form for when it is sent.
type Click struct{ Binding }

// An Input is the attribute of a field whose every change is an action.
type Input struct{ Binding }

// An Upload is the attribute of a file chooser.
type Upload struct{ Binding }

// OnClick binds an action to the state that it changes.
func OnClick[State any](state *State, action interface{ Do(*State) }) Click {
	return Click{Binding{Key: key(action), State: state, Do: func(Event) { action.Do(state) }}}
}

// OnInput binds an action that takes a field's text.
func OnInput[State any](state *State, action interface{ Do(*State, string) }) Input {
	return Input{Binding{Key: key(action), State: state, Do: func(event Event) { action.Do(state, event.Text) }}}
}

// OnUpload binds an action that takes one or more files. It may be a [Chooser].
func OnUpload[State any](state *State, action interface {
	Do(*State, []platform.File)
}) Upload {
	do := func(event Event) {
		if len(event.Files) > 0 {
			action.Do(state, event.Files)
		}
	}
	chooser, _ := action.(Chooser)
	return Upload{Binding{Key: key(action), State: state, Do: do, Chooser: chooser}}
}

// OnScroll binds an action that takes how far a list is scrolled, in pixels. That is
// rounded down to a step, and offset is what the state has now.
func OnScroll[State any](state *State, action interface{ Do(*State, int) }, step, offset int) g.Node {
	return g.Group{
		Binding{Key: key(action), State: state, Do: func(event Event) { action.Do(state, event.Offset) }},
		g.Attr("data-scroll-step", strconv.Itoa(step)),
		g.Attr("data-scrolled", strconv.Itoa(offset)),
	}
}

// AlsoOnDrop returns the attribute that gives the action the files dropped anywhere on the page.
func (u Upload) AlsoOnDrop() g.Node { return g.Attr("data-drop", u.Key) }

// A Chooser picks the files worth reading, among the paths of all that the user gave.
type Chooser interface {
	Choose(paths []string) []string
}

// An Event holds what the user gave with an action, if anything.
type Event struct {
	Text   string
	Offset int
	Files  []platform.File
}

// A Binding is an action that is ready to be done.
type Binding struct {
	Key string
	// State tells apart two equal actions that would change different things.
	State   any
	Do      func(Event)
	Chooser Chooser
}

// A Recorder is a writer that keeps the bindings of the view that is written to it.
type Recorder interface {
	Record(Binding)
}

// Type makes a binding an attribute.
func (Binding) Type() g.NodeType { return g.AttributeType }

// Render writes the attribute.
func (b Binding) Render(w io.Writer) error {
	if recorder, records := w.(Recorder); records {
		recorder.Record(b)
	}
	return g.Attr("data-action", b.Key).Render(w)
}

// key returns the name of an action's type, and a hash of its Go syntax.
func key(action any) string {
	syntax := fmt.Sprintf("%#v", action)
	hash := fnv.New64a()
	hash.Write([]byte(syntax))
	name, _, _ := strings.Cut(syntax, "{")
	return name + "-" + strconv.FormatUint(hash.Sum64(), 36)
}

// KindOf returns the part of a key that all actions of one type share.
func KindOf(key string) string {
	kind, _, _ := strings.Cut(key, "-")
	return kind
}
