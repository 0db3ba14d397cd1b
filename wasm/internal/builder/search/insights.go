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
	shown := s.answer.Shown()
	current, outdated := s.advised()
	found := shown.Count.Sign() > 0
	// An outdated piece holds its place, out of use, so that the page stays still.
	insight := func(id string, arrived bool, panel func(advice) ui.Node) ui.Node {
		if arrived {
			return ui.Region(id, ui.TestID(id), panel(current))
		}
		// Until the answer comes, all the advice is covered.
		return ui.Region(id, g.If(s.answer.Answer != nil, h.Class("outdated")), panel(outdated))
	}
	return g.Group{
		// An empty search shows the progress in place of its fixes until they are there.
		g.If(found || current.Diagnosis != nil, s.adviceProgress()),
		insight("tradeoffs", current.Tradeoffs != nil, s.tradeoffs),
		insight("costs", current.Histogram != nil, s.costPlot),
		g.If(found, insight("sizes", current.Sizes != nil, sizes)),
		g.If(found, ui.Region("carriers", ui.Replaceable(), ui.Gradual(shown, s.carriers))),
	}
}

func (s *Screen) tradeoffs(a advice) ui.Node {
	if len(a.Tradeoffs) == 0 {
		return nil
	}
	return ui.Panel("Best trade-offs",
		ui.Hint("Levels that fit together, none of which can go higher."),
		ui.FirstFew(s.app.Folds, "tradeoffs", 6, a.Tradeoffs, "suggestions compact", func(tradeoff worker.Variant) ui.Node {
			return variantItem(a.link, tradeoff, cardview.GoalChips(tradeoff.Skills))
		}))
}

func sizes(a advice) ui.Node {
	if len(a.Sizes) == 0 {
		return nil
	}
	smallest := a.Sizes[0]
	cheapest := slices.MinFunc(a.Sizes, func(a, b worker.Variant) int { return a.Cost - b.Cost })
	item := func(size worker.Variant, merit string) ui.Node {
		return variantItem(a.link, size, g.Textf("%s: %s", merit, ui.Few(size.Size, "card")))
	}
	items := item(smallest, "Smallest and cheapest")
	if cheapest.Size != smallest.Size {
		items = g.Group{item(smallest, "Smallest"), item(cheapest, "Cheapest")}
	}
	return ui.Panel("Deck size", ui.Hint("A slot may stay empty in the game."), h.Ul(h.Class("suggestions compact"), items))
}

func variantItem(link query.Link, variant worker.Variant, title ui.Node) ui.Node {
	q := link.Query
	current := slices.Equal(q.Skills, variant.Skills) && q.Size == variant.Size
	q.Skills, q.Size = variant.Skills, variant.Size
	return h.Li(ui.Link(link.With(q).Route(), g.If(current, h.Aria("current", "true")), h.Span(title),
		h.Small(g.Textf("from %d", variant.Cost), g.If(q.OverCap(variant.Cost), g.Text(", over the cap")))))
}

func (s *Screen) carriers() ui.Node {
	answer := s.answer.Shown()
	return ui.Panel("Carriers", ui.TestID("carriers"),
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
