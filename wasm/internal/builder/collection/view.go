package collection

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "My cards"
	// Each step is a page of its own, so that it opens at its top.
	title = name
	if s.link.Get(showKey) == string(fillers) {
		title += ": fillers"
	}
	return title, h.Div(h.Class("collection"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		ui.Region("transfer", s.transfer.Import()),
		h.Div(h.Class("entry"),
			ui.Region("filters", s.filters()),
			ui.Region("tally", s.tally()),
			ui.Region("holdings", s.grid())),
		ui.Region("so-far", s.best.view(), s.uses.panel(), s.best.lacking(), s.transfer.Export()))
}

func (st step) link() route.Route { return builder.CollectionPath.With(showKey, string(st)) }

func (s *Screen) filters() ui.Node {
	stepLink := func(to step, label string) ui.Node {
		return ui.Link(to.link(), g.If(to == s.step, h.Aria("current", "true")), g.Text(label))
	}
	return h.Section(h.Class("panel"), h.Aria("label", "Find cards"),
		h.P(h.Class("segments"), stepLink(carriers, "Carriers"), stepLink(fillers, "Fillers"), stepLink(all, "All cards")),
		ui.Form(action.OnClick(s, addTyped{}),
			ui.TextInput("find", s.filter.Name, action.OnInput(s, findByName{}), h.Aria("label", "Find a card"), h.Placeholder("Find a card: type, then Enter"))),
		g.Iff(strings.TrimSpace(s.filter.Name) != "" && len(s.typed.Cards) > 0, s.enterHint),
		g.Iff(s.showsNarrowers(), s.narrowers))
}

func (s *Screen) enterHint() ui.Node {
	card, err := s.typed.Meant()
	if err != nil {
		return ui.Hint("Several cards have this name. Tap one.")
	}
	return ui.Hint("Enter adds " + cardview.Label(card.CardID) + ".")
}

// showsNarrowers gives way to a typed name, so that its cards are in view above a phone's keyboard.
func (s *Screen) showsNarrowers() bool {
	return s.step == all && (s.filter.Name == "" || s.filter.Rarity != 0 || s.ownedOnly || s.use != "")
}

func (s *Screen) narrowers() ui.Node {
	sorted := s.link.Get(sortKey)
	byRarity := func(rarity int) action.Click { return action.OnClick(s, findByRarity{rarity}) }
	return g.Group{
		ui.Segmented("Rarity", cardview.RarityChoices(s.filter.Rarity, byRarity)...),
		ui.Switch("Only those I own", "", s.ownedOnly, action.OnClick(s, toggleOwnedOnly{})),
		h.Div(h.Class("inline choosers"),
			ui.Select("use", "What they are for", action.OnInput(s, choose{useKey}), ui.Option("", "For any use", s.use == ""), s.uses.options(s.use)),
			ui.Select("sort", "Order", action.OnInput(s, choose{sortKey}), ui.Option("", "In the set's order", sorted == ""),
				g.Map([]string{"name", "rarity", "cost"}, func(order string) ui.Node { return ui.Option(order, "By "+order, order == sorted) }))),
	}
}

func (s *Screen) tally() ui.Node {
	states := cardview.StateChoices(dataset.Awakened, s.adding, func(state dataset.State) action.Click { return action.OnClick(s, chooseState{state}) })
	return h.Div(h.Class("tally"),
		h.P(h.Role("status"), h.Span(ui.TestID("owned"), h.B(g.Text(ui.Few(s.app.Collection.Copies, "card"))), g.Text(" owned ")), s.best.summary()),
		s.best.button(),
		ui.Field("Add as", ui.Segmented("Add as", states...)))
}

func (s *Screen) grid() ui.Node {
	switch s.step {
	case carriers:
		return s.carrierGrid()
	case fillers:
		return s.fillerGrid()
	default:
		return s.fullGrid()
	}
}

func (s *Screen) carrierGrid() ui.Node {
	return h.Section(h.Class("panel"), h.Aria("label", "Carriers"),
		ui.Hint("These carry the skills. A tap adds a copy."),
		g.Map(s.set.Skills, func(skill dataset.Skill) ui.Node {
			return g.Group{
				h.H2(g.Text(skill.Nickname+" "), g.If(skill.Name != skill.Nickname, h.Small(g.Text(skill.Name)))),
				h.Ul(h.Class("card-grid"), g.Map(skill.Carriers, func(carrier dataset.Carrier) ui.Node { return s.tile(carrier.Card, skill.Nickname, nil) })),
			}
		}),
		ui.Link(fillers.link(), h.Class("button primary"), g.Text("Next: the fillers that they need")))
}

func (s *Screen) fillerGrid() ui.Node {
	skills := s.ownedCarriers()
	if !slices.ContainsFunc(skills, func(skill dataset.Skill) bool { return len(skill.Carriers) > 0 }) {
		return ui.Panel("No carrier yet", h.P(g.Text("Fillers are listed for the carriers that you own.")),
			ui.Link(carriers.link(), h.Class("button primary"), g.Text("Enter my carriers")))
	}
	needs := needsOf(skills)
	return h.Section(h.Class("panel"), h.Aria("label", "Fillers"),
		ui.Hint("The most useful first, with the affiliations that your carriers need."),
		ui.Paged(s.app.Folds, string(s.link), "cards", s.found.Cards, "card-grid", func(card dataset.Card) ui.Node {
			return s.tile(card, "", s.app.Legend().Helps(needs, card))
		}))
}

func (s *Screen) fullGrid() ui.Node {
	if s.use != "" && s.uses.copies == nil && s.uses.answer.Awaited() {
		return h.Section(h.Class("panel"), h.Aria("label", "Cards"), ui.Hint("Sorting your cards…"))
	}
	if len(s.found.Cards) == 0 {
		return h.Section(h.Class("panel"), h.Aria("label", "Cards"), ui.Hint("No card passes these filters."))
	}
	return h.Section(h.Class("panel"), h.Aria("label", "Cards"),
		ui.Paged(s.app.Folds, string(s.link), "cards", s.found.Cards, "card-grid", func(card dataset.Card) ui.Node { return s.tile(card, "", nil) }),
		// A card with a spare copy may have others that are kept, and these act on all of them.
		g.If(s.use == "", ui.Field(fmt.Sprintf("For all %s found", ui.Few(len(s.found.Cards), "card")), ui.Actions(
			ui.Button(action.OnClick(s, ownFound{}), g.Text("Own all")),
			ui.Button(action.OnClick(s, evolveFound{}), g.Text("Evolve all")),
			ui.Button(action.OnClick(s, removeFound{}), g.Text("Remove all"))))))
}
