// Package compare is the screen that sets two decks side by side. Both are in the URL.
package compare

import (
	"cmp"
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

type screen struct {
	app         *builder.App
	link        route.Route
	left, right deck
	// unread says what of the link could not be read.
	unread error
}

// A deck has no cards until one is chosen for its side.
type deck struct {
	solver.RatedBuild
	side builder.Side
	name string
}

// New returns the screen.
func New(app *builder.App) builder.Screen { return &screen{app: app} }

func (s *screen) Open(visit page.Visit) error {
	values, damage := visit.Values()
	s.link, s.unread = visit.Route, damage
	read := func(side builder.Side) deck {
		placed, err := solver.ParseCards(s.app.Set(), values[string(side)])
		s.unread = errors.Join(s.unread, s.app.BlameSet(visit.Route, err))
		return deck{cardview.Rated(s.app.Set(), placed), side, values.Get(side.NameKey())}
	}
	s.left = read(builder.Left)
	s.right = read(builder.Right)
	return nil
}

type chooseSaved struct{ side builder.Side }

func (a chooseSaved) Do(s *screen, name string) {
	if saved, found := s.app.Decks.Named(name); found {
		s.app.Go(a.side.Put(s.link, saved))
	}
}

func (s *screen) View() (title string, view ui.Node) {
	const name = "Compare decks"
	both := len(s.left.Cards) > 0 && len(s.right.Cards) > 0
	return name, h.Div(h.Class("comparison"),
		ui.Title(g.Text(name)),
		ui.Region("sides",
			ui.Error(s.unread),
			g.If(!both, ui.Hint("Choose saved decks, or tap Compare under any deck on another screen.")),
			h.Div(h.Class("sides"), s.column(s.left, s.right), s.column(s.right, s.left)),
			g.Iff(both, s.figures)))
}

func (s *screen) column(own, other deck) ui.Node {
	label := "The " + string(own.side) + " deck"
	return h.Section(h.Class("panel"), h.Aria("label", label), ui.TestID("side"),
		g.Iff(len(s.app.Decks.Rows) > 0, func() ui.Node { return s.chooser(own, label) }),
		h.H2(g.Text(cmp.Or(own.name, label))),
		g.Iff(len(own.Cards) > 0, func() ui.Node { return s.cardList(own, other) }))
}

func (s *screen) chooser(own deck, label string) ui.Node {
	shown := cards.DeckOf(own.name, own.Cards)
	return ui.Select("choose-"+string(own.side), "Choose "+label, action.OnInput(s, chooseSaved{own.side}),
		ui.Option("", "Saved decks…", !slices.ContainsFunc(s.app.Decks.Rows, shown.Is)),
		g.Map(s.app.Decks.Rows, func(saved cards.Deck) ui.Node { return ui.Option(saved.Name, saved.Name, saved.Is(shown)) }))
}

// cardList marks the cards that the other deck lacks.
func (s *screen) cardList(own, other deck) ui.Node {
	owned := deckview.Own(s.app, own.Cards)
	unpaired := slices.Clone(other.Cards)
	items := ui.Each(own.Cards, func(index int, card solver.Placed) ui.Node {
		at := slices.Index(unpaired, card)
		if at >= 0 {
			unpaired = slices.Delete(unpaired, at, at+1)
		}
		return h.Li(g.If(at < 0 && len(other.Cards) > 0, g.Group{h.Class("differs"), ui.Hidden("Only here: ")}),
			owned.CardLine(index, card))
	})
	return g.Group{
		h.Ul(h.Class("card-lines"), items),
		cardview.PairWarning(s.app.Set(), own.Levels),
		owned.Verdict(s.app, s.app.Profile().Query, solver.Rate(s.app.Set(), own.Cards)),
		h.P(ui.ButtonLink(builder.DeckLink(cards.DeckOf(own.name, own.Cards)), ui.SlidersIcon, g.Text("Edit"))),
	}
}

func (s *screen) figures() ui.Node {
	cell := func(figure int, wins bool) ui.Node {
		return h.Td(g.If(wins, h.Class("wins")), ui.Int(figure), g.If(wins, ui.Hidden(", better")))
	}
	// lead is above 0 if the left deck is the better one.
	row := func(label string, left, right, lead int) ui.Node {
		return h.Tr(h.Th(h.Scope("row"), g.Text(label)), cell(left, lead > 0), cell(right, lead < 0))
	}
	skillRow := func(skill dataset.Skill) ui.Node {
		left, right := s.left.Level(skill.Nickname), s.right.Level(skill.Nickname)
		return g.If(left+right > 0, row(skill.Nickname, left, right, left-right))
	}
	return ui.Panel("Cost and levels", ui.TestID("figures"), ui.Table([]string{"Deck", "Left", "Right"},
		row("Cost", s.left.Cost, s.right.Cost, s.right.Cost-s.left.Cost),
		g.Map(s.app.Set().Skills, skillRow)))
}
