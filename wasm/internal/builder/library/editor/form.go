// Package editor has the library's forms, which add, change and remove the cards,
// skills, affiliations and notes of the set in use.
package editor

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// A kind is what the form of a card, a skill or an affiliation has of its own.
// Its subject is the name of the one that is edited, or "" for a new one.
type kind interface {
	noun() string
	// load returns the subject that a link's id names, and its fields.
	load(set *dataset.Set, id string) (subject string, loaded fields, err error)
	// save reads the fields, and notes what is wrong with them in the reader.
	save(r *reader, subject string, typed fields) submission
	remove(set *dataset.Set, subject string) submission
	// home returns the subject's own screen, or else the list that it belongs to.
	home(subject string) route.Route
	// translated returns the fields with the names of another set.
	translated(fields, cards.Translation) fields
	view(*form) ui.Node
}

// fields has those of every kind of form, each of which uses its own. A form that was
// generic in them would be in the binary four times.
type fields struct {
	Name string
	cardFields
	skillFields
	notesFields
}

// A submission is what a form comes to.
type submission struct {
	edit edit
	// done is its name for Undo, and next is where to go then.
	done   string
	next   route.Route
	rename cards.Rename
}

// A draft is a form that is being filled in. Its fields are text, and name things
// rather than number them, so that it outlasts a change of the set.
type draft struct {
	Fields fields
	// Set and Opened are the set and the fields as the form found them.
	Set    cards.SetID
	Opened fields
	// Renames are those of the set whose names the fields have.
	Renames cards.Renames
}

// A form is the screen that edits one subject.
type form struct {
	app     *builder.App
	kind    kind
	subject string
	draft
	// err is why the form was not accepted.
	err error

	// unsaved has the draft of each subject whose form was changed but not saved.
	unsaved map[string]draft
	stored  *storage.Draft[map[string]draft]
}

func newForm(app *builder.App, k kind) *form {
	f := &form{
		app: app, kind: k,
		unsaved: map[string]draft{},
		stored:  storage.NewDraft[map[string]draft](app, k.noun()+"-forms", 1),
	}
	kept, _ := f.stored.Load()
	maps.Copy(f.unsaved, kept)
	app.Guard(f.stored.AtRisk)
	return f
}

func (f *form) Open(visit page.Visit) error {
	// What is being filled in stays, whatever happens to its subject.
	if visit.Cause == page.Refreshed && f.isChanged() {
		f.followRenames()
		return nil
	}
	subject, loaded, err := f.kind.load(f.app.Set(), visit.Get("id"))
	if err != nil {
		return err
	}
	current, unsaved := f.unsaved[subject]
	if !unsaved {
		current = draft{Fields: loaded, Set: f.app.Sets.Current.ID(), Opened: loaded, Renames: f.app.Sets.Current.Renames}
	}
	if !current.Opened.Notes.Loaded {
		// A draft from before skills had notes must not empty them.
		current.Fields.Notes, current.Opened.Notes = loaded.Notes, loaded.Notes
	}
	f.subject, f.draft, f.err = subject, current, nil
	f.followRenames()
	return nil
}

// followRenames has the fields follow what has been renamed since they were filled in.
func (f *form) followRenames() {
	if f.Renames == f.app.Sets.Current.Renames {
		return
	}
	names := cards.Translation{From: cards.NewNaming(&dataset.Set{}, f.Renames), To: f.app.Sets.Naming()}
	f.Fields, f.Opened, f.Renames = f.kind.translated(f.Fields, names), f.kind.translated(f.Opened, names), names.To.Renames
	f.keep()
}

func (f *form) isChanged() bool { return !reflect.DeepEqual(f.Fields, f.Opened) }

// change edits the fields. It must not write to their lists, which Opened shares.
func (f *form) change(edit func(*fields)) {
	edit(&f.Fields)
	f.keep()
	// An error that is shown follows the fields, and goes with its cause.
	if f.err != nil {
		_, _, f.err = f.check()
	}
}

func (f *form) keep() {
	f.unsaved[f.subject] = f.draft
	if !f.isChanged() {
		delete(f.unsaved, f.subject)
	}
	f.stored.Save(f.unsaved)
}

