// Package decks is the screen of the saved decks: what each does, whether it can
// be fielded, and whether the player's cards allow a better one.
package decks

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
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
	sharing  string
	renaming ui.Renaming
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	s := &screen{app: app, better: jobs.NewQuestion(app.Adviser, worker.FindBetter)}
	s.renaming.Rename = s.rename
	return s
}

func (s *screen) Open(page.Visit) error {
	set := s.app.Set()
	s.placed, s.given = map[string][]solver.Placed{}, nil
	for _, deck := range s.app.Decks.Rows {
		placed, err := deck.Resolve(set)
		if err != nil {
			continue
		}
		s.placed[deck.Name] = placed
		for _, q := range deckview.Resolutions(set, s.queryFor(deck), solver.Rate(set, placed).Levels()) {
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

// queryFor returns what a better deck is judged by: the priorities that chose the deck, or else the player's.
func (s *screen) queryFor(deck cards.Deck) solver.Query {
	q := s.app.Profile().Query
	values, _ := deck.Priorities.Values()
	if chosen, err := solver.ParseQuery(s.app.Set(), values); err == nil && deck.Priorities != "" {
		q.Wants, q.Side, q.Avoid = chosen.Wants, cmp.Or(chosen.Side, q.Side), chosen.Avoid
	}
	// A better deck is no dearer, so it fits any cap that the saved one does.
	q.MaxCost, q.Skills = solver.NoCap, nil
	return q
}

type toggleSharing struct{ name string }

func (a toggleSharing) Do(s *screen) {
	if s.sharing == a.name {
		s.sharing = ""
	} else {
		s.sharing = a.name
	}
}

// replaceDeck takes the new deck's name only if the old one's states its levels.
type replaceDeck struct {
	old    string
	with   cards.Deck
	rename bool
}

func (a replaceDeck) Do(s *screen) {
	s.app.Decks.Refresh()
	if a.rename {
		a.with.Name = s.app.Decks.FreeName(a.with.Name)
	} else {
		a.with.Name = a.old
	}
	s.app.Record("Replaced "+a.old, s.app.Decks.Replace(a.old, a.with))
}

func (s *screen) rename(from, to string) error {
	change, err := s.app.Decks.Rename(from, to)
	s.app.Record("Renamed "+from+" to "+to, change)
	return err
}

func (s *screen) View() (title string, view ui.Node) {
	const name = "Saved decks"
	return name, g.Group{
		ui.Heading(g.Text(name), ui.ButtonLink(builder.BackupPath, g.Text("Backup"))),
		ui.Region("decks", ui.Busy(s.better.Status().Running),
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
			s.renaming.Button(deck.Name),
			ui.IconButton(action.OnClick(s.app, builder.DeleteDeck{Name: deck.Name}), ui.CloseIcon, "Delete "+deck.Name)),
		s.renaming.Form(deck.Name),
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
		owned.Verdict(s.app, s.app.Profile().Query, rating),
		s.chosenFor(deck),
		s.betterOffers(deck),
		h.P(h.Class("keep"),
			ui.Control(action.OnClick(s, toggleSharing{deck.Name}), ui.Flag("expanded", s.sharing == deck.Name), ui.ShareIcon, g.Text("Share")),
			ui.Control(action.OnClick(s.app, builder.Compare{Deck: deck}), ui.ScalesIcon, g.Text("Compare")),
			ui.Link(builder.DeckLink(deck), ui.SlidersIcon, g.Text("Edit"))),
		g.If(s.sharing == deck.Name, share.Choices(s.app, deck)),
	}
}

// chosenFor leads to the best deck of today for the priorities that chose a saved one.
func (s *screen) chosenFor(deck cards.Deck) ui.Node {
	if deck.Priorities == "" {
		return nil
	}
	set, chosen := s.app.Set(), s.queryFor(deck)
	link := query.Personal(s.app, builder.BestPath)
	weights := chosen.Weights(set)
	if !maps.Equal(weights, link.Query.Weights(set)) {
		link.Query.Wants, link.Query.Side, link.Query.Avoid = chosen.Wants, chosen.Side, chosen.Avoid
	}
	skills := cardview.ByWeight(weights)
	return h.P(h.Class("hint"), ui.TestID("chosen-for"), g.Text("Chosen for "+strings.Join(skills, ", ")+". "), ui.Link(link.Route(), g.Text("See the best for these")))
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
	statesLevels := strings.HasPrefix(deck.Name, deckview.Name(saved.Levels, saved.Cost))
	replace := replaceDeck{deck.Name, cards.DeckOf(deckview.Name(better.Levels, better.Cost), better.Cards), statesLevels}
	cost := "at the same cost"
	if better.Cost < saved.Cost {
		cost = fmt.Sprint("at cost ", better.Cost)
	}
	return h.Div(h.Class("notice"), ui.TestID("better"),
		h.P(g.Text("Your cards allow a better deck"+without+", "+cost+". "), cardview.Changes(s.app.Set(), saved, better)),
		ui.ButtonLink(sideBySide, g.Text("See it")),
		ui.Button(action.OnClick(s, replace), g.Text("Use it"), ui.Hidden(without+" in place of "+deck.Name)))
}
