package view

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) options() g.Node {
	return h.Section(h.Class("panel options"), h.Aria("label", "Options"),
		ui.Foldable(&p.Site, "options", g.Text("More options"), p.optionFields), p.activeOptions())
}

// activeOptions shows the folded options that are set, each with a way to take it back.
func (p page) activeOptions() g.Node {
	formats := map[string]string{
		"size": "%s cards", "min-rarity": "Fillers from %s★", "max-rarity": "Fillers up to %s★", "min-matches": "Min matches %s",
		"base-only": "No evolved cards%.0s", "ignore": "Not as carrier: %s", "exclude": "Without %s", "pin": "Pinned: %s",
		"obtain": "If I had %s", "evolve": "If I evolved %s",
	}
	var tags g.Group
	for _, setting := range p.Search.Query.Settings() {
		if format, folded := formats[setting.Key]; folded {
			tags = append(tags, h.Li(ui.Button(state.RemoveSetting, setting.Key+"="+setting.Value, h.Class("tag"),
				ui.Hidden("Remove: "), g.Text(withStars(fmt.Sprintf(format, setting.Value))), ui.CloseIcon)))
		}
	}
	return g.If(len(tags) > 0, h.Ul(h.Class("tags"), tags))
}

func (p page) optionFields() g.Node {
	s, q := &p.Search, p.Search.Query
	return h.Div(h.Class("fields"),
		numberField("Deck size", "size", q.Size, 1, solver.MaxSize, strconv.Itoa),
		numberField("Lowest filler rarity", "min-rarity", q.MinRarity, dataset.MinRarity, dataset.MaxRarity, cardview.Stars),
		numberField("Highest filler rarity", "max-rarity", q.MaxRarity, dataset.MinRarity, dataset.MaxRarity, cardview.Stars),
		settingSwitch("Base only", "Decks that need no evolved card", "base-only", q.BaseOnly),
		p.cardField("Pin a card in every deck", "pin"),
		p.cardField("Exclude a card", "exclude"),
		p.cardField("Ignore a card as a carrier", "ignore"),
		h.H3(g.Text("Classic")),
		numberField("Min matches", "min-matches", q.MinMatches, 0, 5, strconv.Itoa),
		wordField("File names", "names", s.Naming, option[resultfile.Naming]{"Short", resultfile.Short}, option[resultfile.Naming]{"Sized", resultfile.Sized}),
		wordField("Order of decks", "order", s.Order,
			option[solver.Order]{"By carriers", ""}, option[solver.Order]{"True cost", solver.ByBuild},
			option[solver.Order]{"Min cost", solver.ByCost}, option[solver.Order]{"Classic", solver.Classic}))
}

type option[T comparable] struct {
	label string
	value T
}

func wordField[T comparable](label, key string, current T, options ...option[T]) g.Node {
	choices := make([]ui.Choice, len(options))
	for i, option := range options {
		choices[i] = ui.Choice{Label: option.label, Arg: fmt.Sprint(key, "=", option.value), Chosen: option.value == current}
	}
	return ui.Field(label, ui.Segmented(label, state.SetSetting, choices...))
}

func numberField(label, key string, current, low, high int, text func(int) string) g.Node {
	var options []option[int]
	for value := low; value <= high; value++ {
		options = append(options, option[int]{text(value), value})
	}
	return wordField(label, key, current, options...)
}

func (p page) cardField(label, key string) g.Node {
	typed := p.Search.Typed[key]
	return ui.Field(label,
		h.Form(h.Class("inline"), ui.On(state.AddTyped, key),
			ui.TextInput(key+"-card", typed, state.Type, key, h.Aria("label", label), h.Placeholder("Card name"), h.List(key+"-cards"), h.Required()),
			h.Button(h.Class("button"), g.Text("Add"))),
		cardview.Completions(p.Set, key+"-cards", typed),
		ui.Error(p.Search.Mistyped[key]))
}
