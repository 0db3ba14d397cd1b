package plan

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) typed() (solver.Prices, error) {
	texts := s.typedPrices
	for i, text := range texts {
		// A comma would read as a further price.
		texts[i] = strings.ReplaceAll(text, ",", ".")
		if price, err := ui.ParseWhole(text); err == nil {
			texts[i] = strconv.Itoa(price)
		}
	}
	return solver.ParsePrices(strings.Join(texts[:], ","))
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

// Do takes back what the earlier keystrokes of a bad value have set.
func (a typePrice) Do(s *Screen, text string) {
	if s.app.StartsTyping() {
		s.pricesBefore = s.editor.Own[cards.PricesKey]
	}
	s.typedPrices[a.rarity-1] = text
	typed, setting := s.typedPrices, s.pricesBefore
	prices, err := s.typed()
	if err == nil {
		setting = prices.String()
	}
	query.SetOwn{Key: cards.PricesKey, Value: setting}.Do(s.editor)
	s.typedPrices, s.badPrices = typed, err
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
