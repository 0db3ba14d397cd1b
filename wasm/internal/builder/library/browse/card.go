package browse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A cardPage is the screen of the card that the link's "id" names.
type cardPage struct {
	app  *builder.App
	card dataset.Card
}

// NewCard returns the screen of one card.
func NewCard(app *builder.App) builder.Screen { return &cardPage{app: app} }

func (s *cardPage) Open(visit page.Visit) (err error) {
	if visit.Get("id") == "" {
		return errors.New("this link names no card")
	}
	s.card, err = s.app.Set().FindCard(visit.Get("id"))
	return err
}

func (s *cardPage) View() (title string, view ui.Node) {
	set, card := s.app.Set(), s.card
	return cardview.Label(card.CardID), g.Group{
		ui.Heading(cardview.Name(card.CardID),
			ui.Link(s.bestLink(), h.Class("button primary"), g.Text("Best deck with this card")),
			ui.ButtonLink(builder.WorkbenchPath.With("card", card.String()), g.Text("Start a deck")),
			ui.ButtonLink(builder.CardFormPath.With("id", card.String()), g.Text("Edit"))),
		h.Div(h.Class("tiles"),
			s.profile(),
			h.Div(h.Class("fields"),
				s.mine(),
				g.Map(set.SkillsOf(card.CardID), func(skill dataset.Skill) ui.Node {
					return ui.Panel("Carries", h.P(ui.Link(builder.SkillLink(skill.Nickname), g.Text(skill.Name))), carrierTable(s.app, skill))
				}),
				s.helps())),
	}
}

// bestLink has the player's settings, and takes the card as obtained if they have no free copy.
func (s *cardPage) bestLink() route.Route {
	link := query.Personal(s.app, builder.BestPath)
	link.Query.Pins = []solver.Placement{{Card: s.card.CardID, State: solver.BestState}}
	if !slices.ContainsFunc(s.app.Collection.Owned[s.card.CardID], func(own dataset.Owned) bool { return own.Free() > 0 }) {
		link.Query.Obtain = link.Query.Pins
	}
	return link.Route()
}

// mine says how many the player owns, and which of their decks hold it.
func (s *cardPage) mine() ui.Node {
	var copies []string
	for _, own := range s.app.Collection.Owned[s.card.CardID] {
		text := fmt.Sprint(own.Copies, " ", own.State)
		if own.InUse > 0 {
			text += fmt.Sprintf(" (%d in use)", own.InUse)
		}
		copies = append(copies, text)
	}
	owned := "You own none."
	if copies != nil {
		owned = fmt.Sprintf("You own %d: %s.", s.app.Collection.CopiesOf(s.card.CardID), strings.Join(copies, ", "))
	}
	decks := s.app.Decks.Holding(s.card.CardID)
	return ui.Panel("Yours", ui.TestID("yours"),
		h.P(g.Text(owned+" "), ui.Link(builder.CollectionPath.With("name", s.card.String()), g.Text("Change that"))),
		g.If(decks != nil, g.Group{
			h.H3(g.Text("In " + ui.Few(len(decks), "saved deck"))),
			h.Ul(h.Class("suggestions compact"), g.Map(decks, func(deck cards.Deck) ui.Node { return h.Li(ui.Link(builder.DeckLink(deck), g.Text(deck.Name))) })),
		}))
}

func (s *cardPage) profile() ui.Node {
	set, card := s.app.Set(), s.card
	var states g.Group
	for state := dataset.Base; state <= card.BestState(); state++ {
		states = append(states, h.Tr(h.Th(h.Scope("row"), g.Text(state.String())), h.Td(g.Text(card.ValueAt(state).String())), h.Td(ui.Int(card.CostAt(state)))))
	}
	alike := set.Find(dataset.Filter{Rarity: card.Rarity, With: card.Affiliations, Exact: true})
	alike = slices.DeleteFunc(alike, func(other dataset.Card) bool { return other == card })
	return ui.Panel("Profile",
		h.P(h.Class("tags"), g.Map(slices.Collect(card.Affiliations.All()), func(affiliation dataset.Affiliation) ui.Node {
			return ui.Link(builder.CardsLink(set.Affiliations[affiliation]), h.Class("tag"), s.app.Legend().Affiliation(affiliation))
		})),
		ui.Table([]string{"State", "Adds to each", "Cost"}, states),
		h.H3(g.Text(ui.Few(len(alike), "other card")+" of this profile")),
		ui.FirstFew(s.app.Folds, "alike", 6, alike, "suggestions compact", func(other dataset.Card) ui.Node { return cardItem(s.app, other) }))
}

// helps lists the skills with a carrier that needs one of the card's affiliations.
func (s *cardPage) helps() ui.Node {
	var items g.Group
	for _, skill := range s.app.Set().Skills {
		var shared dataset.Affiliations
		for _, carrier := range skill.Carriers {
			shared |= dataset.AffiliationsOf(carrier.Needs...) & s.card.Affiliations
		}
		if shared != 0 {
			items = append(items, h.Li(ui.Link(builder.SkillLink(skill.Nickname),
				h.Span(g.Text(skill.Name), h.Small(g.Text("as "), s.app.Legend().List(slices.Collect(shared.All())))))))
		}
	}
	return ui.Panel("Helps "+ui.Few(len(items), "skill"), h.Ul(h.Class("suggestions compact"), items))
}
