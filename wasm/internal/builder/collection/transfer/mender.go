package transfer

import (
	"cmp"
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

// A row is a holding of a file, or one that was kept unmatched.
type row struct {
	dataset.Holding
	// ID tells a file's rows apart. A kept row needs none, for no other has its card and state.
	ID int
	// Line is 0 for a row that matched as it was read.
	Line    int
	Omitted dataset.Omitted
	// Written is the card as the file has it, which mending does not change.
	Written dataset.CardID
	// Fault says why the row could not be read, until the player has mended it.
	Fault string
}

type rowKey struct {
	id    int
	place solver.Placement
}

func (r row) key() rowKey { return rowKey{r.ID, cards.PlacementOf(r.Holding)} }

// A replacer puts the rows that an edit makes of one row in its place. Done is for Undo.
type replacer func(done string, which rowKey, edit func(row) []row)

// A mender draws rows with the controls that match them to a card, or drop them.
type mender struct {
	app *builder.App
	// list tells the actions of two menders apart.
	list    string
	replace replacer

	// typing is the row whose name is being typed.
	typing rowKey
	typed  string

	// mismatches are those found for set. Near names are too slow to find at each drawing.
	mismatches map[solver.Placement]dataset.Mismatch
	set        *dataset.Set
}

func newMender(app *builder.App, list string, replace replacer) *mender {
	return &mender{app: app, list: list, replace: replace}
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

// A target names the row that an action is about.
type target struct {
	list string
	row  rowKey
}

type matchTo struct {
	target
	card dataset.CardID
	// oneCopy leaves the row's other copies, which may be of a namesake.
	oneCopy bool
}

func (a matchTo) Do(m *mender) {
	card, err := m.app.Set().Card(a.card)
	if err != nil {
		m.app.Fail(err)
		return
	}
	m.typing = rowKey{}
	to := solver.Placement{Card: card.CardID, State: min(a.row.place.State, card.BestState())}
	m.replace(fmt.Sprintf("Read “%s” as %s", a.row.place.Card.Name, cardview.Placement(to)), a.row, func(rest row) []row {
		matched := rest
		matched.CardID, matched.State = to.Card, to.State
		if !a.oneCopy || rest.Copies < 2 {
			return []row{matched}
		}
		rest.Copies--
		rest.InUse = min(rest.InUse, rest.Copies)
		matched.Copies = 1
		matched.InUse -= rest.InUse
		return []row{rest, matched}
	})
}

type dropRow struct{ target }

func (a dropRow) Do(m *mender) {
	m.replace("Dropped "+cmp.Or(a.row.place.Card.Name, "a row"), a.row, func(row) []row { return nil })
}

type toggleTyping struct{ target }

func (a toggleTyping) Do(m *mender) {
	if m.typing == a.row {
		m.typing = rowKey{}
	} else {
		m.typing, m.typed = a.row, a.row.place.Card.Name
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
	matchTo{a.target, card.CardID, false}.Do(m)
}

func (m *mender) found() cards.Found { return cards.Search(m.app.Set(), dataset.Filter{Name: m.typed}) }

var mismatchWords = map[dataset.MismatchReason]string{
	dataset.UnknownName:   "No card is called so. Did you mean",
	dataset.AmbiguousName: "Several cards have this name. Which one?",
	dataset.WrongRarity:   "It has no such rarity. Did you mean",
	dataset.CannotAwaken:  "This card cannot awaken. Take it as emax?",
}

// view draws a row. Fields, which may be nil, take the place of the cards that it may mean.
func (m *mender) view(r row, fields ui.Node) ui.Node {
	here, label := target{m.list, r.key()}, cmp.Or(r.Name, "(no name)")
	typing := m.typing == here.row
	name := cardview.Name(r.CardID)
	if r.Rarity == 0 {
		name = h.Span(h.Class("card-name"), g.Text(label))
	}
	return h.Li(h.Class("row"), ui.TestID("import-row"),
		h.P(name, h.Small(g.If(r.Line > 0, g.Textf("Line %d: ", r.Line)), g.Text(cmp.Or(r.Fault, numbersOf(r.Holding))))),
		ui.IconButton(action.OnClick(m, toggleTyping{here}), ui.PencilIcon, "Mend "+label, ui.Flag("expanded", typing)),
		ui.IconButton(action.OnClick(m, dropRow{here}), ui.CloseIcon, "Drop "+label),
		g.Iff(typing, func() ui.Node { return m.nameForm(here) }),
		g.Iff(!typing && fields == nil, func() ui.Node { return m.offer(here, r.Holding) }),
		fields)
}

// numbersOf returns a text such as "3 × emax, 1 in use".
func numbersOf(holding dataset.Holding) string {
	text := fmt.Sprintf("%d × %s", holding.Copies, holding.State)
	if holding.InUse > 0 {
		text += fmt.Sprintf(", %d in use", holding.InUse)
	}
	return text
}

func (m *mender) offer(here target, holding dataset.Holding) ui.Node {
	mismatch := m.mismatch(holding)
	if mismatch.Reason == "" {
		return nil
	}
	words := mismatchWords[mismatch.Reason]
	if len(mismatch.Candidates) == 0 {
		words = "No card is called so, or nearly so."
	}
	return h.Div(h.Class("mend"), h.Small(g.Text(words+" ")), m.choices(here, mismatch.Candidates, false),
		g.If(mismatch.Reason == dataset.AmbiguousName && holding.Copies > 1,
			g.Group{h.Small(g.Text("Or copy by copy: ")), m.choices(here, mismatch.Candidates, true)}))
}

func (m *mender) choices(here target, candidates []dataset.CardID, oneCopy bool) ui.Node {
	return g.Map(candidates, func(card dataset.CardID) ui.Node {
		return ui.Button(action.OnClick(m, matchTo{here, card, oneCopy}), g.If(oneCopy, g.Text("One is ")), g.Text(cardview.Label(card)))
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
		m.choices(here, candidates, false))
}
