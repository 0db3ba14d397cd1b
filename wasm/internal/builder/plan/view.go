package plan

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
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
		s.editor.CapBeside(ui.Switch("From my cards", "", s.editor.Mine, action.OnClick(s.editor, query.ToggleMine{}))),
		s.app.Folds.Fold(levelsFold, h.Span(g.Text("Levels to reach "), cardview.GoalChips(s.editor.Query.Skills)), s.editor.SkillRows),
		s.app.Folds.Fold("prices", g.Text("Prices"), s.priceFields),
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
		h.Ul(h.Class("rows"), g.Map(plan.InUse, s.freeItem)),
		h.Ol(h.Class("rows"), ui.Each(plan.Steps, func(index int, _ solver.Step) ui.Node { return s.stepItem(plan.Steps, index) })),
		g.If(len(answer.Query.Pins) > 0, ui.Actions(h.Small(g.Text("This keeps to the pinned cards.")),
			ui.Button(action.OnClick(s, unpinAll{}), g.Text("Allow any cards")))))
}

func (s *Screen) freeItem(held dataset.Holding) ui.Node {
	card := cards.PlacementOf(held)
	return h.Li(h.Class("row"), ui.TestID("free"),
		h.P(h.B(g.Text("Free "+cardview.Placement(card))), h.Br(), h.Small(g.Text("It is only in use. Freeing it spares effort below."))),
		ui.Button(action.OnClick(s, freeCopy{card}), s.waiting(), ui.CheckIcon, g.Text("I freed it")))
}

// waiting turns off the controls of the plan before, while it holds the next one's place.
func (s *Screen) waiting() ui.Node { return g.If(s.answer.Answer == nil, h.Disabled()) }

// stepItem offers a card's first step alone, since its later ones build on that.
func (s *Screen) stepItem(steps []solver.Step, index int) ui.Node {
	step, words := steps[index], cardview.Words(steps[index].String())
	next := index == 0 || steps[index-1].Card != step.Card
	do := func(step solver.Step) action.Click { return action.OnClick(s, doStep{step, s.app.Collection.Stamp}) }
	one := step
	one.Copies = 1
	return h.Li(h.Class("row"), ui.TestID("step"),
		h.P(g.If(!next, h.Class("later")), g.Text(words)),
		g.If(step.Do == solver.Obtain && step.Copies > 1, ui.IconButton(do(one), ui.PlusIcon, "I got one "+cardview.Label(step.Card), s.waiting())),
		g.If(next, ui.Button(do(step), s.waiting(), ui.CheckIcon, g.Text("I got it"), ui.Hidden(": "+words))))
}

func (s *Screen) deck(answer *worker.Plan) ui.Node {
	deck := deckview.Found{Deck: new(worker.NewDeck(answer.Deck.Build)), Query: &answer.Query, Chosen: true, Planned: true}
	return h.Section(h.Class("deck-list"), h.Aria("label", "The deck"), h.Div(s.decks.View(deck)))
}

func (s *Screen) export() ui.Node {
	return s.editor.ExportPanel("The file holds the deck and the steps to it.",
		ui.Actions(ui.DownloadButton(action.OnClick(s, download{}), ui.TestID("download"), ui.Hidden("Download "), g.Text("plan.txt"))))
}
