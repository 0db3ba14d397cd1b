package tools

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Enabled returns the attribute that disables a control, unless it is enabled.
func Enabled(enabled bool) ui.Node { return g.If(!enabled, h.Disabled()) }

// Invalid returns the attribute that marks a field with an error.
func Invalid(err error) ui.Node { return ui.Flag("invalid", err != nil) }

// ResetButton returns a button that discards edits, if there are any.
func ResetButton(click action.Click, label string, edited bool) ui.Node {
	return ui.Button(click, Enabled(edited), ui.UndoIcon, g.Text(label))
}

// Failure is the part of [ui.Progress] that says why work failed. Its place is beside
// the files, since a companion checks its fields before it asks anything.
func Failure(work ui.Work, doing string) ui.Node {
	return g.If(work.Status().Err != nil, ui.Progress(work, doing))
}

// Progress is the rest of [ui.Progress]. Its place is where the answer will be.
func Progress(work ui.Work, doing string) ui.Node {
	return g.If(work.Status().Err == nil, ui.Progress(work, doing))
}
