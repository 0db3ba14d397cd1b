package transfer

import (
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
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
	// matched and unmatched are the rows, by the set in use.
	matched, unmatched []row
	// after has the number of cards that each mode would leave.
	after map[mode]int
	// doubled is how many copies are owned already of the cards that the file lists.
	doubled int
}

// previewed is the draft's version 1.
type previewed struct {
	// Name is the file's, or "" while no preview is open.
	Name            string
	Rows            []row
	Notes, Warnings dataset.Faults
}

type row struct {
	dataset.Holding
	// Line is 0 for a row that matched as it was read.
	Line int
}

// A mode is what becomes of the cards that the player has.
type mode int

const (
	adding mode = iota
	// updating replaces only the cards that the file lists.
	updating
	replacing
)

func newPreview(app *builder.App, accepted func(name string)) *preview {
	p := &preview{app: app, accepted: accepted, draft: storage.NewDraft[previewed](app, "import-preview", 1)}
	p.mender = newMender(app, "previewed", p.change)
	p.previewed, _ = p.draft.Load()
	app.Guard(p.draft.AtRisk)
	return p
}

func (p *preview) isOpen() bool { return p.Name != "" }

func (p *preview) open(name string, read dataset.Import) {
	rows := make([]row, len(read.Collection.Holdings))
	for i, holding := range read.Collection.Holdings {
		rows[i].Holding = holding
	}
	for _, unmatched := range read.UnmatchedRows {
		rows[unmatched.Index].Line = unmatched.Line
	}
	p.opened++
	p.previewed = previewed{Name: name, Notes: read.Notes, Warnings: read.Warnings}
	p.setRows(slices.DeleteFunc(rows, func(r row) bool { return r.Copies == 0 }))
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
	owned, strays := p.collection().Match(p.app.Set())
	isStray := map[dataset.Holding]bool{}
	for _, stray := range strays {
		isStray[stray] = true
	}
	p.matched = slices.DeleteFunc(slices.Clone(p.Rows), func(r row) bool { return isStray[r.Holding] })
	p.unmatched = slices.DeleteFunc(slices.Clone(p.Rows), func(r row) bool { return !isStray[r.Holding] })

	brought, listed := 0, map[dataset.CardID]bool{}
	for _, own := range owned {
		brought += own.Copies
		listed[own.CardID] = true
	}
	p.doubled = 0
	for card := range listed {
		p.doubled += p.app.Collection.CopiesOf(card)
	}
	now := p.app.Collection.Copies
	p.after = map[mode]int{adding: now + brought, updating: now + brought - p.doubled, replacing: brought}
}

func (p *preview) collection() *dataset.Collection {
	holdings := make([]dataset.Holding, len(p.Rows))
	for i, r := range p.Rows {
		holdings[i] = r.Holding
	}
	return &dataset.Collection{Holdings: holdings}
}

func (p *preview) change(done string, from solver.Placement, to *solver.Placement) {
	before, opened := p.Rows, p.opened
	var rows []row
	for _, r := range before {
		switch {
		case cards.PlacementOf(r.Holding) != from:
			rows = append(rows, r)
		case to != nil:
			r.CardID, r.State = to.Card, to.State
			rows = append(rows, r)
		}
	}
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
	owned, strays := p.collection().Match(p.app.Set())
	imported := strays
	for _, own := range owned {
		imported = append(imported, own.Holding)
	}
	name := p.Name
	p.close()
	p.accepted(name)
	p.app.Record("Imported "+name, p.app.Collection.Change(func(holdings *cards.Holdings) {
		a.mode.makeRoom(holdings, imported)
		for _, holding := range imported {
			holdings.Add(holding)
		}
	}))
	p.app.Go(builder.CollectionPath.With("owned", "1"))
}

func (m mode) makeRoom(holdings *cards.Holdings, imported []dataset.Holding) {
	switch m {
	case adding:
	case updating:
		for _, holding := range imported {
			holdings.TakeAll(holding.CardID)
		}
	case replacing:
		holdings.Clear()
	}
}

type cancel struct{}

func (cancel) Do(p *preview) { p.close() }
