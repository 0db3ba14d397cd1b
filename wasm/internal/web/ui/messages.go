package ui

import (
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
)

// Error returns an error for the user, with what can be done about it. When one
// appears, it is read out and scrolled into view.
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

// Warning returns a note that must not be missed, but is no error.
func Warning(children ...Node) Node { return h.P(h.Class("notice"), WarningIcon, h.Span(children...)) }

// Reveal returns the attributes of an element that waits for the user's word. When
// it appears, it is scrolled into view and takes the focus, which reads out its label.
func Reveal(id, label string) Node {
	return g.Group{h.ID(id), h.Aria("label", label), h.TabIndex("-1"), TakeFocus()}
}

// TakeFocus is the part of [Reveal] that a field needs.
func TakeFocus() Node { return h.Data("reveal", "") }

// Work is a [jobs.Question] or [jobs.Downloads] of any kind.
type Work interface {
	Status() jobs.Status
	Stop()
}

// A retrier is work that can start again, as a question can.
type retrier interface{ Retry() }

type stopWork struct{ doing string }

func (stopWork) Do(work *Work) { (*work).Stop() }

type retryWork struct{ doing string }

func (retryWork) Do(work *retrier) { (*work).Retry() }

// Progress returns what work has to show: its progress once it is slow, or why it
// ended. Doing must differ from that of any other work on the page.
func Progress(work Work, doing string) Node {
	status := work.Status()
	again, canRetry := work.(retrier)
	retry := func() Node {
		return g.If(canRetry, Button(action.OnClick(&again, retryWork{doing}), g.Text("Try again")))
	}
	switch {
	case status.Stopped:
		return h.Div(h.Class("working"), h.P(g.Text(doing+" was cancelled.")), retry())
	case !status.Slow:
		// The same request would fail in the same way, unless the worker was at fault.
		return Error(status.Err, g.Iff(errors.Is(status.Err, jobs.ErrWorker), retry))
	}
	done := g.If(status.Done > 0, h.Value(strconv.FormatFloat(status.Done, 'f', 3, 64)))
	return h.Div(h.Class("working"),
		h.Label(g.Text(doing), h.Progress(h.Max("1"), done)),
		Button(action.OnClick(&work, stopWork{doing}), g.Text("Cancel")))
}
