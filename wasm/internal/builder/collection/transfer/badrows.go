package transfer

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// A form has the numbers of a row that could not be read, as they are being typed.
type form struct {
	Copies, InUse string
	State         dataset.State
}

// formOf leaves empty what could not be read, so that no guess is taken with one tap.
func formOf(holding dataset.Holding) form {
	text := func(number int) string {
		if number < 0 {
			return ""
		}
		return strconv.Itoa(number)
	}
	return form{text(holding.Copies), text(holding.InUse), holding.State}
}

func (p *preview) editForm(id int, edit func(*form)) {
	edited := p.Forms[id]
	edit(&edited)
	p.Forms[id] = edited
	p.draft.Save(p.previewed)
}

type typeCopies struct{ id int }

func (a typeCopies) Do(p *preview, text string) { p.editForm(a.id, func(f *form) { f.Copies = text }) }

type typeInUse struct{ id int }

func (a typeInUse) Do(p *preview, text string) { p.editForm(a.id, func(f *form) { f.InUse = text }) }

type chooseState struct {
	id    int
	state dataset.State
}

func (a chooseState) Do(p *preview) { p.editForm(a.id, func(f *form) { f.State = a.state }) }

type takeForm struct{ row rowKey }

func (a takeForm) Do(p *preview) {
	entered, name := p.Forms[a.row.id], a.row.place.Card.Name
	copies, errCopies := ui.ParseWhole(entered.Copies)
	inUse, errInUse := ui.ParseWhole(entered.InUse)
	switch {
	case errCopies != nil || copies > dataset.MaxNumber:
		p.app.Fail(fmt.Errorf("the copies of %s must be a whole number from 0 to %d", name, dataset.MaxNumber))
	case errInUse != nil || inUse > copies:
		p.app.Fail(fmt.Errorf("the copies of %s in use must be a whole number from 0 to %d", name, copies))
	case entered.State < dataset.Base:
		p.app.Fail(fmt.Errorf("choose the state of %s", name))
	default:
		p.replace("Mended "+name, a.row, func(r row) []row {
			// What the file omits stays omitted, unless the player has changed it.
			r.Omitted.Copies = r.Omitted.Copies && copies == r.Copies
			r.Omitted.State = r.Omitted.State && entered.State == r.State
			r.Omitted.InUse = r.Omitted.InUse && inUse == r.InUse
			r.Copies, r.InUse, r.State = copies, inUse, entered.State
			r.Fault = ""
			return []row{r}
		})
	}
}

type dropBadRows struct{}

func (dropBadRows) Do(p *preview) {
	p.change("Dropped "+ui.Few(len(p.bad), "row"), slices.DeleteFunc(slices.Clone(p.Rows), func(r row) bool { return r.Fault != "" }))
}

func (p *preview) badRows() ui.Node {
	return g.Group{
		h.H3(g.Text("Cannot be read")),
		ui.PagedBy(firstMended, p.app.Folds, "bad", "rows", p.bad, "rows", func(r row) ui.Node { return p.mender.view(r, p.fields(r)) }),
		g.If(len(p.bad) > 1, h.P(ui.Button(action.OnClick(p, dropBadRows{}), g.Textf("Drop all %d", len(p.bad))))),
	}
}

func (p *preview) fields(r row) ui.Node {
	if r.Name == "" {
		return h.Div(h.Class("mend"), h.Small(g.Text("Give it a name first.")))
	}
	entered := p.Forms[r.ID]
	states := cardview.StateChoices(dataset.Awakened, entered.State, func(state dataset.State) action.Click {
		return action.OnClick(p, chooseState{r.ID, state})
	})
	number := func(id, label, text string, input action.Input) ui.Node {
		return ui.Field(label, ui.TextInput(fmt.Sprint(id, r.ID), text, input, ui.Numeric(), h.Required(), h.Aria("label", label+": "+r.Name)))
	}
	return ui.Form(action.OnClick(p, takeForm{r.key()}), h.Class("mend"),
		ui.Segmented("State of "+r.Name, states...),
		number("copies-", "Copies", entered.Copies, action.OnInput(p, typeCopies{r.ID})),
		number("in-use-", "In use", entered.InUse, action.OnInput(p, typeInUse{r.ID})),
		h.Button(h.Class("button"), g.Text("Use these"), ui.Hidden(" for "+r.Name)))
}
