package search

import (
	"math/big"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) insights() ui.Node {
	shown, slow := s.answer.Shown(), s.advice.Status().Slow
	advice, outdated := s.advised()
	found := shown.Count.Sign() > 0
	return g.Group{
		// An empty search shows the progress in place of its fixes until they are there.
		g.If(found || advice.Diagnosis != nil, s.adviceProgress()),
		insight("tradeoffs", "Best trade-offs", advice.Tradeoffs, outdated.Tradeoffs, slow, s.tradeoffs),
		insight("costs", "Decks by cost", advice.Histogram, outdated.Histogram, slow, s.costPlot),
		g.If(found, insight("sizes", "Deck size", advice.Sizes, outdated.Sizes, slow, s.sizes)),
		g.If(found, ui.Memo(shown, s.carriers)),
	}
}

// insight draws a piece of advice. For the moment that it usually takes, the
// one before holds its place, faded and out of use, so that the page stays still.
func insight[T any](id, title string, current, outdated []T, slow bool, view func([]T) ui.Node) ui.Node {
	shown, attributes := current, g.Group{h.ID(id), ui.TestID(id)}
	if current == nil && !slow {
		shown, attributes = outdated, g.Group{h.ID(id), g.Attr("inert")}
	}
	if len(shown) == 0 {
		return nil
	}
	return ui.Panel(title, attributes, view(shown))
}

func (s *Screen) tradeoffs(tradeoffs []worker.Variant) ui.Node {
	return g.Group{
		ui.Hint("Levels that fit together, none of which can go higher."),
		ui.FirstFew(s.app.Folds, "tradeoffs", 6, tradeoffs, "suggestions compact", func(tradeoff worker.Variant) ui.Node {
			return s.variantItem(tradeoff, cardview.GoalChips(tradeoff.Skills))
		}),
	}
}

func (s *Screen) sizes(sizes []worker.Variant) ui.Node {
	smallest := sizes[0]
	cheapest := slices.MinFunc(sizes, func(a, b worker.Variant) int { return a.Cost - b.Cost })
	item := func(size worker.Variant, merit string) ui.Node {
		return s.variantItem(size, g.Textf("%s: %s", merit, ui.Few(size.Size, "card")))
	}
	items := item(smallest, "Smallest and cheapest")
	if cheapest.Size != smallest.Size {
		items = g.Group{item(smallest, "Smallest"), item(cheapest, "Cheapest")}
	}
	return g.Group{ui.Hint("A slot may stay empty in the game."), h.Ul(h.Class("suggestions compact"), items)}
}

func (s *Screen) variantItem(variant worker.Variant, title ui.Node) ui.Node {
	q := s.editor.Query
	current := slices.Equal(q.Skills, variant.Skills) && q.Size == variant.Size
	q.Skills, q.Size = variant.Skills, variant.Size
	return h.Li(ui.Link(s.editor.With(q).Route(), g.If(current, h.Aria("current", "true")), h.Span(title),
		h.Small(g.Textf("from %d", variant.Cost), g.If(q.OverCap(variant.Cost), g.Text(", over the cap")))))
}

func (s *Screen) carriers() ui.Node {
	answer := s.answer.Shown()
	return ui.Panel("Carriers", h.ID("carriers"), ui.TestID("carriers"),
		ui.Hint("How many decks each is in. Tap one to ignore it."),
		g.Map(answer.Query.Skills, func(goal solver.Goal) ui.Node {
			counts := slices.DeleteFunc(slices.Clone(answer.Carriers), func(count solver.CarrierCount) bool { return count.Skill != goal.Skill })
			return g.Group{h.H3(g.Text(goal.Skill)), h.Ul(h.Class("shares"), g.Map(counts, func(count solver.CarrierCount) ui.Node {
				return h.Li(ui.Control(action.OnClick(s.editor, query.Ignore{Card: count.Card.CardID}), g.If(len(counts) == 1, h.Disabled()),
					ui.Hidden("Ignore "), cardview.Name(count.Card.CardID), h.Small(g.Text(" "+ui.Grouped(count.Decks))),
					ui.Bar(share(count.Decks, answer.Count))))
			}))}
		}))
}

func share(part, whole *big.Int) float64 {
	const precision = 1 << 20
	scaled := new(big.Int).Mul(part, big.NewInt(precision))
	return float64(scaled.Quo(scaled, whole).Int64()) / precision
}
