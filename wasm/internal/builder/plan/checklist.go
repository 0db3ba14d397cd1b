package plan

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// A Checklist draws the steps of a screen's plans, which the player ticks off.
type Checklist struct {
	app    *builder.App
	editor *query.Editor
}

// NewChecklist returns that of the screen with that editor.
func NewChecklist(app *builder.App, editor *query.Editor) *Checklist { return &Checklist{app, editor} }

// doStep names the collection that the step was planned for. So the same step of
// the next plan is another control, and a double tap does only one.
type doStep struct {
	step       solver.Step
	collection string
}

func (a doStep) Do(c *Checklist) {
	change, err := c.app.Collection.Do(a.step)
	if err != nil {
		c.app.Fail(err)
		return
	}
	c.record("Done: "+cardview.Words(a.step.String()), change)
}

type freeCopy struct{ of solver.Placement }

func (a freeCopy) Do(c *Checklist) {
	c.record("Freed "+cardview.Placement(a.of), c.app.Collection.Change(func(holdings *cards.Holdings) {
		holdings.Add(dataset.Holding{CardID: a.of.Card, State: a.of.State, InUse: -1})
	}))
}

// record plans again, from the collection as it now is.
func (c *Checklist) record(done string, change storage.Change) {
	if !c.editor.Mine {
		query.ToggleMine{}.Do(c.editor)
	}
	c.app.Record(done, change)
}

// View returns the steps. Those of an outdated plan only hold the next one's place, and take no tap.
func (c *Checklist) View(plan *solver.PlannedDeck, outdated bool) ui.Node {
	disabled := g.If(outdated, h.Disabled())
	return g.Group{
		h.Ul(h.Class("rows"), g.Map(plan.InUse, func(held dataset.Holding) ui.Node { return c.freeItem(held, disabled) })),
		h.Ol(h.Class("rows"), ui.Each(plan.Steps, func(index int, _ solver.Step) ui.Node { return c.stepItem(plan.Steps, index, disabled) })),
	}
}

func (c *Checklist) freeItem(held dataset.Holding, disabled ui.Node) ui.Node {
	card := cards.PlacementOf(held)
	return h.Li(h.Class("row"), ui.TestID("free"),
		h.P(h.B(g.Text("Free "+cardview.Placement(card))), h.Br(), h.Small(g.Text("It is only in use. Freeing it spares effort below."))),
		ui.Button(action.OnClick(c, freeCopy{card}), disabled, ui.CheckIcon, g.Text("I freed it")))
}

// stepItem offers a card's first step alone, since its later ones build on that.
func (c *Checklist) stepItem(steps []solver.Step, index int, disabled ui.Node) ui.Node {
	step, words := steps[index], cardview.Words(steps[index].String())
	next := index == 0 || steps[index-1].Card != step.Card
	return h.Li(h.Class("row"), ui.TestID("step"),
		h.P(g.If(!next, h.Class("later")), g.Text(words)),
		g.If(step.Do == solver.Obtain && step.Copies > 1, c.GotOne(step.Card, disabled)),
		g.If(next, ui.Button(action.OnClick(c, doStep{step, c.app.Collection.Stamp}), disabled, ui.CheckIcon, g.Text("I got it"), ui.Hidden(": "+words))))
}

// GotOne returns the button that adds a base copy of a card.
func (c *Checklist) GotOne(card dataset.CardID, attributes ...ui.Node) ui.Node {
	one := doStep{solver.Step{Do: solver.Obtain, Card: card, Copies: 1}, c.app.Collection.Stamp}
	return ui.IconButton(action.OnClick(c, one), ui.PlusIcon, "I got one "+cardview.Label(card), attributes...)
}
