package best

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/growth"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/ui"
)

// askForGrowth waits for the decks, and then asks the other worker, so that it never delays them.
func (s *Screen) askForGrowth() {
	request := worker.GrowthRequest{Search: s.editor.Search(), Prices: query.Personal(s.app, builder.NextPath).Prices(), Caps: 1}
	if s.editor.Mine {
		request.Upgrades = 1
	}
	found := s.isWhole() && len(s.answer.Answer.Decks) > 0
	if found && !s.editor.IsPreview() && (s.editor.Mine || request.Query.Capped()) {
		s.growth.Ask(request)
		return
	}
	s.growth.Drop()
	if !s.seeksMore() {
		s.growth.Outdated = nil
	}
}

// whatNext has the first upgrade and the next cap. The ones before hold their place meanwhile, out of use.
func (s *Screen) whatNext() ui.Node {
	var items g.Group
	shown := cmp.Or(s.growth.Answer, s.growth.Outdated, &worker.Growth{})
	next := query.PersonalWith(s.app, builder.NextPath, s.editor.Query, true)
	if len(shown.Upgrades) > 0 {
		upgrade := shown.Upgrades[0]
		items = append(items, h.Li(ui.Link(next.WithOwn(growth.ScoreKey, growth.ScoreSetting(upgrade.Score)).Route(), ui.TestID("first-upgrade"),
			h.Span(h.B(g.Text(growth.Work(upgrade)+" ")), growth.Gains(s.app.Set(), shown, upgrade.RatedBuild)))))
	}
	if len(shown.Caps) > 0 {
		items = append(items, growth.CapItem(s.app, shown, 0, s.editor.Mine))
	}
	more := h.P(ui.Link(next.Route(), g.Text("See the whole way up")))
	if !s.editor.Mine && s.app.Collection.Copies == 0 {
		more = h.P(g.Text("This deck draws on every card. "), ui.Link(builder.CollectionPath, g.Text("Enter yours")),
			g.Text(" to see what to get next, or see "), ui.Link(next.Route(), g.Text("the way up from nothing")), g.Text("."))
	}
	return ui.Panel("What next", h.Ul(h.Class("suggestions compact steps"), g.If(s.growth.Answer == nil, g.Attr("inert")), items), more)
}
