package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
)

// Control returns a button with no look of its own.
func Control(click action.Click, children ...Node) Node {
	return h.Button(h.Type("button"), click, g.Group(children))
}

// Button returns an ordinary button.
func Button(click action.Click, children ...Node) Node {
	return Control(click, h.Class("button"), g.Group(children))
}

// PrimaryButton returns the button that a user most likely wants.
func PrimaryButton(click action.Click, children ...Node) Node {
	return Control(click, h.Class("button primary"), g.Group(children))
}

// DownloadButton returns a button that saves a file.
func DownloadButton(click action.Click, children ...Node) Node {
	return Button(click, DownloadIcon, g.Group(children))
}

// IconButton returns a button with an icon, and a label for those who cannot see it.
func IconButton(click action.Click, icon Icon, label string, children ...Node) Node {
	return Control(click, h.Class("icon-button"), h.Aria("label", label), h.Title(label), g.Group(children), icon)
}

// Link returns an anchor that leads within the page.
func Link(to route.Route, children ...Node) Node { return h.A(h.Href(to.Href()), g.Group(children)) }

// ButtonLink returns a [Link] that looks like a button.
func ButtonLink(to route.Route, children ...Node) Node {
	return Link(to, h.Class("button"), g.Group(children))
}

// A Choice is one segment of a [Segmented] control.
type Choice struct {
	Label  string
	Click  action.Click
	Chosen bool
	// Attributes may be nil.
	Attributes Node
}

// Segmented returns a row of buttons of which one is chosen. A morph keeps
// buttons right, where it would fight a focused radio button.
func Segmented(label string, choices ...Choice) Node {
	return h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", label),
		g.Map(choices, func(choice Choice) Node {
			return Control(choice.Click, Flag("pressed", choice.Chosen), choice.Attributes, g.Text(choice.Label))
		}))
}

// Field returns a control under a caption. The control must have its own label.
func Field(caption string, control ...Node) Node {
	return h.Div(h.Class("field"), h.Span(h.Class("caption"), h.Aria("hidden", "true"), g.Text(caption)), g.Group(control))
}

// Switch returns an on-off control, with an optional hint under its label.
func Switch(label, hint string, on bool, toggle action.Click, attributes ...Node) Node {
	return Control(toggle, h.Class("switch"), h.Role("switch"), Flag("checked", on), g.Group(attributes),
		h.Span(g.Text(label), g.If(hint != "", h.Small(g.Text(hint)))))
}

// TextInput returns a field whose every keystroke is an action. It needs its id
// to keep the focus through a morph.
func TextInput(id, text string, input action.Input, attributes ...Node) Node {
	return h.Input(h.ID(id), h.Type("text"), h.Value(text), h.AutoComplete("off"), input, g.Group(attributes))
}

// TextArea returns a [TextInput] of several lines.
func TextArea(id, text string, input action.Input, attributes ...Node) Node {
	// A parser drops a textarea's first line end, so it gets one to drop.
	return h.Textarea(h.ID(id), input, g.Group(attributes), g.Text("\n"+text))
}

// Numeric asks a phone for its keyboard of digits.
func Numeric() Node { return g.Attr("inputmode", "numeric") }

// Select returns a drop-down list of [Option]s. The action gets the chosen one's value.
func Select(id, label string, input action.Input, options ...Node) Node {
	return h.Select(h.ID(id), h.Aria("label", label), input, g.Group(options))
}

// Option returns an entry of a [Select].
func Option(value, label string, chosen bool) Node {
	return h.Option(h.Value(value), g.If(chosen, h.Selected()), g.Text(label))
}

// Form returns a form that does an action when it is sent.
func Form(submit action.Click, children ...Node) Node { return h.Form(submit, g.Group(children)) }

// FileButton returns a button that opens the browser's file chooser.
func FileButton(label string, upload action.Upload, attributes ...Node) Node {
	return h.Label(h.Class("button"), UploadIcon, g.Text(label),
		h.Input(h.Type("file"), h.Class("sr-only"), upload, g.Group(attributes)))
}

// Flag returns an ARIA attribute that is true or false.
func Flag(name string, on bool) Node { return h.Aria(name, strconv.FormatBool(on)) }

// Busy marks an element whose content is yet to come, if it is.
func Busy(busy bool) Node { return g.If(busy, Flag("busy", true)) }

// TestID returns one of the hooks that outside programs rely on.
func TestID(name string) Node { return h.Data("testid", name) }

// Setting lets the loader show a link before the binary has arrived. A field gives
// its setting's key, and a button each "key=item" by which a link may ask for it.
func Setting(forms ...string) Node {
	return h.Data("setting", strings.ToLower(strings.Join(forms, "\n")))
}
