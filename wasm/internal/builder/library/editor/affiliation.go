package editor

import (
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

type affiliationKind struct{}

// NewAffiliation returns the form of an affiliation.
func NewAffiliation(app *builder.App) builder.Screen { return newForm(app, affiliationKind{}) }

func (affiliationKind) noun() string { return "affiliation" }

func (affiliationKind) load(set *dataset.Set, id string) (string, fields, error) {
	if id == "" {
		return "", fields{}, nil
	}
	found, err := set.FindAffiliations(id)
	if err != nil {
		return "", fields{}, err
	}
	name := set.Affiliations[found[0]]
	return name, fields{Name: name}, nil
}

func (affiliationKind) save(r *reader, subject string, typed fields) submission {
	name := r.text(typed.Name, "name")
	return submission{
		edit: putAffiliation(subject, name), done: "Wrote " + name, next: builder.SetsPath,
		rename: cards.Rename{Kind: cards.Affiliation, From: subject, To: name},
	}
}

func (affiliationKind) remove(_ *dataset.Set, subject string) submission {
	return submission{edit: removeAffiliation(subject), done: "Removed " + subject, next: builder.SetsPath}
}

func (affiliationKind) home(string) route.Route { return builder.SetsPath }

func (affiliationKind) translated(typed fields, _ cards.Translation) fields {
	return typed
}

type typeAffiliation struct{}

func (typeAffiliation) Do(f *form, text string) {
	f.change(func(a *fields) { a.Name = text })
}

func (affiliationKind) view(f *form) ui.Node {
	return textField("name", "Name", f.Fields.Name, action.OnInput(f, typeAffiliation{}))
}
