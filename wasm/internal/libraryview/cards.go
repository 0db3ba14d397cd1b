package libraryview

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

func (p page) cardsScreen() g.Node {
	b := &p.Browse
	return g.Group{
		heading(g.Text("Cards"),
			ui.Button(library.RandomCard, "", h.Class("button"), g.Text("Random")),
			buttonLink(library.CardFormScreen.Route(""), ui.PlusIcon, g.Text("Add a card"))),
		h.Div(h.Class("beside"),
			ui.Region("filters", p.filters()),
			ui.Region("found", h.Section(h.Class("panel"),
				h.H2(h.Aria("live", "polite"), ui.TestID("found"), g.Text(ui.Few(len(b.Found), "card"))),
				h.Ul(h.Class("suggestions compact"), g.Map(b.Found[:min(len(b.Found), b.Shown)], p.cardItem)),
				g.If(len(b.Found) > b.Shown, ui.Button(library.MoreCards, "", h.Class("button more"), g.Text("More cards")))))),
	}
}

func (p page) filters() g.Node {
	filter, values := p.Browse.Filter, p.Browse.Values
	field := func(key, label string, more ...g.Node) g.Node {
		return ui.TextInput(key, values.Get(key), library.SetFilter, key+"=", h.Aria("label", label), h.Placeholder(label), g.Group(more))
	}
	choice := func(label, key, value string) ui.Choice {
		return ui.Choice{Label: label, Arg: key + "=" + value, Chosen: values.Get(key) == value}
	}
	numeric := g.Attr("inputmode", "numeric")
	return h.Section(h.Class("panel fields"), h.Aria("label", "Filters"),
		field("name", "Name"),
		ui.Segmented("Rarity", library.SetFilter, cardview.RarityChoices("rarity=", filter.Rarity)...),
		h.Div(h.Class("inline"), field("min-cost", "Lowest cost", numeric), field("max-cost", "Highest cost", numeric)),
		ui.Segmented("Awakening", library.SetFilter, choice("Any", "awakens", ""), choice("Can awaken", "awakens", "1"), choice("Cannot", "awakens", "0")),
		ui.Foldable(&p.Site, "with", g.Text(strings.Join(append([]string{"Affiliations"}, p.Set.Names(filter.With)...), " · ")), func() g.Node {
			return p.affiliationToggles("Cards with", library.ToggleWith, p.Set.Names(filter.With))
		}),
		g.If(filter.With != 0 || filter.Exact,
			ui.Segmented("Match", library.SetFilter, choice("At least these", "exact", ""), choice("Exactly these", "exact", "1"))))
}

func (p page) cardItem(card dataset.Card) g.Node {
	return h.Li(link(library.CardScreen.Route(card.String()), ui.TestID("card"),
		h.Span(cardview.Name(card.CardID), g.Text(" "),
			g.Map(p.Set.SkillsOf(card.CardID), func(skill dataset.Skill) g.Node { return h.Span(h.Class("carries"), g.Text(skill.Nickname)) }),
			cardview.Affiliations(p.Set, card)),
		h.Small(g.Textf("cost %d", card.Cost), g.If(card.CanAwaken, g.Group{h.Br(), g.Text("can awaken")}))))
}

// builderLink leads to a screen of the deck builder's page.
func builderLink(route platform.Route, label string) g.Node {
	return h.A(h.Class("button"), h.Href("./"+route.Href()), g.Text(label))
}

