package transfer

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// firstMended is how many unmatched rows are shown at first.
const firstMended = 8

// A mender draws rows with the controls that match them to a card, or drop them.
type mender struct {
	app *builder.App
	// list tells the actions of two menders apart.
	list string
	// change gives the rows of one card and state another, or drops them for nil.
	change func(done string, from solver.Placement, to *solver.Placement)

	// typing is the row whose name is being typed.
	typing solver.Placement
	typed  string

	// mismatches are those found for set. Near names are too slow to find at each drawing.
	mismatches map[solver.Placement]dataset.Mismatch
	set        *dataset.Set
}

func newMender(app *builder.App, list string, change func(string, solver.Placement, *solver.Placement)) *mender {
	return &mender{app: app, list: list, change: change}
}

func (m *mender) mismatch(row dataset.Holding) dataset.Mismatch {
	if m.set != m.app.Set() {
		m.set, m.mismatches = m.app.Set(), map[solver.Placement]dataset.Mismatch{}
	}
	key := cards.PlacementOf(row)
	if _, known := m.mismatches[key]; !known {
		m.mismatches[key] = m.set.Mismatch(row)
	}
	return m.mismatches[key]
}

// A target names the rows that an action is about.
type target struct {
	list string
	rows solver.Placement
}

type matchTo struct {
	target
	card dataset.CardID
}

func (a matchTo) Do(m *mender) {
	card, err := m.app.Set().Card(a.card)
	if err != nil {
		m.app.Fail(err)
		return
	}
	m.typing = solver.Placement{}
	to := solver.Placement{Card: card.CardID, State: min(a.rows.State, card.BestState())}
	m.change(fmt.Sprintf("Read “%s” as %s", a.rows.Card.Name, cardview.Placement(to)), a.rows, &to)
}

type dropRows struct{ target }

func (a dropRows) Do(m *mender) { m.change("Dropped "+a.rows.Card.Name, a.rows, nil) }

type toggleTyping struct{ target }

func (a toggleTyping) Do(m *mender) {
	if m.typing == a.rows {
		m.typing = solver.Placement{}
	} else {
		m.typing, m.typed = a.rows, a.rows.Card.Name
	}
}

type typeName struct{ list string }

func (typeName) Do(m *mender, text string) { m.typed = text }

type matchTyped struct{ target }

func (a matchTyped) Do(m *mender) {
	card, err := m.found().Meant()
	if err != nil {
		m.app.Fail(err)
		return
	}
	matchTo{a.target, card.CardID}.Do(m)
}

func (m *mender) found() cards.Found { return cards.Search(m.app.Set(), dataset.Filter{Name: m.typed}) }

var mismatchWords = map[dataset.MismatchReason]string{
	dataset.UnknownName:   "No card is called so. Did you mean",
	dataset.AmbiguousName: "Several cards have this name. Which one?",
	dataset.WrongRarity:   "It has no such rarity. Did you mean",
	dataset.CannotAwaken:  "This card cannot awaken. Take it as emax?",
}

// row draws a holding. Line is its line in a file, or 0.
func (m *mender) row(row dataset.Holding, line int) ui.Node {
	here, mismatch := target{m.list, cards.PlacementOf(row)}, m.mismatch(row)
	name := cardview.Name(row.CardID)
	if row.Rarity == 0 {
		name = h.Span(h.Class("card-name"), g.Text(row.Name))
	}
	return h.Li(h.Class("row"), ui.TestID("import-row"),
		h.P(name, h.Small(g.If(line > 0, g.Textf("Line %d: ", line)), g.Textf("%d × %s", row.Copies, row.State), g.If(row.InUse > 0, g.Textf(", %d in use", row.InUse)))),
		ui.IconButton(action.OnClick(m, toggleTyping{here}), ui.PencilIcon, "Mend "+row.Name, ui.Flag("expanded", m.typing == here.rows)),
		ui.IconButton(action.OnClick(m, dropRows{here}), ui.CloseIcon, "Drop "+row.Name),
		g.Iff(m.typing == here.rows, func() ui.Node { return m.nameForm(here) }),
		g.If(m.typing != here.rows && mismatch.Reason != "", m.offer(here, mismatch)))
}

func (m *mender) offer(here target, mismatch dataset.Mismatch) ui.Node {
	words := mismatchWords[mismatch.Reason]
	if len(mismatch.Candidates) == 0 {
		words = "No card is called so, or nearly so."
	}
	return h.Div(h.Class("mend"), h.Small(g.Text(words+" ")), m.choices(here, mismatch.Candidates))
}

func (m *mender) choices(here target, candidates []dataset.CardID) ui.Node {
	return g.Map(candidates, func(card dataset.CardID) ui.Node {
		return ui.Button(action.OnClick(m, matchTo{here, card}), g.Text(cardview.Label(card)))
	})
}

func (m *mender) nameForm(here target) ui.Node {
	const offered = 6
	found := m.found().Cards
	var candidates []dataset.CardID
	for _, card := range found[:min(len(found), offered)] {
		candidates = append(candidates, card.CardID)
	}
	return ui.Form(action.OnClick(m, matchTyped{here}), h.Class("mend"),
		ui.TextInput("mend-"+m.list, m.typed, action.OnInput(m, typeName{m.list}), h.Aria("label", "The card's name"), h.Required(), ui.TakeFocus()),
		g.If(len(found) == 0, h.Small(g.Text("No card has that in its name."))),
		m.choices(here, candidates))
}
