package collection

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/ui"
)

// A bestDeck is the first deck of the Best screen, for the cards entered so far.
// Its controls lead to that screen.
type bestDeck struct {
	app    *builder.App
	editor *query.Editor
	decks  *deckview.Decks
	answer *jobs.Question[worker.BestRequest, worker.Best]
}

func newBestDeck(app *builder.App) *bestDeck {
	editor := query.NewEditor(app, query.Dialect{Without: query.Choosing})
	return &bestDeck{app: app, editor: editor, decks: deckview.New(app, editor), answer: jobs.NewQuestion(app.Solver, worker.FindBest)}
}

func (b *bestDeck) refresh() {
	otherSet := b.editor.Read(builder.BestPath)
	b.editor.Mine = true
	empty := b.app.Collection.Copies == 0
	if empty {
		b.answer.Drop()
	} else {
		b.answer.Ask(worker.BestRequest{Search: b.editor.Search(), Limit: worker.OnlyTheBest})
	}
	if otherSet || empty {
		b.answer.Outdated = nil
	}
}

// openBest turns on "Only my cards" for good, as its switch does.
type openBest struct{}

func (openBest) Do(b *bestDeck) {
	b.editor.Read(builder.BestPath)
	if !b.editor.Mine {
		query.ToggleMine{}.Do(b.editor)
	}
	b.app.Go(builder.BestPath)
}

// lacking lists the cards that the player has said they lack.
func (b *bestDeck) lacking() ui.Node {
	return g.If(len(b.editor.Query.Exclude) > 0, ui.Panel("Cards that you lack",
		ui.Hint("No deck holds these. A card leaves the list when you tap it here, or add it to your cards."),
		b.editor.LeftOut()))
}

func (b *bestDeck) button() ui.Node {
	return ui.PrimaryButton(action.OnClick(b, openBest{}), g.Text("Best deck"), ui.Hidden(" of my cards"))
}

// summary returns one line, which says what to do while there is no deck.
func (b *bestDeck) summary() ui.Node {
	text := "Tap the cards that you own"
	switch shown := b.answer.Shown(); {
	case b.app.Collection.Copies == 0:
	case shown == nil:
		text = "Looking for your best deck…"
	case len(shown.Decks) == 0:
		text = "No deck with a skill fits yet"
	default:
		text = cardview.Levels(cardview.Rated(b.app.Set(), shown.Decks[0].Cards).Levels)
	}
	return h.Small(g.If(b.answer.Answer != nil, ui.TestID("best-so-far")), g.Text(text))
}

func (b *bestDeck) view() ui.Node {
	shown := b.answer.Shown()
	if shown == nil || len(shown.Decks) == 0 {
		return ui.Progress(b.answer, "Looking for your best deck")
	}
	return h.Section(h.Class("deck-list"), h.Div(h.Class("panel"),
		h.H2(g.Text("Your best deck so far")),
		b.decks.View(deckview.Found{Deck: &shown.Decks[0], Query: &shown.Query, Chosen: true})))
}
