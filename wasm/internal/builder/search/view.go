package search

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

const toolbarID = "toolbar"

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Search by levels"
	shown := s.answer.Shown()
	return name, h.Div(h.Class("search"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), s.editor.LinkNotice(), ui.Region("picker", s.picker()), ui.Region("options", s.editor.Options(s.classicOptions))),
		h.Div(h.Class("results"),
			query.Headline(s.answer.Awaited(), s.headline(), s.editor.AnswerNotices()),
			ui.Region(toolbarID, g.If(s.exploring, h.Class("exploring")), g.Iff(shown != nil, s.toolbar)),
			ui.Region("decks", s.body(shown)),
			ui.Region("insights", ui.Busy(s.advice.Status().Running), g.Iff(shown != nil, s.insights)),
			ui.Region("downloads", ui.Busy(s.files.Status().Running), g.Iff(s.answer.Answer != nil, s.export))))
}

func (s *Screen) body(shown *worker.Answer) ui.Node {
	switch {
	case !s.hasSkills() && s.editor.Unread == nil:
		return s.welcome()
	case shown == nil:
		return nil
	case shown.Count.Sign() == 0:
		advice, _ := s.advised()
		return s.editor.Diagnosis(advice.Diagnosis, s.advice)
	}
	return s.deckList(shown)
}

func (s *Screen) headline() ui.Node {
	switch answer := s.answer.Answer; {
	case s.editor.Unread != nil:
		return s.editor.UnreadError()
	case !s.hasSkills():
		return nil
	case answer != nil:
		return g.Group{
			query.Verdict(verdict(answer), s.verdictNote(answer),
				ui.IconButton(action.OnClick(s, scrollTo{toolbarID}), ui.ChevronIcon, "Go to the results")),
			ui.Progress(s.more, "Listing"),
		}
	}
	return query.Searching(s.answer, "Every deck is being counted")
}

func verdict(answer *worker.Answer) ui.Node {
	hooks := g.Group{ui.TestID("count"), h.Data("count", answer.Count.String()), query.Timing(answer.Milliseconds)}
	if answer.Count.Sign() == 0 {
		return h.H2(hooks, h.Data("cheapest", ""), g.Text("No deck fits"))
	}
	return h.H2(hooks, h.Data("cheapest", strconv.Itoa(answer.Cheapest)),
		g.Text("From cost "), h.B(ui.Int(answer.CheapestBuild)), g.Text(": "), h.Span(g.Text(ui.Counted(answer.Count, "deck"))))
}

func (s *Screen) verdictNote(answer *worker.Answer) ui.Node {
	switch {
	case answer.Count.Sign() == 0:
		return h.P(g.Text("See below what would work"))
	case answer.Query.OverCap(answer.CheapestBuild):
		return h.P(h.Class("warning"), g.Textf("Over your cap of %d, once the cards are awakened. ", answer.Query.MaxCost),
			ui.Link(s.editor.WithCap(answer.CheapestBuild), g.Textf("Raise the cap to %d", answer.CheapestBuild)))
	case answer.BaseCount.Cmp(answer.Count) == 0:
		return h.P(g.Text("None of them needs an evolved card"))
	case answer.BaseCount.Sign() == 0:
		return h.P(g.Text("Each of them needs evolved cards"))
	}
	return h.P(g.Text(ui.Grouped(answer.BaseCount) + " of them need no evolved card"))
}

func (s *Screen) toolbar() ui.Node {
	main, found := "Decks", s.answer.Shown().Count.Sign() > 0
	if !found {
		main = "Fixes"
	}
	return g.Group{
		ui.Actions(
			g.If(found, ui.ButtonLink(s.spendLink(), ui.StarIcon, g.Text("Spend the rest"))),
			ui.Button(action.OnClick(s, scrollTo{query.ExportID}), ui.DownloadIcon, g.Text("Export"))),
		h.Div(h.Class("views"), ui.Segmented("Show",
			ui.Choice{Label: main, Click: action.OnClick(s, explore{advice: false}), Chosen: !s.exploring},
			ui.Choice{Label: "Trade-offs and costs", Click: action.OnClick(s, explore{advice: true}), Chosen: s.exploring})),
	}
}

// spendLink asks for the best deck that has these levels, by the player's priorities.
func (s *Screen) spendLink() route.Route {
	link := query.Personal(s.app, builder.BestPath)
	q := s.editor.Query
	q.Wants, q.MinMatches, q.Ignore, q.Size = link.Query.Wants, 0, nil, solver.MaxSize
	link.Mine = s.editor.Mine
	return link.With(q).Route()
}
