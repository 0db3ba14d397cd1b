package ui

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
)

// On names the action of a button, a field or a form.
func On(action platform.ActionName, arg string) Node {
	return g.Group{h.Data("action", string(action)), g.If(arg != "", h.Data("arg", arg))}
}

// Button returns a button that does an action.
func Button(action platform.ActionName, arg string, children ...Node) Node {
	return h.Button(h.Type("button"), On(action, arg), g.Group(children))
}

// IconButton returns a button with an icon, and a label for those who cannot see it.
func IconButton(action platform.ActionName, arg string, icon Icon, label string, children ...Node) Node {
	return Button(action, arg, h.Class("icon-button"), h.Aria("label", label), h.Title(label), g.Group(children), icon)
}

// Flag returns an ARIA attribute that is true or false.
func Flag(name string, on bool) Node { return h.Aria(name, strconv.FormatBool(on)) }

// TestID returns one of the hooks that outside programs rely on.
func TestID(name string) Node { return h.Data("testid", name) }

// Hidden returns text that only screen readers get.
func Hidden(text string) Node { return h.Span(h.Class("sr-only"), g.Text(text)) }

// A Choice is one segment of a [Segmented] control.
type Choice struct {
	Label, Arg string
	Chosen     bool
}

// Segmented returns a row of buttons of which one is chosen. A morph keeps
// buttons right, where it would fight a focused radio button.
func Segmented(label string, action platform.ActionName, choices ...Choice) Node {
	return h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", label),
		g.Map(choices, func(choice Choice) Node {
			return Button(action, choice.Arg, Flag("pressed", choice.Chosen), g.Text(choice.Label))
		}))
}

// Field returns a control under a caption. The control must have its own label.
func Field(caption string, control ...Node) Node {
	return h.Div(h.Class("field"), h.Span(h.Class("caption"), h.Aria("hidden", "true"), g.Text(caption)), g.Group(control))
}

// Switch returns an on-off control, with an optional hint under its label.
func Switch(label, hint string, on bool, action platform.ActionName, arg string) Node {
	return Button(action, arg, h.Class("switch"), h.Role("switch"), Flag("checked", on),
		h.Span(g.Text(label), g.If(hint != "", h.Small(g.Text(hint)))))
}

// TextInput returns a field whose every keystroke is an action. It needs its id
// to keep the focus through a morph.
func TextInput(id, text string, action platform.ActionName, arg string, attributes ...Node) Node {
	return h.Input(h.ID(id), h.Type("text"), h.Value(text), h.AutoComplete("off"), On(action, arg), g.Group(attributes))
}

// Option returns an entry of a select.
func Option(value, label string, chosen bool) Node {
	return h.Option(h.Value(value), g.If(chosen, h.Selected()), g.Text(label))
}

// FileButton returns a button that opens the browser's file chooser.
func FileButton(label string, action platform.ActionName, arg string, attributes ...Node) Node {
	return h.Label(h.Class("button"), UploadIcon, g.Text(label),
		h.Input(h.Type("file"), h.Class("sr-only"), On(action, arg), g.Group(attributes)))
}

// Fold returns a section that opens and closes. Its body is made only when it is open.
func Fold(title Node, open bool, action platform.ActionName, arg string, body func() Node) Node {
	return h.Div(h.Class("fold"),
		Button(action, arg, h.Class("fold-title"), Flag("expanded", open), title, ChevronIcon),
		g.Iff(open, body))
}

// Error returns an error for the user, with what can be done about it.
func Error(err error, remedies ...Node) Node {
	if err == nil {
		return nil
	}
	return h.Div(h.Class("notice error"), h.Role("alert"), TestID("error"), WarningIcon,
		h.P(g.Text(sentence(err.Error()))), g.Group(remedies))
}

// sentence capitalizes a Go error, unless it starts with a name such as that of a file.
func sentence(message string) string {
	if first, _, _ := strings.Cut(message, " "); first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		return strings.ToUpper(message[:1]) + message[1:]
	}
	return message
}

// Progress returns what a job has to show: its progress once it is slow, or its
// failure. Only a failure of the worker offers a retry.
func Progress(status jobs.Status, doing string, cancel, retry platform.ActionName, arg string) Node {
	if status.Stopped {
		return h.Div(h.Class("working"), h.P(g.Text(doing+" was cancelled.")), Button(retry, arg, h.Class("button"), g.Text("Try again")))
	}
	if !status.Slow {
		return Error(status.Err, g.If(errors.Is(status.Err, jobs.ErrWorker), Button(retry, arg, h.Class("button"), g.Text("Try again"))))
	}
	return h.Div(h.Class("working"),
		h.Label(g.Text(doing), h.Progress(h.Max("1"), g.If(status.Done > 0, h.Value(strconv.FormatFloat(status.Done, 'f', 3, 64))))),
		Button(cancel, arg, h.Class("button"), g.Text("Cancel")))
}

// Grouped returns a count with commas between its thousands.
func Grouped(count *big.Int) string {
	digits := count.String()
	for end := len(digits) - 3; end > 0; end -= 3 {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}

// Thousands is [Grouped] for a small count.
func Thousands(count int) string { return Grouped(big.NewInt(int64(count))) }

// Counted returns "1 deck" or "1,200 decks".
func Counted(count *big.Int, noun string) string {
	if count.IsInt64() && count.Int64() == 1 {
		return "1 " + noun
	}
	return Grouped(count) + " " + noun + "s"
}

// Few is [Counted] for a small count.
func Few(count int, noun string) string { return Counted(big.NewInt(int64(count)), noun) }

// Int returns a number as text.
func Int(number int) Node { return g.Text(strconv.Itoa(number)) }

// Each maps a list to nodes, with each element's index.
func Each[T any](list []T, view func(int, T) Node) Node {
	nodes := make(g.Group, len(list))
	for i, element := range list {
		nodes[i] = view(i, element)
	}
	return nodes
}
