// Package query is the part that the solver's screens share: the query in the
// URL, and the controls that edit it.
package query

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/route"
)

// LimitKey is the setting that cuts a list short.
const LimitKey = "limit"

// NameKey is the setting with the name under which a screen's decks are saved.
const NameKey = "name"

// ErrNoSuchSetting is what a [Dialect] returns for a key that is not its own.
var ErrNoSuchSetting = errors.New("there is no such setting")

// A Link is all that the URL of one of the solver's screens holds.
type Link struct {
	Path  route.Route
	Query solver.Query
	// Mine searches the player's collection, which is not in the URL.
	Mine bool
	// Own has the settings that only this screen knows.
	Own map[string]string

	// stamp is that of the collection that a preview is of, or "".
	stamp string

	app    *builder.App
	origin origin
	// set is the name of the card set that a foreign link was made with, or "".
	set string
}

// A Dialect says how one screen's links differ from the others'.
type Dialect struct {
	// Without are the query's settings that the screen has no control for.
	Without []string
	// Check says whether a setting of the screen's own is sound. If it is nil, the screen has none.
	Check func(key, text string) error
}

// Choosing is the Without of the screens on which the solver chooses the levels.
var Choosing = []string{"min-matches", "ignore"}

// Unweighted is the Without of the screens that score no deck.
var Unweighted = []string{"want", "preset"}

// Parse reads all that it can of a link, and names the rest in its error.
func (d Dialect) Parse(app *builder.App, from route.Route) (Link, error) {
	link := Link{Path: from.Path(), Own: map[string]string{}, app: app, origin: originOf(app, from), set: from.Get(builder.SetKey)}
	values, damage := from.Values()
	if link.origin == personal {
		if len(values) == 0 {
			values, _ = bareLocal(app, link.Path).Values()
		}
		maps.DeleteFunc(values, func(key string, _ []string) bool { return builder.InProfile(link.Path, key) })
		maps.Copy(values, cards.ValuesOf(builder.InProfileOf(link.Path, app.Profile().Settings)))
	}
	ofQuery := url.Values{}
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if d.takes(key) {
			ofQuery[key] = values[key]
		} else if err := d.read(&link, key, values.Get(key)); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", key, err))
		}
	}
	var err error
	link.Query, err = solver.ParseQuery(app.Set(), ofQuery)
	return link, errors.Join(damage, app.BlameSet(from, err), errors.Join(errs...))
}

func (d Dialect) takes(queryKey string) bool {
	return slices.Contains(solver.SettingKeys(), queryKey) && !slices.Contains(d.Without, queryKey)
}

func (d Dialect) read(link *Link, key, text string) error {
	switch {
	case key == builder.SetKey || key == builder.PersonalMark || key == builder.TriedMark:
		return nil
	case key == cards.MineKey:
		mine, err := ParseFlag(text)
		link.Mine = mine
		return err
	case key == stampKey:
		link.stamp = text
		return nil
	case d.Check == nil:
		return ErrNoSuchSetting
	}
	if err := d.Check(key, text); err != nil {
		return err
	}
	link.Own[key] = text
	return nil
}

// settings returns all that the link says, without defaults.
func (l Link) settings() []solver.Setting {
	if !l.IsPreview() {
		l = l.withoutPreview()
	}
	settings := l.Query.Settings()
	add := func(key, value string) {
		if value != "" {
			settings = append(settings, solver.Setting{Key: key, Value: value})
		}
	}
	if l.Mine {
		add(cards.MineKey, "1")
		add(stampKey, l.stamp)
	}
	for _, key := range slices.Sorted(maps.Keys(l.Own)) {
		add(key, l.Own[key])
	}
	return settings
}

func (l Link) written() route.Route { return write(l.Path, l.settings()) }

func write(to route.Route, settings []solver.Setting) route.Route {
	for _, setting := range settings {
		to = to.With(setting.Key, setting.Value)
	}
	return to
}

