package plan

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

// CheckPrices is a [query.Dialect]'s Check for the prices.
func CheckPrices(key, text string) error {
	if key != cards.PricesKey {
		return query.ErrNoSuchSetting
	}
	_, err := solver.ParsePrices(text)
	return err
}

// PriceFields edit the prices of a screen's link.
type PriceFields struct {
	app    *builder.App
	editor *query.Editor
	// shown are the prices at the last Open.
	shown solver.Prices
	texts [len(solver.Prices{})]string
	// err says what is wrong with the texts, and before is the setting before what is being typed.
	err    error
	before string
}

// NewPriceFields returns those of the screen with that editor.
func NewPriceFields(app *builder.App, editor *query.Editor) *PriceFields {
	return &PriceFields{app: app, editor: editor}
}

func (f *PriceFields) typed() (solver.Prices, error) {
	texts := f.texts
	for i, text := range texts {
		// A comma would read as a further price.
		texts[i] = strings.ReplaceAll(text, ",", ".")
		if price, err := ui.ParseWhole(text); err == nil {
			texts[i] = strconv.Itoa(price)
		}
	}
	return solver.ParsePrices(strings.Join(texts[:], ","))
}

// Open puts the link's prices in the fields, unless what was typed comes to the same.
func (f *PriceFields) Open(cause page.Cause) {
	prices := f.editor.Prices()
	if cause == page.Refreshed && prices == f.shown {
		return
	}
	f.shown, f.err = prices, nil
	if typed, err := f.typed(); err == nil && typed == prices {
		return
	}
	for i, price := range prices {
		f.texts[i] = strconv.Itoa(price)
	}
}

type typePrice struct{ rarity int }

// Do takes back what the earlier keystrokes of a bad value have set.
func (a typePrice) Do(f *PriceFields, text string) {
	if f.app.StartsTyping() {
		f.before = f.editor.Own[cards.PricesKey]
	}
	f.texts[a.rarity-1] = text
	texts, setting := f.texts, f.before
	prices, err := f.typed()
	if err == nil {
		setting = prices.String()
	}
	query.SetOwn{Key: cards.PricesKey, Value: setting}.Do(f.editor)
	f.texts, f.err = texts, err
}

// View returns the fields in their fold.
func (f *PriceFields) View() ui.Node {
	return f.app.Folds.Fold("prices", g.Text("Prices"), func() ui.Node {
		return g.Group{
			h.Div(h.Class("limits"), ui.Each(f.texts[:], f.field)),
			ui.Error(f.err),
			ui.Hint("What it takes you to obtain one copy, or to awaken one. " + solver.DefaultPrices().String() + " is our own guess, and not from the game."),
		}
	})
}

func (f *PriceFields) field(i int, text string) ui.Node {
	return h.Label(ui.Hidden("Price of "), g.Text(cardview.Stars(i+1)), ui.TextInput("price-"+strconv.Itoa(i+1), text, action.OnInput(f, typePrice{i + 1}), ui.Numeric()))
}
