// Package decks is the screen of the saved decks: what each does, whether it can
// be fielded, and whether the player's cards allow a better one.
package decks

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

type screen struct {
	app *builder.App
	// placed has the cards of each saved deck that the set has in full, by its name.
	placed map[string][]solver.Placed
	// given has each of those once for each way to drop its opposed skills. better is asked about them.
	given  []worker.GivenDeck
	better *jobs.Question[worker.BetterRequest, worker.BetterDecks]
	// sharing is the name of the deck whose ways to share are shown, or "".
	sharing string
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	return &screen{app: app, better: jobs.NewQuestion(app.Adviser, worker.FindBetter)}
}

func (s *screen) Open(page.Visit) error {
	set, player := s.app.Set(), s.app.Player()
	// A better deck is no dearer, so it fits any cap that the saved one does.
	player.MaxCost = solver.NoCap
	s.placed, s.given = map[string][]solver.Placed{}, nil
	for _, deck := range s.app.Decks.Rows {
		placed, err := deck.Resolve(set)
		if err != nil {
			continue
		}
		s.placed[deck.Name] = placed
		for _, q := range deckview.Resolutions(set, player, solver.Rate(set, placed).Levels()) {
			s.given = append(s.given, worker.GivenDeck{Name: deck.Name, Cards: placed, Query: q})
		}
	}
	if s.app.Collection.Copies == 0 || len(s.placed) == 0 {
		s.better.Drop()
		return nil
	}
	search := worker.Search{Set: s.app.Sets.Ref, Mine: s.app.Collection.Encoded}
	s.better.Ask(worker.BetterRequest{Search: search, Decks: s.given})
	return nil
}

type toggleSharing struct{ name string }

func (a toggleSharing) Do(s *screen) {
	if s.sharing == a.name {
		s.sharing = ""
	} else {
		s.sharing = a.name
	}
}

type replaceDeck struct{ with cards.Deck }

func (a replaceDeck) Do(s *screen) { s.app.Record("Replaced "+a.with.Name, s.app.Decks.Save(a.with)) }

func (s *screen) View() (title string, view ui.Node) {
	const name = "Saved decks"
	return name, g.Group{
		ui.Heading(g.Text(name), ui.ButtonLink(builder.BackupPath, g.Text("Backup"))),
		ui.Region("decks", g.If(s.better.Status().Running, h.Aria("busy", "true")),
			g.If(len(s.app.Decks.Rows) == 0, s.welcome()),
			h.Ul(h.Class("deck-list saved-decks"), g.Map(s.app.Decks.Rows, s.item)),
			ui.Progress(s.better, "Looking for better decks"),
			g.If(len(s.placed) > 0 && s.app.Collection.Copies == 0,
				h.P(h.Class("hint"), ui.Link(builder.CollectionPath, g.Text("Enter your cards")), g.Text(" to see which decks you can field, and improve.")))),
	}
}

func (s *screen) welcome() ui.Node {
	return ui.Panel("No deck is saved yet",
		h.P(g.Text("Tap Save under any deck, and it is kept here.")),
		ui.Actions(
			ui.Link(s.app.Last(builder.BestPath), h.Class("button primary"), g.Text("Find my best deck")),
			ui.ButtonLink(s.app.Last(builder.WorkbenchPath), g.Text("Build one by hand"))))
}

func (s *screen) item(deck cards.Deck) ui.Node {
	placed, known := s.placed[deck.Name]
	return h.Li(ui.TestID("saved-deck"), h.Article(h.Class("deck"),
		h.Header(h.H2(ui.Link(builder.DeckLink(deck), g.Text(deck.Name))),
			ui.IconButton(action.OnClick(s.app, builder.DeleteDeck{Name: deck.Name}), ui.CloseIcon, "Delete "+deck.Name)),
		g.If(!known, ui.Hint("It has cards that are not in this set.")),
		g.Iff(known, func() ui.Node { return s.details(deck, placed) })))
}

func (s *screen) details(deck cards.Deck, placed []solver.Placed) ui.Node {
	rating, owned := solver.Rate(s.app.Set(), placed), deckview.Own(s.app, placed)
	return g.Group{
		h.Header(h.P(h.Class("price"), h.Small(g.Text("Cost ")), ui.Int(rating.Cost)),
			h.P(h.Class("chips"), cardview.GoalChips(cardview.Active(rating.Levels())))),
		h.Ul(h.Class("card-lines"), ui.Each(placed, func(index int, card solver.Placed) ui.Node {
			return h.Li(owned.CardLine(index, card))
		})),
		cardview.PairWarning(s.app.Set(), rating.Levels()),
		owned.Verdict(s.app.Set(), s.app.Player(), rating),
		s.betterOffers(deck),
		h.P(h.Class("keep"),
			ui.Control(action.OnClick(s, toggleSharing{deck.Name}), ui.Flag("expanded", s.sharing == deck.Name), ui.ShareIcon, g.Text("Share")),
			ui.Control(action.OnClick(s.app, builder.Compare{Deck: deck}), ui.ScalesIcon, g.Text("Compare")),
			ui.Link(builder.DeckLink(deck), ui.SlidersIcon, g.Text("Edit"))),
		g.If(s.sharing == deck.Name, share.Choices(s.app, deck)),
	}
}

func (s *screen) betterOffers(deck cards.Deck) ui.Node {
	var offers g.Group
	for index, given := range s.given {
		if given.Name == deck.Name && s.better.Answer != nil && s.better.Answer.Found[index] != nil {
			offers = append(offers, s.betterOffer(deck, given, s.better.Answer.Found[index]))
		}
	}
	return offers
}

func (s *screen) betterOffer(deck cards.Deck, given worker.GivenDeck, found worker.Cards) ui.Node {
	saved, better := cardview.Rated(s.app.Set(), given.Cards), cardview.Rated(s.app.Set(), found)
	without := deckview.Without(s.app.Set(), given.Query, saved.Levels)
	sideBySide := builder.Right.Put(builder.Left.Put(builder.ComparePath, deck), cards.DeckOf("The better deck", better.Cards))
	cost := "at the same cost"
	if better.Cost < saved.Cost {
		cost = fmt.Sprint("at cost ", better.Cost)
	}
	return h.Div(h.Class("notice"), ui.TestID("better"),
		h.P(g.Text("Your cards allow a better deck"+without+", "+cost+". "), cardview.Changes(s.app.Set(), saved, better)),
		ui.ButtonLink(sideBySide, g.Text("See it")),
		ui.Button(action.OnClick(s, replaceDeck{cards.DeckOf(deck.Name, better.Cards)}), g.Text("Use it"), ui.Hidden(without+" in place of "+deck.Name)))
}
