package best

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Your best deck"
	shown := s.shown()
	found := shown != nil && len(shown.Decks) > 0
	return name, h.Div(h.Class("search best"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), s.editor.LinkNotice(), ui.Region("picker", s.priorities()), ui.Region("options", s.editor.Options(nil))),
		h.Div(h.Class("results"),
			query.Headline(s.answer.Awaited(), ui.FirstVisit(), s.editor.UnreadError(), s.headline(), s.editor.AnswerNotices()),
			ui.Region("first", ui.FirstVisit(), g.Iff(shown != nil, func() ui.Node { return s.firstDeck(shown) })),
			ui.Region("what-next", ui.FirstVisit(), g.Iff(found, s.whatNext)),
			ui.Region("decks", ui.FirstVisit(), ui.Busy(s.answer.Status().Running), g.Iff(found, func() ui.Node { return s.otherDecks(shown) })),
			ui.Region("downloads", ui.FirstVisit(), g.Iff(found && s.isWhole(), s.export))))
}

func (s *Screen) headline() ui.Node {
	answer := s.answer.Answer
	if answer == nil {
		return query.Searching(s.answer, "Every choice of levels is being weighed")
	}
	hooks := func(levels, cost string) ui.Node {
		return g.If(s.editor.Unread == nil, g.Group{ui.TestID("best"), h.Data("levels", levels), h.Data("cost", cost), query.Timing(answer.Milliseconds)})
	}
	if len(answer.Decks) == 0 {
		return query.NoDeck(hooks("", ""))
	}
	first := s.rated(answer.Decks[0])
	return query.Verdict(
		h.H2(hooks(cardview.LevelsSetting(first.Levels), strconv.Itoa(first.Cost)), g.Map(s.byWeight(answer), levelInHeadline)),
		h.P(g.Textf("%s, at cost %d.", s.whose(), first.Cost)))
}

func levelInHeadline(goal solver.Goal) ui.Node {
	return g.Group{h.Span(g.Text(goal.Skill+" "), h.B(ui.Int(goal.Level))), g.Text(" ")}
}

func (s *Screen) whose() string {
	deck := "The best deck"
	if s.editor.Mine {
		deck = "The best of your cards"
	}
	if !s.editor.Query.Capped() {
		return deck + " without a cap"
	}
	return fmt.Sprint(deck, " for cap ", s.editor.Query.MaxCost)
}

func (s *Screen) rated(deck worker.Deck) solver.RatedBuild {
	return cardview.Rated(s.app.Set(), deck.Cards)
}

func (s *Screen) otherDecks(answer *worker.Best) ui.Node {
	if len(answer.Decks) == 1 && answer.Whole && !answer.More {
		return ui.Hint("No other deck is higher in a skill that you want.")
	}
	var items g.Group
	for index := 1; index < len(answer.Decks); index++ {
		deck := deckview.Found{Deck: &answer.Decks[index], Query: &answer.Query, Chosen: true}
		items = append(items, g.Group{s.trade(answer, deck.Deck), s.decks.InList(deck)})
	}
	if !answer.Whole {
		items = slices.Repeat(g.Group{ui.Placeholder()}, max(0, len(s.restOf(answer).Decks)-1))
	}
	return g.Group{
		h.Header(h.Class("subheading"), h.H2(g.Text("Other unbeaten decks")), ui.Hint("Each is set against the best one.")),
		deckview.List("Other decks", items...),
		ui.Region("more", g.Iff(answer.More, s.moreButton), g.If(s.answer.Answer != nil, ui.Progress(s.answer, "Searching"))),
	}
}

// trade is drawn once for each deck, since the best one comes and goes with it.
func (s *Screen) trade(answer *worker.Best, deck *worker.Deck) ui.Node {
	return ui.Memo(deck, func() ui.Node {
		return h.P(h.Class("trade"), ui.TestID("trade"), cardview.Changes(s.app.Set(), s.rated(answer.Decks[0]), s.rated(*deck)))
	})
}

func (s *Screen) moreButton() ui.Node {
	if s.limit() == deckview.MaxShown {
		return ui.Hint(fmt.Sprintf("The page stops at %d decks. The atlas has them all.", deckview.MaxShown))
	}
	return ui.MoreButton(action.OnClick(s, moreDecks{s.limit() + pageSize}), "More decks")
}

func (s *Screen) export() ui.Node {
	return s.editor.ExportPanel(fmt.Sprintf("The file holds the %s on this page, the best first.", ui.Few(len(s.answer.Answer.Decks), "deck")),
		ui.Actions(ui.DownloadButton(action.OnClick(s, download{}), ui.TestID("download"), ui.Hidden("Download "), g.Text("best.txt"))))
}