// discard takes the fields back to what they were.
func (f *form) discard() {
	f.Fields = f.Opened
	f.keep()
}

// check returns what saving the form would do, and the set's files after that.
func (f *form) check() (submission, dataset.Files, error) {
	r := &reader{set: f.app.Set()}
	s := f.kind.save(r, f.subject, f.Fields)
	if len(r.errs) > 0 {
		return s, nil, errors.Join(r.errs...)
	}
	files, err := apply(f.app.Set(), s.edit)
	return s, files, err
}

// catchUp takes in other tabs' edits, which this one goes on top of. If they have
// changed the subject it says so, once.
func (f *form) catchUp() error {
	f.app.Sets.Sync()
	f.app.Collection.Sync(f.app.Set())
	f.followRenames()
	// A subject that is gone has no fields, and so differs.
	_, now, _ := f.kind.load(f.app.Set(), f.subject)
	set := f.app.Sets.Current.ID()
	if reflect.DeepEqual(now, f.Opened) && (set == f.Set || f.subject == "") {
		return nil
	}
	f.Set, f.Opened = set, now
	f.keep()
	return fmt.Errorf("this or its set has changed since the form opened; do it again to overrule that in “%s”", f.app.Sets.Target())
}

// submit asks first if some of what the player has could not follow the edit.
func (f *form) submit(s submission, files dataset.Files) error {
	set, err := dataset.Parse(files)
	if err != nil {
		return err
	}
	before := f.app.Sets.Naming()
	after := before.Edited(set, s.rename)
	losses := f.app.Losses(cards.Translation{From: before, To: after})
	if losses == nil {
		return f.commit(s, files, after.Renames)
	}
	asked := f.app.Sets.Current
	f.app.Confirm("This would no longer fit the set: "+strings.Join(losses, ", ")+". It stays stored, and counts again once it fits.", "Go on", func() {
		if f.app.Sets.Sync(); f.app.Sets.Current != asked {
			f.err = errors.New("another tab has changed the set meanwhile; do it again")
		} else {
			f.err = f.commit(s, files, after.Renames)
		}
	})
	return nil
}

// commit returns why nothing was changed, or nil.
func (f *form) commit(s submission, files dataset.Files, renames cards.Renames) error {
	done := s.done
	if !f.app.Sets.Current.Own {
		done += " in a new set, " + f.app.Sets.Target()
	}
	changes, err := f.app.ChangeSets(func() storage.Change { return f.app.Sets.Replace(files, renames) })
	if err != nil {
		return err
	}
	f.discard()
	f.app.Go(s.next)
	f.app.Record(done, changes...)
	return nil
}

type save struct{}

func (save) Do(f *form) {
	f.err = f.catchUp()
	if f.err != nil {
		return
	}
	if f.subject != "" && !f.isChanged() {
		cancel{}.Do(f)
		return
	}
	s, files, err := f.check()
	f.err = err
	if err == nil {
		f.err = f.submit(s, files)
	}
}

type remove struct{}

func (remove) Do(f *form) {
	f.err = f.catchUp()
	if f.err != nil {
		return
	}
	s := f.kind.remove(f.app.Set(), f.subject)
	files, err := apply(f.app.Set(), s.edit)
	f.err = err
	if err == nil {
		f.err = f.submit(s, files)
	}
}

type cancel struct{}

func (cancel) Do(f *form) {
	link, subject, typed, changed := f.app.Route(), f.subject, f.draft, f.isChanged()
	f.discard()
	f.app.Go(f.kind.home(subject))
	if changed {
		f.app.Record("Discarded your changes to the "+f.kind.noun(), page.Undoer{Undo: func() {
			f.unsaved[subject] = typed
			f.stored.Save(f.unsaved)
			f.app.Go(link)
		}})
	}
}

// editCopy switches to one of the player's copies of the built-in set, with the form as it is.
type editCopy struct{ name string }

func (a editCopy) Do(f *form) {
	f.Set = cards.SetID{Name: a.name}
	f.keep()
	f.app.RecordSets("Switched to "+a.name, func() storage.Change { return f.app.Sets.Use(f.Set) })
}