// Route returns the link as the URL holds it. A personal link that has left the profile
// becomes a tried one, so that following a link never changes the profile.
func (l Link) Route() route.Route {
	settings := l.settings()
	written := write(l.Path, settings)
	if l.origin == foreign {
		// Without any key it would show the profile.
		if written == l.Path {
			l.set = cmp.Or(l.set, l.app.SetName())
		}
		return written.With(builder.SetKey, l.set)
	}
	if !l.app.Sets.UsesFallback() {
		written = written.With(builder.SetKey, l.app.SetName())
	}
	switch {
	case l.origin == tried || l.differences(settings) != nil:
		return written.With(builder.TriedMark, l.app.TabID())
	case local(l.Path, settings) == bareLocal(l.app, l.Path):
		return l.Path
	}
	return written.With(builder.PersonalMark, l.app.TabID())
}

// Whole returns the link for someone else. It also states the defaults that
// another player, set or release may have otherwise.
func (l Link) Whole() route.Route {
	set, whole := l.app.Set(), l.written()
	state := func(key, value string) {
		if whole.Get(key) == "" {
			whole = whole.With(key, value)
		}
	}
	if builder.InProfile(l.Path, cards.WantKey) {
		state(cards.WantKey, Priorities(set, l.Query).Get(cards.WantKey))
	}
	if len(set.Notes.Sides) > 0 {
		state(cards.SideKey, dataset.NoSide)
	}
	if builder.InProfile(l.Path, cards.PricesKey) {
		state(cards.PricesKey, solver.DefaultPrices().String())
	}
	state("size", strconv.Itoa(l.Query.Size))
	state(cards.MineKey, "0")
	return whole
}

// Priorities returns the link of a query's weights, side and avoided skills. It states the weights even if they are the default.
func Priorities(set *dataset.Set, q solver.Query) route.Route {
	chosen := solver.NewQuery()
	chosen.Wants, chosen.Side, chosen.Avoid = q.Wants, q.Side, q.Avoid
	if len(q.Wants) == 0 {
		chosen.Wants = set.Presets()[0].Wants
	}
	return Link{Path: builder.BestPath, Query: chosen}.written()
}

// With returns the link of another query, with the other settings kept. A limit
// and a preview are not: they were chosen for this query, and would mislead in the next.
// A pinned card is still taken as obtained, since no deck would fit without it.
func (l Link) With(q solver.Query) Link {
	l.Query = q
	l.Query.Evolve = nil
	l.Query.Obtain = slices.DeleteFunc(slices.Clone(q.Obtain), func(card solver.Placement) bool { return !slices.Contains(q.Pins, card) })
	return l.WithOwn(LimitKey, "")
}

// InForce returns the link's query without what it overrides: a level or a pin
// overrides an avoided skill, as it does the player's side, and a pin a card that they lack.
func (l Link) InForce() solver.Query {
	q := l.Query
	q.Avoid = slices.DeleteFunc(slices.Clone(q.Avoid), func(skill string) bool { return q.AsksFor(l.app.Set(), skill) })
	q.Exclude = slices.DeleteFunc(slices.Clone(q.Exclude), func(card dataset.CardID) bool {
		return slices.ContainsFunc(q.Pins, func(pin solver.Placement) bool { return pin.Card == card })
	})
	return q
}

// Search returns that as a worker takes it.
func (l Link) Search() worker.Search {
	search := worker.Search{Set: l.app.Sets.Ref, Query: l.InForce()}
	if l.Mine {
		search.Mine = l.app.Collection.Encoded
	}
	return search
}

// Prices returns the link's, or else the default ones.
func (l Link) Prices() solver.Prices {
	prices, err := solver.ParsePrices(l.Own[cards.PricesKey])
	if err != nil {
		return solver.DefaultPrices()
	}
	return prices
}

// Limit returns the link's limit, or the fallback if it has none.
func (l Link) Limit(fallback int) int {
	limit, err := strconv.Atoi(l.Own[LimitKey])
	if err != nil {
		return fallback
	}
	return limit
}

// ParseFlag reads a setting that is on or off.
func ParseFlag(text string) (on bool, err error) {
	on, err = strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%q is neither 1 nor 0", text)
	}
	return on, nil
}

// CheckLimit is a [Dialect]'s Check for a limit of at least so much.
func CheckLimit(text string, least int) error {
	if limit, err := strconv.Atoi(text); err != nil || limit < least {
		return fmt.Errorf("%q is not a whole number from %d up", text, least)
	}
	return nil
}

// WithOwn returns the link with one of the screen's own settings changed, or dropped for "".
func (l Link) WithOwn(key, text string) Link {
	own := map[string]string{}
	maps.Copy(own, l.Own)
	own[key] = text
	l.Own = own
	return l
}
