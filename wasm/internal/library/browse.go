package library

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/platform"
)

// The actions of the card list. The first two serve the statistics too.
const (
	// SetFilter takes "key=value", as in the URL, and adds a field's own value.
	SetFilter platform.ActionName = "set-filter"
	// ToggleWith takes an affiliation's name.
	ToggleWith platform.ActionName = "toggle-with"
	MoreCards  platform.ActionName = "more-cards"
	RandomCard platform.ActionName = "random-card"
)

var browseHandlers = platform.Handlers[*App]{
	SetFilter:  (*App).editFilter,
	ToggleWith: (*App).editFilter,
	MoreCards:  (*App).moreCards,
	RandomCard: (*App).randomCard,
}

const cardsPerPage = 60

// Browse is the state of the card list.
type Browse struct {
	// Values are the URL's, which are also what the fields show.
	Values url.Values
	Filter dataset.Filter
	Found  []dataset.Card
	Shown  int
}

// CardsRoute returns the route of the cards with at least those affiliations.
func CardsRoute(with ...string) platform.Route {
	route := CardsScreen.Route("")
	for _, name := range with {
		route = route.With("with", name)
	}
	return route
}

func (a *App) openBrowse(values url.Values) error {
	with, err := a.Set.FindAffiliations(values["with"]...)
	errs := []error{err}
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
		Name: values.Get("name"), Rarity: orZero("rarity"), MinCost: orZero("min-cost"), MaxCost: number("max-cost"),
		With: dataset.AffiliationsOf(with...), Exact: orZero("exact") != 0,
	}
	if awakens := number("awakens"); awakens != nil {
		filter.Awakens = new(*awakens != 0)
	}
	a.Browse = Browse{Values: values, Filter: filter, Found: a.Set.Find(filter), Shown: cardsPerPage}
	return errors.Join(errs...)
}

func (a *App) editFilter(action platform.Action) error {
	_, values, _ := platform.ParseFragment(a.fragment)
	if action.Name == SetFilter {
		key, value, _ := strings.Cut(action.Arg, "=")
		values.Set(key, value+action.Value)
	} else {
		with, _ := a.Set.FindAffiliations(values["with"]...)
		values["with"] = toggled(a.Set.NamesOf(with), action.Arg)
	}
	route := a.Screen.Route("")
	for _, key := range slices.Sorted(maps.Keys(values)) {
		for _, value := range values[key] {
			route = route.With(key, value)
		}
	}
	a.host.SetFragment(route.Fragment(), false)
	return a.open(route.Fragment())
}

func toggled(names []string, name string) []string {
	if at := slices.Index(names, name); at >= 0 {
		return slices.Delete(names, at, at+1)
	}
	return append(names, name)
}

func (a *App) moreCards(platform.Action) error {
	a.Browse.Shown += cardsPerPage
	return nil
}

func (a *App) randomCard(platform.Action) error {
	if found := a.Browse.Found; len(found) > 0 {
		a.goTo(CardScreen.Route(found[rand.IntN(len(found))].String()))
	}
	return nil
}
