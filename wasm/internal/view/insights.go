package view

import (
	"cmp"
	"math/big"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) insights() g.Node {
	s := &p.Search
	found := s.Answer.Count.Sign() > 0
	return g.Group{
		// An empty search shows the progress beside its fixes until they are there.
		g.If(found || s.Advice.Diagnosis != nil, p.adviceProgress()),
		insight("tradeoffs", "Best trade-offs", s.Advice.Tradeoffs, s.Outdated.Tradeoffs, s.Advising.Slow, p.tradeoffs),
		insight("costs", "Decks by cost", s.Advice.Histogram, s.Outdated.Histogram, s.Advising.Slow, p.costPlot),
		g.If(found, insight("sizes", "Deck size", s.Advice.Sizes, s.Outdated.Sizes, s.Advising.Slow, p.sizes)),
		g.If(found, ui.Memo(s.Answer, p.carriers)),
	}
}

// insight draws a piece of advice. For the moment that it usually takes, the
// one before holds its place, faded and out of use, so that the page stays still.
func insight[T any](id, title string, current, outdated []T, slow bool, view func([]T) g.Node) g.Node {
	shown, attributes := current, g.Group{h.ID(id), ui.TestID(id)}
	if current == nil && !slow {
		shown, attributes = outdated, g.Group{h.ID(id), g.Attr("inert")}
	}
	if len(shown) == 0 {
		return nil
	}
	return ui.Panel(title, attributes, view(shown))
}

func (p page) tradeoffs(tradeoffs []solver.Tradeoff) g.Node {
	return g.Group{
		ui.Hint("Levels that fit together, none of which can go higher. Costs here leave out awakening."),
		ui.FirstFew(&p.Site, "tradeoffs", 6, tradeoffs, "suggestions compact", func(tradeoff solver.Tradeoff) g.Node {
			q := p.Search.Query
			current := slices.Equal(q.Skills, tradeoff.Skills)
			q.Skills = tradeoff.Skills
			return p.queryItem(q, current, goalChips(tradeoff.Skills), tradeoff.Cheapest)
		}),
	}
}

func (p page) sizes(sizes []solver.SizeCost) g.Node {
	smallest := sizes[0]
	cheapest := slices.MinFunc(sizes, func(a, b solver.SizeCost) int { return cmp.Compare(a.Cheapest, b.Cheapest) })
	item := func(size solver.SizeCost, merit string) g.Node {
		q := p.Search.Query
		current := q.Size == size.Size
		q.Size = size.Size
		return p.queryItem(q, current, g.Textf("%s: %s", merit, ui.Few(size.Size, "card")), size.Cheapest)
	}
	items := item(smallest, "Smallest and cheapest")
	if cheapest != smallest {
		items = g.Group{item(smallest, "Smallest"), item(cheapest, "Cheapest")}
	}
	return g.Group{ui.Hint("A slot may stay empty in the game."), h.Ul(h.Class("suggestions compact"), items)}
}

func (p page) queryItem(q solver.Query, current bool, title g.Node, cheapest int) g.Node {
	return h.Li(h.A(h.Href(p.Search.With(q).Href()), g.If(current, h.Aria("current", "true")),
		h.Span(title), h.Small(g.Textf("from %d", cheapest))))
}

func (p page) carriers() g.Node {
	answer := p.Search.Answer
	return ui.Panel("Carriers", h.ID("carriers"), ui.TestID("carriers"),
		ui.Hint("How many decks each is in. Tap one to ignore it."),
		g.Map(answer.Query.Skills, func(goal solver.Goal) g.Node {
			counts := slices.DeleteFunc(slices.Clone(answer.Carriers), func(count solver.CarrierCount) bool { return count.Skill != goal.Skill })
			return g.Group{h.H3(g.Text(goal.Skill)), h.Ul(h.Class("shares"), g.Map(counts, func(count solver.CarrierCount) g.Node {
				return h.Li(ui.Button(state.AddSetting, "ignore="+count.Card.String(), g.If(len(counts) == 1, h.Disabled()),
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
