// Package tools holds what the companions for other games share. Each companion is
// a folder below it, with its state, its actions, its view and its worker.
//
// All that a user gives a companion is in its [Tool]: some [Files] and a form. Both
// are kept for the tab. After any change the tool calls the companion's update
// function, which asks its workers whatever those two call for now.
package tools

import (
	"reflect"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
)

// A Form is all that a user has typed and chosen, apart from files. It is stored as JSON.
type Form interface {
	// Valid reports whether the page's controls could have made it.
	Valid() bool
}

// A Spec describes a companion.
type Spec[F Form] struct {
	Binary string
	Inputs []Input
	// Blank returns the form of a first visit.
	Blank func() F
	// FormVersion is that of the stored form. See [storage.Draft].
	FormVersion int
}

// A Tool is the state that every companion has.
type Tool[F Form] struct {
	*page.Site
	Files *Files
	// Form is the companion's to edit. It then calls Edited.
	Form F

	spec   Spec[F]
	pages  []page.File
	draft  *storage.Draft[F]
	update func()
}

// New returns a tool before its first Open. Pages are all of the site's. Update is
// called whenever the files or the form may have changed.
func New[F Form](site *page.Site, pages []page.File, spec Spec[F], update func()) *Tool[F] {
	t := &Tool[F]{
		Site:   site,
		Files:  newFiles(site, spec.Binary, spec.Inputs, update),
		spec:   spec,
		pages:  pages,
		draft:  storage.NewDraft[F](site, spec.Binary+".form", spec.FormVersion),
		update: update,
	}
	site.Guard(func() bool { return t.warning() != nil || t.Files.large.writing > 0 })
	return t
}

// Open implements [page.Program]. It reads the drafts every time, because Back may
// wake a page that a later visit in the same tab has overtaken.
func (t *Tool[F]) Open(page.Visit) {
	if !t.draft.AtRisk() {
		t.Form = t.storedForm()
	}
	t.Files.load()
}

func (t *Tool[F]) storedForm() F {
	form, found := t.draft.Load()
	if !found || !form.Valid() {
		return t.spec.Blank()
	}
	return form
}

// Edited keeps the form, and brings the answers in line with it.
func (t *Tool[F]) Edited() {
	if reflect.DeepEqual(t.Form, t.spec.Blank()) {
		t.draft.Clear()
	} else {
		t.draft.Save(t.Form)
	}
	t.update()
}

// warning says what leaving the page would lose, or is nil.
func (t *Tool[F]) warning() error {
	if t.draft.AtRisk() {
		return errNoStorage
	}
	return t.Files.unkept()
}
