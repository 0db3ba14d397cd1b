// Package query is the part that the solver's screens share: the query in the
// URL, and the controls that edit it.
package query

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/web/route"
)

// LimitKey is the setting that cuts a list short.
const LimitKey = "limit"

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
func (d Dialect) Parse(set *dataset.Set, from route.Route) (Link, error) {
	values, damage := from.Values()
	link := Link{Path: from.Path(), Own: map[string]string{}}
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
	link.Query, err = solver.ParseQuery(set, ofQuery)
	// A tap on a level or a pin overrides an avoided skill, as it does the player's side.
	link.Query.Avoid = slices.DeleteFunc(link.Query.Avoid, func(skill string) bool { return link.Query.AsksFor(set, skill) })
	return link, errors.Join(damage, err, errors.Join(errs...))
}

func (d Dialect) takes(queryKey string) bool {
	return slices.Contains(solver.SettingKeys(), queryKey) && !slices.Contains(d.Without, queryKey)
}

func (d Dialect) read(link *Link, key, text string) error {
	switch {
	case key == "collection":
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

// Route returns the link as the URL holds it.
func (l Link) Route() route.Route {
	if !l.IsPreview() {
		l = l.withoutPreview()
	}
	to := l.Path
	for _, setting := range l.Query.Settings() {
		to = to.With(setting.Key, setting.Value)
	}
	if l.Mine {
		to = to.With("collection", "1").With(stampKey, l.stamp)
	}
	for _, key := range slices.Sorted(maps.Keys(l.Own)) {
		to = to.With(key, l.Own[key])
	}
	return to
}

// With returns the link of another query, with the other settings kept. A limit
// and a preview are not: they were chosen for this query, and would mislead in the next.
func (l Link) With(q solver.Query) Link {
	l.Query = q
	return l.withoutPreview().WithOwn(LimitKey, "")
}

// PlanLink returns the way from the player's cards to a query's levels.
func PlanLink(q solver.Query) route.Route {
	q.Wants, q.MinMatches, q.Ignore = nil, 0, nil
	return Link{Path: builder.PlanPath, Mine: true}.With(q).Route()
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
