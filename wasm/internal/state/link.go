package state

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
)

// A Link is all that the search screen's URL holds.
type Link struct {
	Query solver.Query
	// Mine searches the player's collection, which is not in the URL.
	Mine bool
	// Order is "" for decks grouped by their carriers, and files in classic order.
	Order  solver.Order
	Limit  int
	Naming resultfile.Naming
}

// NewLink returns the link of a query, with every other setting at its default.
func NewLink(q solver.Query) Link {
	return Link{Query: q, Limit: resultfile.NoLimit, Naming: resultfile.Short}
}

// parseLink reads all that it can, and names the rest in its error.
func parseLink(set *dataset.Set, values url.Values) (Link, error) {
	known := maps.Clone(values)
	maps.DeleteFunc(known, func(key string, _ []string) bool { return !isSearchSetting(key) })
	q, err := solver.ParseQuery(set, known)
	link, errs := NewLink(q), []error{err}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !isSearchSetting(key) {
			if err := link.parse(key, values.Get(key)); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", key, err))
			}
		}
	}
	return link, errors.Join(errs...)
}

// isSearchSetting leaves out the settings of the best deck, which no control here could undo.
func isSearchSetting(key string) bool {
	return slices.Contains(solver.SettingKeys(), key) && key != "want" && key != "no-awakening"
}

func (l *Link) parse(key, text string) (err error) {
	parsed := *l
	switch key {
	case "collection":
		parsed.Mine, err = strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%q is neither 1 nor 0", text)
		}
	case "limit":
		parsed.Limit, err = strconv.Atoi(text)
		if err != nil || parsed.Limit < 0 {
			return fmt.Errorf("%q is not a whole number", text)
		}
	case "order":
		parsed.Order, err = solver.ParseOrder(text)
	case "names":
		parsed.Naming, err = resultfile.ParseNaming(text)
	default:
		err = errors.New("there is no such setting")
	}
	if err == nil {
		*l = parsed
	}
	return err
}

func (l Link) settings() []solver.Setting {
	settings := l.Query.Settings()
	add := func(differs bool, key, value string) {
		if differs {
			settings = append(settings, solver.Setting{Key: key, Value: value})
		}
	}
	add(l.Mine, "collection", "1")
	add(l.Order != "", "order", string(l.Order))
	add(l.Limit != resultfile.NoLimit, "limit", strconv.Itoa(l.Limit))
	add(l.Naming != resultfile.Short, "names", string(l.Naming))
	return settings
}

func (l Link) values() url.Values {
	values := url.Values{}
	for _, setting := range l.settings() {
		values.Add(setting.Key, setting.Value)
	}
	return values
}

// Href returns the link for an anchor.
func (l Link) Href() string { return "#" + fragment(SearchScreen, l.settings()) }

// With returns the link of another query, with the other settings kept.
func (l Link) With(q solver.Query) Link {
	l.Query = q
	return l
}
