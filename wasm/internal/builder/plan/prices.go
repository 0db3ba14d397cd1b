package plan

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) typed() (solver.Prices, error) {
	return solver.ParsePrices(strings.Join(s.typedPrices[:], ","))
}

// showPrices puts the prices in their fields, unless what was typed comes to the same.
func (s *Screen) showPrices() {
	s.badPrices = nil
	if typed, err := s.typed(); err == nil && typed == s.prices() {
		return
	}
	for i, price := range s.prices() {
		s.typedPrices[i] = strconv.Itoa(price)
	}
}

type typePrice struct{ rarity int }

func (a typePrice) Do(s *Screen, text string) {
	// A comma would read as a further price.
	s.typedPrices[a.rarity-1] = strings.ReplaceAll(text, ",", ".")
	prices, err := s.typed()
	if err != nil {
		s.badPrices = err
		return
	}
	s.app.Remember(builder.Prices, prices.String())
	query.SetOwn{Key: pricesKey, Value: prices.String()}.Do(s.editor)
}

func (s *Screen) priceFields() ui.Node {
	return g.Group{
		h.Div(h.Class("limits"), ui.Each(s.typedPrices[:], func(i int, text string) ui.Node {
			stars := cardview.Stars(i + 1)
			return h.Label(ui.Hidden("Price of "), g.Text(stars), ui.TextInput("price-"+strconv.Itoa(i+1), text, action.OnInput(s, typePrice{i + 1}), ui.Numeric()))
		})),
		ui.Error(s.badPrices),
		ui.Hint("What it takes you to obtain one copy, or to awaken one. " + solver.DefaultPrices().String() + " is our own guess, and not from the game."),
	}
}