func (p page) cardScreen() g.Node {
	card := p.Card
	var states g.Group
	for state := dataset.Base; state <= card.BestState(); state++ {
		states = append(states, h.Tr(h.Th(h.Scope("row"), g.Text(state.String())), h.Td(g.Text(card.ValueAt(state).String())), h.Td(ui.Int(card.CostAt(state)))))
	}
	alike := slices.DeleteFunc(p.Set.Find(dataset.Filter{Rarity: card.Rarity, With: card.Affiliations, Exact: true}), func(other dataset.Card) bool { return other == card })
	return g.Group{
		heading(cardview.Name(card.CardID),
			builderLink(platform.Route{Path: "/deck"}.With("card", card.String()), "Start a deck"),
			buttonLink(library.CardFormScreen.Route(card.String()), g.Text("Edit"))),
		h.Div(h.Class("tiles"),
			ui.Panel("Profile",
				h.P(h.Class("tags"), g.Map(p.Set.Names(card.Affiliations), func(name string) g.Node {
					return link(library.CardsRoute(name), h.Class("tag"), g.Text(name))
				})),
				table([]string{"State", "Adds to each", "Cost"}, states),
				h.H3(g.Text(ui.Few(len(alike), "other card")+" of this profile")),
				ui.FirstFew(&p.Site, "alike", 6, alike, "suggestions compact", p.cardItem)),
			h.Div(h.Class("fields"),
				g.Map(p.Set.SkillsOf(card.CardID), func(skill dataset.Skill) g.Node {
					return ui.Panel("Carries", h.P(link(library.SkillScreen.Route(skill.Nickname), g.Text(skill.Name))), p.carrierTable(skill))
				}),
				p.helps(card))),
	}
}

// helps lists the skills with a carrier that needs one of the card's affiliations.
func (p page) helps(card dataset.Card) g.Node {
	var items g.Group
	for _, skill := range p.Set.Skills {
		var shared dataset.Affiliations
		for _, carrier := range skill.Carriers {
			shared |= dataset.AffiliationsOf(carrier.Needs...) & card.Affiliations
		}
		if shared != 0 {
			items = append(items, h.Li(link(library.SkillScreen.Route(skill.Nickname),
				h.Span(g.Text(skill.Name), h.Small(g.Text("as "+strings.Join(p.Set.Names(shared), ", ")))))))
		}
	}
	return ui.Panel("Helps "+ui.Few(len(items), "skill"), h.Ul(h.Class("suggestions compact"), items))
}

func skillTitle(skill dataset.Skill) g.Node {
	return g.Group{g.Text(skill.Name), g.If(skill.Nickname != skill.Name, g.Textf(" (%s)", skill.Nickname))}
}

func (p page) skillsScreen() g.Node {
	return g.Group{
		heading(g.Text("Skills"), buttonLink(library.SkillFormScreen.Route(""), ui.PlusIcon, g.Text("Add a skill"))),
		h.Div(h.Class("tiles"), g.Map(p.Set.Skills, func(skill dataset.Skill) g.Node {
			return h.Section(h.Class("panel"), h.H2(link(library.SkillScreen.Route(skill.Nickname), skillTitle(skill))), p.carrierTable(skill))
		})),
	}
}

func (p page) skillScreen() g.Node {
	skill := p.Skill
	return g.Group{
		heading(skillTitle(skill),
			builderLink(platform.Route{Path: "/solve"}.With("skills", skill.Nickname+":"+strconv.Itoa(skill.MaxLevel)), "Find a deck"),
			buttonLink(library.SkillFormScreen.Route(skill.Nickname), g.Text("Edit"))),
		ui.Panel(ui.Few(len(skill.Carriers), "carrier"),
			ui.Hint("For a level, the deck's total in each of the carrier's affiliations must reach that level's threshold."), p.carrierTable(skill)),
	}
}

func (p page) carrierTable(skill dataset.Skill) g.Node {
	headings := []string{"Carrier, and thresholds by level"}
	for level := 1; level <= skill.MaxLevel; level++ {
		headings = append(headings, strconv.Itoa(level))
	}
	return table(headings, g.Map(skill.Carriers, func(carrier dataset.Carrier) g.Node {
		return tableRow(g.Group{
			link(library.CardScreen.Route(carrier.String()), cardview.Name(carrier.CardID)),
			h.Small(g.Text(" needs " + strings.Join(p.Set.NamesOf(carrier.Needs), ", "))),
		}, carrier.Thresholds...)
	}))
}
