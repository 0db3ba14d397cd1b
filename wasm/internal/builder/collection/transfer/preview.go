package transfer

import (
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
)

// A preview is a file that has been read, as the player mends it.
type preview struct {
	app      *builder.App
	mender   *mender
	draft    *storage.Draft[previewed]
	accepted func(name string)

	previewed
	// opened counts the files, so that Undo cannot bring back the rows of an earlier one.
	opened int
	// The rows are bad if they have a fault, and else matched or unmatched by the set in use.
	bad, matched, unmatched []row
	outcomes                map[mode]outcome
	// doubled is how many copies are owned already of the cards that the file lists.
	doubled int
}

// previewed is the draft's version 2.
type previewed struct {
	// Name is the file's, or "" while no preview is open.
	Name            string
	Rows            []row
	Notes, Warnings dataset.Faults
	// Forms are what has been entered for the bad rows, by their IDs.
	Forms map[int]form
}

const draftName = "import-preview"

func newPreview(app *builder.App, accepted func(name string)) *preview {
	p := &preview{app: app, accepted: accepted, draft: storage.NewDraft[previewed](app, draftName, 2)}
	p.mender = newMender(app, "previewed", p.replace)
	var found bool
	p.previewed, found = p.draft.Load()
	if !found {
		p.previewed = loadVersion1(app)
	}
	app.Guard(p.draft.AtRisk)
	return p
}

// loadVersion1 reads a draft whose rows have only a holding and a line. It takes
// their defaults as omitted, which loses nothing.
func loadVersion1(app *builder.App) previewed {
	old, _ := storage.NewDraft[previewed](app, draftName, 1).Load()
	for i := range old.Rows {
		r := &old.Rows[i]
		r.ID, r.Written = i+1, r.CardID
		r.Omitted = dataset.Omitted{State: r.State == dataset.Base, InUse: r.InUse == 0}
	}
	return old
}

func (p *preview) isOpen() bool { return p.Name != "" }

func (p *preview) open(name string, read dataset.Import) {
	var rows []row
	for i, holding := range read.Collection.Holdings {
		rows = append(rows, row{Holding: holding, ID: i + 1, Omitted: read.Omitted[i], Written: holding.CardID})
	}
	for _, unmatched := range read.UnmatchedRows {
		rows[unmatched.Index].Line = unmatched.Line
	}
	forms := map[int]form{}
	for _, bad := range read.BadRows {
		id := len(rows) + 1
		forms[id] = formOf(bad.Holding)
		bad.Holding.State = max(dataset.Base, bad.Holding.State)
		rows = append(rows, row{bad.Holding, id, bad.Line, bad.Omitted, bad.Holding.CardID, bad.Cause})
	}
	p.opened++
	p.previewed = previewed{Name: name, Notes: read.Notes, Warnings: read.Warnings, Forms: forms}
	p.setRows(rows)
}

func (p *preview) close() {
	p.opened++
	p.previewed = previewed{}
	p.draft.Clear()
}

func (p *preview) setRows(rows []row) {
	p.Rows = rows
	p.draft.Save(p.previewed)
	p.refresh()
}

// refresh holds the rows against the set and the collection.
func (p *preview) refresh() {
	if !p.isOpen() {
		return
	}
	p.sortRows()
	p.doubled = 0
	for card := range byCard(p.matched) {
		p.doubled += p.app.Collection.CopiesOf(card)
	}
	before := p.app.Collection.Copy().Rows()
	p.outcomes = map[mode]outcome{}
	for mode := range modes {
		holdings := p.app.Collection.Copy()
		p.apply(mode, holdings)
		p.outcomes[mode] = outcomeOf(p.app.Set(), before, holdings.Rows())
	}
}

// sortRows also gives each matched row its card's own name, for the set may have changed.
func (p *preview) sortRows() {
	holdings := make([]dataset.Holding, len(p.Rows))
	for i, r := range p.Rows {
		holdings[i] = r.Holding
	}
	owned, strays := (&dataset.Collection{Holdings: holdings}).Match(p.app.Set())
	isStray, isCard := map[dataset.Holding]bool{}, map[dataset.CardID]bool{}
	for _, stray := range strays {
		isStray[stray] = true
	}
	for _, own := range owned {
		isCard[own.CardID] = true
	}
	p.bad, p.matched, p.unmatched = nil, nil, nil
	for _, r := range p.Rows {
		switch {
		case r.Fault != "":
			p.bad = append(p.bad, r)
		case isStray[r.Holding]:
			p.unmatched = append(p.unmatched, r)
		default:
			if !isCard[r.CardID] {
				card, _ := p.app.Set().Card(r.CardID) // it is no stray
				r.CardID = card.CardID
			}
			p.matched = append(p.matched, r)
		}
	}
}

// replace implements [replacer]. A row that is split off gets a new ID.
func (p *preview) replace(done string, which rowKey, edit func(row) []row) {
	at := slices.IndexFunc(p.Rows, func(r row) bool { return r.ID == which.id })
	if at < 0 {
		return
	}
	edited := edit(p.Rows[at])
	for i := 1; i < len(edited); i++ {
		edited[i].ID = slices.MaxFunc(p.Rows, func(a, b row) int { return a.ID - b.ID }).ID + i
	}
	p.change(done, slices.Concat(p.Rows[:at], edited, p.Rows[at+1:]))
}

// change sets the rows, and offers Undo.
func (p *preview) change(done string, rows []row) {
	before, opened := p.Rows, p.opened
	p.setRows(rows)
	p.app.Record(done, page.Undoer{Undo: func() { p.setRows(before) }, Refuse: func() error {
		if p.opened != opened {
			return errors.New("its preview is closed")
		}
		return nil
	}})
}

type accept struct{ mode mode }

func (a accept) Do(p *preview) {
	if !p.isOpen() {
		return
	}
	name := p.Name
	edit := func(holdings *cards.Holdings) { p.apply(a.mode, holdings) }
	var changes []storage.Change
	if a.mode == replacing {
		changes = p.app.ReplaceCards("Imported "+name, edit)
	} else {
		changes = append(changes, p.app.Collection.Change(edit))
	}
	p.close()
	p.accepted(name)
	p.app.Record("Imported "+name, changes...)
}

type cancel struct{}

func (cancel) Do(p *preview) { p.close() }
