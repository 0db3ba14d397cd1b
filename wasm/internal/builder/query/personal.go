package query

import (
	"slices"
	"strings"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
)

// An origin says whose settings a link shows.
type origin int

const (
	// personal links show the player's profile, and their controls change it.
	personal origin = iota
	// tried links are the player's own with something changed for now, as a fix is.
	tried
	// foreign links come from anywhere else.
	foreign
)

func originOf(app *builder.App, link route.Route) origin {
	switch {
	case app.IsPersonal(link):
		return personal
	case link.Get(builder.TriedMark) == app.TabID():
		return tried
	}
	return foreign
}

// Personal returns a screen's link with the player's profile, and nothing else.
func Personal(app *builder.App, path route.Route) Link {
	link := Link{Path: path, Query: app.Profile().Query, app: app}
	if !builder.InProfile(path, cards.WantKey) {
		link.Query.Wants = nil
	}
	if !builder.InProfile(path, cards.MustKey) {
		link.Query.Skills = nil
	}
	values := cards.ValuesOf(builder.InProfileOf(path, app.Profile().Settings))
	link.Mine = values.Has(cards.MineKey)
	return link.WithOwn(cards.PricesKey, values.Get(cards.PricesKey))
}

// PersonalWith is [Personal] with another query, and with or without "Only my cards".
func PersonalWith(app *builder.App, path route.Route, q solver.Query, mine bool) Link {
	link := Personal(app, path)
	link.Query, link.Mine = q, mine
	return link
}

// Goal returns the link of the player's goal. It has no levels if there is none that fits the set.
func Goal(app *builder.App) Link {
	link, err := Dialect{Check: func(string, string) error { return nil }}.Parse(app, builder.PlanPath)
	if err != nil {
		link.Query.Skills = nil
	}
	return link
}

// local returns the link without the settings that are the profile's.
func (l Link) local() route.Route { return local(l.Path, l.settings()) }

func local(path route.Route, settings []solver.Setting) route.Route {
	return route.New(path, cards.ValuesOf(cards.Except(settings, builder.InProfileOf(path, settings))))
}

// noGoal is the plan of a player who has no goal.
const noGoal = builder.PlanPath + "?" + cards.MineKey + "=1"

// bareLocal returns the [Link.local] that a link without any key stands for.
func bareLocal(app *builder.App, path route.Route) route.Route {
	goal := app.Profile().Goal
	switch {
	case path == builder.NextPath:
		return path.With(cards.MineKey, "1")
	case path != builder.PlanPath:
		return path
	case goal.Path() != path:
		return noGoal
	}
	return goal
}

// differences returns the keys of the profile's settings that the link, which has these, has otherwise.
func (l Link) differences(settings []solver.Setting) []string {
	return changedKeys(builder.InProfileOf(l.Path, l.app.Profile().Settings), builder.InProfileOf(l.Path, settings))
}

func changedKeys(before, after []solver.Setting) []string {
	var keys []string
	for _, setting := range slices.Concat(cards.Except(after, before), cards.Except(before, after)) {
		if !slices.Contains(keys, setting.Key) {
			keys = append(keys, setting.Key)
		}
	}
	return keys
}

// settingWords has what players call each setting of the profile.
var settingWords = map[string]string{
	cards.CapKey: "cap", cards.MineKey: "choice of cards", cards.WantKey: "priorities", cards.SideKey: "side", cards.MustKey: "musts",
	cards.AvoidKey: "avoided skills", cards.LackKey: "left-out cards", cards.PricesKey: "prices", cards.GoalKey: "goal",
}

func inWords(keys []string) string {
	var words []string
	for _, key := range keys {
		words = append(words, settingWords[key])
	}
	return strings.Join(words, ", ")
}

// IsGoal reports whether the screen shows the player's goal, which its controls then change.
func (e *Editor) IsGoal() bool {
	return e.Path == builder.PlanPath && e.origin == personal && e.app.Route().Get(builder.PersonalMark) == ""
}

// AsGoal returns the setting that makes a link the player's goal.
func (l Link) AsGoal() solver.Setting {
	return solver.Setting{Key: cards.GoalKey, Value: string(l.local())}
}

// Go is the one path by which a control changes the screen's settings. Those of a personal
// link are stored, as a step of Undo. Those of any other stay in the link.
func (e *Editor) Go(link Link) {
	change, keys := e.store(link)
	e.app.RecordQuietly("Changed your "+inWords(keys), change)
	e.show(link)
}

func (e *Editor) store(link Link) (change storage.Change, keys []string) {
	if e.origin != personal {
		return nil, nil
	}
	before, after := builder.InProfileOf(e.Path, e.settings()), builder.InProfileOf(e.Path, link.settings())
	if e.IsGoal() && link.local() != bareLocal(e.app, e.Path) {
		before = append(before, solver.Setting{Key: cards.GoalKey})
		if link.local() != noGoal {
			after = append(after, link.AsGoal())
		}
	}
	keys = changedKeys(before, after)
	if keys == nil {
		return nil, nil
	}
	return e.app.Settings.Change(before, after), keys
}

// show makes no step of the Back button for a change of the profile alone, which Back could not take back.
func (e *Editor) show(link Link) {
	if e.origin == personal && e.Unread == nil && link.local() == e.local() {
		e.app.Go(e.app.Route())
	} else {
		e.app.Go(link.Route())
	}
}

// asPersonal returns the link with the player's profile in place of its own settings.
func (e *Editor) asPersonal() route.Route {
	link, _ := e.dialect.Parse(e.app, e.local().With(builder.PersonalMark, e.app.TabID()))
	return link.Route()
}

// useSettings makes a link's settings the player's own.
type useSettings struct{}

func (useSettings) Do(e *Editor) {
	e.app.Settings.Refresh()
	before := builder.InProfileOf(e.Path, e.app.Profile().Settings)
	if e.origin == foreign {
		// Someone else's link says nothing of the cards that this player lacks.
		before = slices.DeleteFunc(before, func(setting solver.Setting) bool { return setting.Key == cards.LackKey })
	}
	change := e.app.Settings.Change(before, builder.InProfileOf(e.Path, e.settings()))
	e.app.Go(e.asPersonal())
	e.app.Record("Made these settings yours", change)
}
