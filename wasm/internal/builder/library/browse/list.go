// Package browse has the library's screens that list cards and skills, and show one of them.
package browse

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

const lowestKey, highestKey = "min-rarity", "max-rarity"

// A cardList is the screen of all cards. Its filters are the link's settings.
type cardList struct {
	app    *builder.App
	link   route.Route
	filter dataset.Filter
	// unread says what of the link could not be read.
	unread error
	found  []dataset.Card
	// repeats is how many more rows of the data pass the filter.
	repeats int
}

// NewCards returns the list of cards.
func NewCards(app *builder.App) builder.Screen { return &cardList{app: app} }

func (s *cardList) Open(visit page.Visit) error {
	s.link = visit.Route
	s.filter, s.unread = parseFilter(s.app.Set(), visit.Route)
	s.found, _ = s.app.Set().Search(s.filter)
	s.repeats = s.app.Set().Repeats(s.filter)
	return nil
}

// parseFilter reads all that it can, and names the rest in its error.
func parseFilter(set *dataset.Set, link route.Route) (dataset.Filter, error) {
	values, damage := link.Values()
	with, err := set.FindAffiliations(values["with"]...)
	errs := []error{damage, err}
	number := func(key string) *int {
		text := strings.TrimSpace(values.Get(key))
		number, err := strconv.Atoi(text)
		if err == nil {
			return &number
		}
		if text != "" {
			errs = append(errs, fmt.Errorf("%s: %q is not a whole number", key, text))
		}
		return nil
	}
	orZero := func(key string) int { return *cmp.Or(number(key), new(0)) }
	filter := dataset.Filter{
		Name: values.Get("name"), Rarity: orZero("rarity"), MinRarity: orZero(lowestKey), MaxRarity: orZero(highestKey),
		MinCost: orZero("min-cost"), MaxCost: number("max-cost"),
		With: dataset.AffiliationsOf(with...), Exact: orZero("exact") != 0,
	}
	if awakens := number("awakens"); awakens != nil {
		filter.Awakens = new(*awakens != 0)
	}
	return filter, errors.Join(errs...)
}

// setFilter changes a setting, or drops it for "".
type setFilter struct{ key, value string }

func (a setFilter) Do(s *cardList) { s.app.Go(s.link.Set(a.key, a.value)) }

type typeFilter struct{ key string }

func (a typeFilter) Do(s *cardList, text string) { setFilter{a.key, text}.Do(s) }

// rarities returns the range that the filter allows.
func (s *cardList) rarities() (low, high int) {
	return cmp.Or(s.filter.Rarity, s.filter.MinRarity, dataset.MinRarity), cmp.Or(s.filter.Rarity, s.filter.MaxRarity, dataset.MaxRarity)
}

// chooseRarity moves one end of the range, and takes the other along if it is in the way.
type chooseRarity struct{ key string }

func (a chooseRarity) Do(s *cardList, text string) {
	// The list holds only numbers.
	chosen, _ := strconv.Atoi(text)
	low, high := s.rarities()
	if a.key == lowestKey {
		low, high = chosen, max(high, chosen)
	} else {
		low, high = min(low, chosen), chosen
	}
	s.app.Go(s.link.Set("rarity").Set(lowestKey, strconv.Itoa(low)).Set(highestKey, strconv.Itoa(high)))
}

type toggleWith struct{ affiliation string }

func (a toggleWith) Do(s *cardList) {
	s.app.Go(s.link.Set("with", cardview.Toggled(s.app.Set().Names(s.filter.With), a.affiliation)...))
}

type openRandomCard struct{}

func (openRandomCard) Do(s *cardList) {
	if len(s.found) > 0 {
		s.app.Go(builder.CardLink(s.found[rand.IntN(len(s.found))].CardID))
	}
}

func (s *cardList) View() (title string, view ui.Node) {
	const name = "Cards"
	item := func(card dataset.Card) ui.Node { return cardItem(s.app, card) }
	return name, g.Group{
		ui.Heading(g.Text(name),
			ui.Button(action.OnClick(s, openRandomCard{}), g.Text("Random")),
			ui.ButtonLink(builder.CardFormPath, ui.PlusIcon, g.Text("Add a card"))),
		h.Div(h.Class("beside"),
			ui.Region("filters", s.filters()),
			ui.Region("found", h.Section(h.Class("panel"),
				h.H2(h.Aria("live", "polite"), ui.TestID("found"), g.Text(ui.Few(len(s.found), "card"))),
				g.If(s.repeats > 0, ui.Hint(fmt.Sprintf("The statistics count %d, because the data lists some of these twice.", len(s.found)+s.repeats))),
				ui.Paged(s.app.Folds, string(s.link), "cards", s.found, "suggestions compact", item)))),
	}
}

func (s *cardList) filters() ui.Node {
	field := func(key, label string, more ...ui.Node) ui.Node {
		return ui.TextInput(key, s.link.Get(key), action.OnInput(s, typeFilter{key}), h.Aria("label", label), h.Placeholder(label), g.Group(more))
	}
	choice := func(label, key, value string) ui.Choice {
		return ui.Choice{Label: label, Click: action.OnClick(s, setFilter{key, value}), Chosen: s.link.Get(key) == value}
	}
	toggle := func(name string) action.Click { return action.OnClick(s, toggleWith{name}) }
	with := s.app.Set().Names(s.filter.With)
	low, high := s.rarities()
	return h.Section(h.Class("panel fields"), h.Aria("label", "Filters"),
		field("name", "Name"),
		h.Div(h.Class("inline range"), s.rarityChooser(lowestKey, "From", low), s.rarityChooser(highestKey, "Up to", high)),
		h.Div(h.Class("inline"), field("min-cost", "Lowest cost", ui.Numeric()), field("max-cost", "Highest cost", ui.Numeric())),
		ui.Error(s.unread),
		ui.Segmented("Awakening", choice("Any", "awakens", ""), choice("Can awaken", "awakens", "1"), choice("Cannot", "awakens", "0")),
		s.app.Folds.Fold("with", g.Text(strings.Join(append([]string{"Affiliations"}, with...), " · ")), func() ui.Node {
			return s.app.Legend().Toggles("Cards with", with, toggle)
		}),
		g.If(len(with) > 0 || s.filter.Exact,
			ui.Segmented("Match", choice("At least these", "exact", ""), choice("Exactly these", "exact", "1"))))
}

func (s *cardList) rarityChooser(key, label string, chosen int) ui.Node {
	var options g.Group
	for rarity := dataset.MinRarity; rarity <= dataset.MaxRarity; rarity++ {
		options = append(options, ui.Option(strconv.Itoa(rarity), label+" "+cardview.Stars(rarity), rarity == chosen))
	}
	return ui.Select(key, label+" rarity", action.OnInput(s, chooseRarity{key}), options)
}

func cardItem(app *builder.App, card dataset.Card) ui.Node {
	carried := g.Map(app.Set().SkillsOf(card.CardID), func(skill dataset.Skill) ui.Node { return h.Span(h.Class("carries"), g.Text(skill.Nickname)) })
	return h.Li(ui.Link(builder.CardLink(card.CardID), ui.TestID("card"),
		h.Span(cardview.Name(card.CardID), g.Text(" "), carried, app.Legend().Affiliations(card)),
		h.Small(g.Textf("cost %d", card.Cost), g.If(card.CanAwaken, g.Group{h.Br(), g.Text("can awaken")}))))
}
