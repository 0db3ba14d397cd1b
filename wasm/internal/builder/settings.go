package builder

import (
	"cmp"
	"net/url"
	"slices"

	"supportdeck/solver"
	"supportdeck/wasm/internal/web/route"
)

// A Setting is the key of one that the site remembers. It changes only by the
// player's own action, so a link shows its settings without overwriting theirs.
type Setting string

// The settings.
const (
	Cap        Setting = "max-cost"
	Mine       Setting = "collection"
	Priorities Setting = "want"
	PlayerSide Setting = "side"
	Prices     Setting = "prices"
	// Goal is the link of the plan that the player works towards.
	Goal Setting = "goal"
)

// personal lists the settings that each screen starts with.
var personal = map[route.Route][]Setting{
	BestPath:   {Priorities, PlayerSide, Cap, Mine},
	SearchPath: {PlayerSide, Cap, Mine},
	AtlasPath:  {PlayerSide, Cap, Mine},
	PlanPath:   {Prices},
}

// Personal returns a screen's link with the player's own settings, and no others.
func (a *App) Personal(path route.Route) route.Route {
	link := path
	if path == PlanPath {
		link = cmp.Or(a.Goal(), path.With(string(PlayerSide), a.setting(PlayerSide)).With(string(Cap), a.setting(Cap)).With(string(Mine), "1"))
	}
	for _, setting := range personal[path] {
		link = link.With(string(setting), a.setting(setting))
	}
	return link
}

// Goal returns the link of the plan that the player works towards, without its prices, or "".
func (a *App) Goal() route.Route {
	if goal := route.Route(a.setting(Goal)); goal.Path() == PlanPath {
		return goal
	}
	return ""
}

// ForgetLinks has each screen with settings start from the player's own again.
func (a *App) ForgetLinks() {
	for path := range personal {
		delete(a.last, path)
	}
	a.lastDraft.Save(a.last)
}

// setting leaves out priorities and a side that do not fit the set in use. They stay stored for their own.
func (a *App) setting(key Setting) string {
	value := a.Settings.Get(string(key))
	if _, err := solver.ParseQuery(a.Set(), url.Values{string(key): {value}}); err != nil {
		return ""
	}
	return value
}

// Player returns the query of the player's own priorities, side and cap.
func (a *App) Player() solver.Query {
	values, _ := a.Personal(BestPath).Values()
	q, _ := solver.ParseQuery(a.Set(), values)
	return q
}

// Remember keeps a setting, or drops it for "". The other screens take it up too.
func (a *App) Remember(key Setting, value string) {
	a.Settings.Set(string(key), value)
	for path, last := range a.last {
		if slices.Contains(personal[path], key) && path != a.Route().Path() {
			a.last[path] = last.Set(string(key), value)
		}
	}
	a.lastDraft.Save(a.last)
}
