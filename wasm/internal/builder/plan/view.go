package plan

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Plan"
	shown := s.answer.Shown()
	found := shown != nil && shown.Deck != nil
	return name, h.Div(h.Class("search plan"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), s.editor.LinkNotice(), ui.Region("picker", s.goal()), ui.Region("options", s.editor.Options(nil))),
		h.Div(h.Class("results"),
			query.Headline(s.answer.Awaited(), s.editor.UnreadError(), s.headline(), s.editor.AnswerNotices()),
			ui.Region("checklist", g.Iff(shown != nil, func() ui.Node { return s.body(shown) })),
			ui.Region("decks", g.Iff(found, func() ui.Node { return s.deck(shown) })),
			ui.Region("downloads", g.Iff(found && s.answer.Answer != nil, s.export))))
}

func (s *Screen) goal() ui.Node {
	return h.Section(h.Class("panel"), h.Aria("label", "Your goal"),
		s.editor.CapBeside(s.editor.FromMine()),
		s.app.Folds.Fold(levelsFold, h.Span(g.Text("Levels to reach "), cardview.GoalChips(s.editor.Query.Skills)), s.editor.SkillRows),
		s.prices.View(),
		s.goalStatus())
}

func (s *Screen) goalStatus() ui.Node {
	link := func(click action.Click, text string) ui.Node { return ui.Control(click, h.Class("link"), g.Text(text)) }
	switch {
	case !s.editor.IsGoal():
		return ui.Actions(
			g.If(s.hasLevels(), link(action.OnClick(s, makeGoal{}), "Make this my goal")),
			g.If(s.app.Profile().Goal != "", h.Small(ui.Link(builder.PlanPath, g.Text("Back to my goal")))))
	case !s.hasLevels():
		return nil
	case s.app.Settings.AtRisk():
		return ui.Actions(h.Small(g.Text("This is your goal until you leave, for it could not be saved.")))
	}
	return ui.Actions(h.Small(g.Text("Kept as your goal.")), link(action.OnClick(s, dropGoal{}), "Drop it"))
}

func (s *Screen) headline() ui.Node {
	answer := s.answer.Answer
	switch {
	case !s.hasLevels():
		return query.Verdict(h.H2(g.Text("Choose the levels that you want")), h.P(g.Text("You get the shortest way to them, step by step")))
	case answer == nil:
		return query.Searching(s.answer, "Every way to these levels is being weighed")
	}
	hooks := func(effort, cost string) ui.Node {
		return g.If(s.editor.Unread == nil, g.Group{ui.TestID("plan"), h.Data("effort", effort), h.Data("cost", cost), query.Timing(answer.Milliseconds)})
	}
	plan := answer.Deck
	if plan == nil {
		return query.Verdict(h.H2(hooks("", ""), g.Text("No cards reach these levels")), h.P(g.Text("See below why, and what would work")))
	}
	figures := hooks(strconv.Itoa(plan.Effort), strconv.Itoa(plan.Cost))
	if len(plan.Steps) == 0 {
		return query.Verdict(h.H2(figures, g.Text("You can field it now")), h.P(g.Textf("%s, at cost %d", cardview.Levels(plan.Levels), plan.Cost)))
	}
	return query.Verdict(h.H2(figures, g.Text(ui.Few(len(plan.Steps), "step")+" to go, effort "), h.B(ui.Int(plan.Effort))),
		h.P(g.Textf("No way takes less. The deck costs %d.", plan.Cost)))
}

func (s *Screen) body(answer *worker.Plan) ui.Node {
	plan := answer.Deck
	switch {
	case plan == nil:
		return s.editor.Clash(answer.Diagnosis, s.answer, nil)
	case len(plan.Steps) == 0:
		return nil
	}
	return ui.Panel("What to get next",
		s.checklist.View(plan, s.answer.Answer == nil),
		g.If(len(answer.Query.Pins) > 0, ui.Actions(h.Small(g.Text("This keeps to the pinned cards.")),
			ui.Button(action.OnClick(s, unpinAll{}), g.Text("Allow any cards")))))
}

func (s *Screen) deck(answer *worker.Plan) ui.Node {
	deck := deckview.Found{Deck: new(worker.NewDeck(answer.Deck.Build)), Query: &answer.Query, Chosen: true, Planned: true}
	return h.Section(h.Class("deck-list"), h.Aria("label", "The deck"), h.Div(s.decks.View(deck)))
}

func (s *Screen) export() ui.Node {
	return s.editor.ExportPanel("The file holds the deck and the steps to it.",
		ui.Actions(ui.DownloadButton(action.OnClick(s, download{}), ui.TestID("download"), ui.Hidden("Download "), g.Text("plan.txt"))))
}
