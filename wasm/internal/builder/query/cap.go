package query

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// parseCap reads a number that is so many times the cap.
func parseCap(text string, times int) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return solver.NoCap, nil
	}
	number, err := ui.ParseWhole(text)
	if err != nil {
		return 0, errors.New("the cap must be a whole number")
	}
	return number / times, nil
}

// follow shows a query's cap, unless what was typed comes to the same.
func (f *field) follow(q solver.Query, times int) {
	if typed, err := parseCap(f.text, times); err == nil && typed == q.MaxCost {
		return
	}
	*f = field{}
	if q.Capped() {
		f.text = strconv.Itoa(q.MaxCost * times)
	}
}

// SetCap sets the cost cap, which may be [solver.NoCap].
type SetCap struct{ Cost int }

// Do does the action.
func (a SetCap) Do(e *Editor) { e.Change(func(q *solver.Query) { q.MaxCost = a.Cost }) }

// WithCap returns the link that tries another cap.
func (e *Editor) WithCap(cost int) route.Route {
	q := e.Query
	q.MaxCost = cost
	return e.With(q).Route()
}

type typeCap struct{}

func (typeCap) Do(e *Editor, text string) { e.typeCap(&e.cap, text, 1) }

type typeFormation struct{}

func (typeFormation) Do(e *Editor, text string) {
	e.typeCap(&e.formation, text, dataset.FormationShare)
}

// typeCap takes back what the earlier keystrokes of a bad value have set.
func (e *Editor) typeCap(into *field, text string, times int) {
	if e.app.StartsTyping() {
		e.capBefore = e.Query.MaxCost
	}
	cost, err := parseCap(text, times)
	if err != nil {
		cost = e.capBefore
	}
	if cost != e.Query.MaxCost {
		SetCap{cost}.Do(e)
	}
	e.resetFields()
	*into = field{text, err}
}

// Limits returns the controls of the cap and of "Only my cards".
func (e *Editor) Limits() ui.Node {
	return e.CapBeside(ui.Switch("Only my cards", "", e.Mine, action.OnClick(e, ToggleMine{}), ui.Setting("collection=1")))
}

// FromMine returns the switch of the screens that can also start from no cards.
func (e *Editor) FromMine() ui.Node {
	return ui.Switch("From my cards", "", e.Mine, action.OnClick(e, ToggleMine{}))
}

// CapBeside returns the controls of the cap, with another in their row.
func (e *Editor) CapBeside(other ui.Node) ui.Node {
	return g.Group{
		h.Div(h.Class("limits"),
			h.Label(g.Text("Formation CAP"),
				ui.TextInput("formation", e.formation.text, action.OnInput(e, typeFormation{}), ui.Numeric(), h.Placeholder("Yours?"))),
			h.Span(h.Class("third"), h.Title("A support deck may cost a third of your formation CAP"), g.Text("÷ 3 =")),
			h.Label(g.Text("Cost cap"),
				ui.TextInput("cap", e.cap.text, action.OnInput(e, typeCap{}), ui.Setting("max-cost"), ui.Numeric(), h.Placeholder("none"))),
			other),
		ui.Error(cmp.Or(e.cap.err, e.formation.err)),
	}
}

// SideChooser returns the control of the player's side, or nil if the set has no sides.
func (e *Editor) SideChooser() ui.Node {
	var choices []ui.Choice
	for _, side := range e.app.Set().Notes.Sides {
		choices = append(choices, ui.Choice{
			Label: ui.Capitalized(side.Name) + " side", Click: action.OnClick(e, setSide{side.Name}),
			Chosen: side.Name == e.Query.Side, Attributes: ui.Setting("side=" + side.Name),
		})
	}
	neither := ui.Choice{Label: ui.Capitalized(dataset.NoSide), Click: action.OnClick(e, setSide{}), Chosen: e.Query.Side == ""}
	return g.If(choices != nil, ui.Segmented("Your side", append(choices, neither)...))
}
