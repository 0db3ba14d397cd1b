package next

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/growth"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "What next"
	shown := s.answer.Shown()
	part := func(id string, view func(*worker.Growth) ui.Node) ui.Node {
		return ui.Region(id, g.Iff(shown != nil, func() ui.Node { return view(shown) }))
	}
	return name, h.Div(h.Class("search plan next"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), s.editor.LinkNotice(), ui.Region("picker", s.settings()), ui.Region("options", s.editor.Options(s.prices.View))),
		h.Div(h.Class("results"),
			query.Headline(s.answer.Awaited(), s.editor.UnreadError(), s.headline(), s.editor.AnswerNotices()),
			part("reached", s.reached),
			part("upgrades", s.upgrades),
			part("lucky", s.luckyCards),
			part("caps", s.caps),
			ui.Region("downloads", g.If(s.answer.Answer != nil, s.editor.ShareButton()))))
}

func (s *Screen) settings() ui.Node {
	skills := cardview.ByWeight(s.editor.InForce().Weights(s.app.Set()))
	return h.Section(h.Class("panel"), h.Aria("label", "Your cap"),
		s.editor.CapBeside(s.editor.FromMine()),
		h.P(h.Class("hint"), g.Text("It aims for "+strings.Join(skills, ", ")+". "), ui.Link(builder.BestPath, g.Text("Your priorities"))),
		g.If(s.app.Collection.Copies == 0, h.P(h.Class("notice brief"), h.Span(g.Text("This is the way up from no cards at all.")),
			ui.Link(builder.CollectionPath, h.Class("button primary"), g.Text("Enter my cards")))))
}

func (s *Screen) headline() ui.Node {
	answer := s.answer.Answer
	if answer == nil {
		return query.Searching(s.answer, "Every way up is being weighed")
	}
	var efforts []string
	for _, upgrade := range answer.Upgrades {
		efforts = append(efforts, strconv.Itoa(upgrade.Effort))
	}
	hooks := g.If(s.editor.Unread == nil, g.Group{ui.TestID("next"), h.Data("efforts", strings.Join(efforts, ",")), query.Timing(answer.Milliseconds)})
	now := h.P(g.Text("You have no deck yet"))
	if answer.Now != nil {
		now = h.P(g.Text("You have " + cardview.Levels(answer.Now.Levels)))
	}
	if len(answer.Upgrades) == 0 {
		return query.Verdict(h.H2(hooks, g.Text("No card would do better")), now)
	}
	return query.Verdict(h.H2(hooks, g.Text("Next: "), h.Span(g.Text(cardview.Levels(answer.Upgrades[0].Levels)))), now)
}

func (s *Screen) reached(answer *worker.Growth) ui.Node {
	if !s.hasReachedAim(answer) {
		return nil
	}
	deck := deckview.Found{Deck: new(worker.NewDeck(answer.Now.Build)), Query: &answer.Query, Chosen: true}
	return h.Section(h.Class("deck-list"), ui.Reveal("reached-deck", "Your new deck"), ui.TestID("reached"),
		h.Div(h.Class("panel"), h.H2(g.Text("You have got there")), s.decks.View(deck),
			ui.Button(action.OnClick(s.editor, query.SetOwn{Key: growth.ScoreKey}), g.Text("On to the next"))))
}

func (s *Screen) upgrades(answer *worker.Growth) ui.Node {
	if len(answer.Upgrades) == 0 {
		return ui.Panel("The way up", ui.Hint("No cards at all would raise the score under these settings."))
	}
	points := []growth.Point{{Score: growth.Now(answer).Score}}
	for _, upgrade := range answer.Upgrades {
		points = append(points, growth.Point{From: upgrade.Effort, Score: upgrade.Score})
	}
	more := query.SetOwn{Key: query.LimitKey, Value: strconv.Itoa(s.limit() + solver.DefaultUpgrades)}
	prices := s.editor.Prices()
	return ui.Panel("The way up",
		growth.Stairs("effort", points),
		h.Ol(h.Class("upgrades"), ui.Each(answer.Upgrades, func(index int, _ solver.Upgrade) ui.Node { return s.upgrade(answer, index) })),
		g.If(len(answer.Upgrades) == s.limit() && s.limit() < maxUpgrades, ui.MoreButton(action.OnClick(s.editor, more), "More upgrades")),
		ui.Hint(fmt.Sprintf("Each starts from today's cards, and no way to it takes less. Effort counts the copies to obtain, from %d for a 1★ to %d for a 5★.",
			prices[0], prices[len(prices)-1])))
}

func (s *Screen) upgrade(answer *worker.Growth, index int) ui.Node {
	upgrade, open := &answer.Upgrades[index], s.opened(answer) == index
	toggle := query.SetOwn{Key: growth.ScoreKey}
	if !open {
		toggle.Value = growth.ScoreSetting(upgrade.Score)
	}
	title := g.Group{
		h.Span(h.Class("effort"), h.Small(g.Text("Effort ")), h.B(ui.Int(upgrade.Effort)), g.Text(" ")),
		h.Span(h.Class("gains"), growth.Gains(s.app.Set(), answer, upgrade.RatedBuild), g.If(!open, h.Small(g.Text(growth.Work(*upgrade))))),
	}
	return h.Li(ui.TestID("upgrade"), ui.Disclosure(title, open, action.OnClick(s.editor, toggle), func() ui.Node {
		deck := deckview.Found{Deck: new(worker.NewDeck(upgrade.Build)), Query: &answer.Query, Chosen: true, Planned: true}
		return g.Group{s.checklist.View(&upgrade.PlannedDeck, s.answer.Answer == nil), s.decks.View(deck)}
	}))
}

func (s *Screen) luckyCards(answer *worker.Growth) ui.Node {
	const title = "Cards to watch for"
	switch {
	case answer.Cards == nil:
		return g.If(s.answer.Answer != nil, ui.Progress(s.answer, "Trying each card"))
	case len(answer.Cards) == 0:
		return ui.Panel(title, ui.Hint("No single card would raise the score."))
	}
	return ui.Panel(title, ui.Hint("One copy of any of these raises the score, with nothing evolved."),
		ui.FirstFew(s.app.Folds, "lucky", 5, answer.Cards, "suggestions compact ticked lucky", func(card solver.LuckyCard) ui.Node {
			return h.Li(ui.TestID("lucky-card"),
				ui.Link(builder.CardLink(card.Card), cardview.Name(card.Card), h.Span(growth.Gains(s.app.Set(), answer, card.RatedBuild))),
				s.checklist.GotOne(card.Card, g.If(s.answer.Answer == nil, h.Disabled())))
		}))
}

func (s *Screen) caps(answer *worker.Growth) ui.Node {
	const title = "What more cap buys"
	switch {
	case !answer.Query.Capped():
		return ui.Panel(title, ui.Hint("Give your formation CAP to see that."))
	case answer.Caps == nil || !s.editor.Mine:
		return nil
	}
	return ui.Panel(title, growth.CapList(s.app, answer, true))
}
