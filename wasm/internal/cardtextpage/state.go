// Package cardtextpage is the page of the Magic card text tool: its state, its view and its worker.
package cardtextpage

import (
	"errors"
	"strconv"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
)

const (
	cardsInput, corpusInput = "cards", "corpus"
	// pastedName is that of the file that stands for the text box.
	pastedName = "Pasted text"
	// pageSize is how many cards are shown at first, and how many more each time.
	pageSize = 24
)

var inputs = []companion.Input{
	{Key: cardsInput, Label: "Cards", Accept: ".json,.txt,.gz"},
	{Key: corpusInput, Label: "Corpus to compare with (optional)", Accept: ".json,.txt,.gz", Optional: true},
}

const (
	// setTask takes a task, toggle an option, and download the file's name.
	setTask     platform.ActionName = "set-task"
	toggle      platform.ActionName = "toggle"
	download    platform.ActionName = "download"
	setEncoding platform.ActionName = "set-encoding"
	setFields   platform.ActionName = "set-fields"
	setSeed     platform.ActionName = "set-seed"
	paste       platform.ActionName = "paste"
	showMore    platform.ActionName = "show-more"
	cancel      platform.ActionName = "cancel"
	retry       platform.ActionName = "retry"
)

var handlers = platform.Handlers[*App]{
	platform.Navigated: (*App).start,
	setTask:            changing(func(a *App, action platform.Action) { a.form.Task, a.answer = task(action.Arg), nil }),
	toggle:             changing(func(a *App, action platform.Action) { a.form.On[option(action.Arg)] = !a.form.On[option(action.Arg)] }),
	setEncoding:        changing(func(a *App, action platform.Action) { a.form.Encoding = action.Value }),
	setFields:          changing(func(a *App, action platform.Action) { a.form.Fields = action.Value }),
	setSeed:            changing(func(a *App, action platform.Action) { a.form.Seed = action.Value }),
	showMore:           changing(func(a *App, _ platform.Action) { a.form.Shown += pageSize }),
	paste:              (*App).paste,
	download:           (*App).download,
	cancel:             func(a *App, _ platform.Action) error { a.runner.Stop(); return nil },
	retry:              func(a *App, _ platform.Action) error { a.runner.Retry(); return nil },
}

// changing returns a handler that changes the form, and asks for its answer.
func changing(change func(*App, platform.Action)) func(*App, platform.Action) error {
	return func(a *App, action platform.Action) error {
		change(a, action)
		a.ask()
		return nil
	}
}

// An App is the whole state of the page.
type App struct {
	platform.Site
	inputs companion.Inputs
	// edition changes whenever the inputs do.
	edition int
	form    form

	// answer stays until the next one comes, so that the page does not flicker.
	answer *answer
	status jobs.Status
	runner *jobs.Runner[request, reply]
}

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host) *App {
	a := &App{Site: platform.NewSite(host), inputs: companion.Inputs{}, form: form{
		Task: decode, Encoding: "std", Fields: "1539", Seed: strconv.Itoa(cardtext.DefaultSeed), Shown: pageSize,
		On: map[option]bool{gatherer: true, shuffleCards: true},
	}}
	a.runner = jobs.NewRunner[request, reply](host, Binary, &a.status)
	return a
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if a.inputs.Do(&a.Site, action) {
		a.answer = nil
		a.load()
	}
	platform.Dispatch(a, &a.Site, action, handlers)
}

func (a *App) start(platform.Action) error {
	if a.edition == 0 {
		a.load()
	}
	return nil
}

func (a *App) load() {
	a.edition++
	a.form.Shown = pageSize
	a.ask()
}

func (a *App) pasted() string {
	if files := a.inputs[cardsInput]; files != nil && files[0].Name == pastedName {
		return string(files[0].Content)
	}
	return ""
}

func (a *App) paste(action platform.Action) error {
	if len(action.Value) >= platform.MaxFileBytes {
		return errors.New("the text is too long to paste; use the command line")
	}
	a.inputs[cardsInput] = []platform.File{{Name: pastedName, Content: []byte(action.Value)}}
	if action.Value == "" {
		delete(a.inputs, cardsInput)
	}
	a.load()
	return nil
}

func (a *App) ask() {
	if a.inputs.Missing(inputs) != nil {
		a.runner.Cancel()
		a.answer = nil
		return
	}
	a.run(request{Edition: a.edition, Form: a.form})
}

func (a *App) download(action platform.Action) error {
	a.run(request{Edition: a.edition, Form: a.form, Download: action.Arg})
	return nil
}

// run sends the files only to a worker that asks for them, since they may be large.
func (a *App) run(r request) {
	a.runner.Run(r, func(reply reply) {
		if reply.NeedsInputs {
			r.Inputs = a.inputs
			a.run(r)
		} else {
			a.answer = reply.Answer
		}
	})
}
