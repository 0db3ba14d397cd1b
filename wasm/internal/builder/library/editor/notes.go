package editor

import (
	"fmt"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// notesFields are the notes that belong to no one skill. Presets has a line for each.
type notesFields struct{ Presets, Source, Link string }

type notesKind struct{}

// NewNotes returns the form of a set's presets, and of the source of its notes.
func NewNotes(app *builder.App) builder.Screen { return newForm(app, notesKind{}) }

func (notesKind) noun() string { return "notes" }

func (notesKind) load(set *dataset.Set, _ string) (string, fields, error) {
	typed := fields{notesFields: notesFields{Source: set.Notes.Source, Link: set.Notes.Link}}
	for _, preset := range set.Notes.Presets {
		var wants []string
		for _, want := range preset.Wants {
			wants = append(wants, want.String())
		}
		typed.Presets += preset.Name + ": " + strings.Join(wants, ", ") + "\n"
	}
	return "the presets", typed, nil
}

// translated leaves the presets as they are typed. Saving names any skill that the set lacks.
func (notesKind) translated(typed fields, _ cards.Translation) fields { return typed }

func (notesKind) save(r *reader, _ string, typed fields) submission {
	var presets []dataset.Preset
	for _, line := range lines(typed.Presets) {
		name, wants, named := strings.Cut(line, ":")
		q, err := solver.ParseQuery(r.set, url.Values{"want": {wants}})
		switch {
		case line == "":
		case !named:
			r.check(fmt.Errorf("%q needs a colon between the preset's name and its weights", line))
		default:
			r.check(err)
			presets = append(presets, dataset.Preset{Name: r.text(name, "name of a preset"), Wants: q.Wants})
		}
	}
	source, link := tidy(typed.Source), tidy(typed.Link)
	if link != "" {
		source = r.text(source, "source")
	}
	return submission{done: "Wrote the presets", next: builder.SetsPath, edit: func(set *dataset.Set) error {
		set.Notes.Presets, set.Notes.Source, set.Notes.Link = presets, source, link
		return nil
	}}
}

func (notesKind) remove(*dataset.Set, string) submission {
	return submission{done: "Removed all notes", next: builder.SetsPath, edit: func(set *dataset.Set) error {
		set.Notes = dataset.Notes{}
		return nil
	}}
}

func (notesKind) home(string) route.Route { return builder.SetsPath }

type typePresets struct{}

func (typePresets) Do(f *form, text string) { f.change(func(n *fields) { n.Presets = text }) }

type typeSource struct{}

func (typeSource) Do(f *form, text string) { f.change(func(n *fields) { n.Source = text }) }

type typeLink struct{}

func (typeLink) Do(f *form, text string) { f.change(func(n *fields) { n.Link = text }) }

func (notesKind) view(f *form) ui.Node {
	return g.Group{
		textArea("presets", "Presets, one on each line", f.Fields.Presets, action.OnInput(f, typePresets{}), h.Placeholder("patrol: Hull=3, Jam")),
		ui.Hint("The first is the default. Effects, sides and opposed skills are in each skill's form."),
		textField("source", "Where the notes are from", f.Fields.Source, action.OnInput(f, typeSource{})),
		textField("link", "Link to that source", f.Fields.Link, action.OnInput(f, typeLink{}), h.Placeholder("https://")),
	}
}
