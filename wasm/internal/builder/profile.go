package builder

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/route"
)

// SetKey is a link's key for the [App.SetName] of the card set that it was made with.
const SetKey = "set"

// profileKeys has the settings that each of the solver's screens takes from the profile.
var profileKeys = map[route.Route][]string{
	BestPath:   {cards.CapKey, cards.SideKey, cards.AvoidKey, cards.LackKey, cards.MineKey, cards.MustKey, cards.WantKey},
	AtlasPath:  {cards.CapKey, cards.SideKey, cards.AvoidKey, cards.LackKey, cards.MineKey, cards.MustKey},
	SearchPath: {cards.CapKey, cards.SideKey, cards.AvoidKey, cards.LackKey, cards.MineKey},
	NextPath:   {cards.CapKey, cards.SideKey, cards.AvoidKey, cards.LackKey, cards.PricesKey, cards.MustKey, cards.WantKey},
	PlanPath:   {cards.CapKey, cards.SideKey, cards.AvoidKey, cards.LackKey, cards.PricesKey},
}

// InProfile reports whether a screen takes a setting from the player's profile.
func InProfile(path route.Route, key string) bool { return slices.Contains(profileKeys[path], key) }

// InProfileOf returns those of some settings that a screen takes from the profile.
func InProfileOf(path route.Route, settings []solver.Setting) []solver.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(setting solver.Setting) bool { return !InProfile(path, setting.Key) })
}

// A profileCache holds a profile, and what it was made of.
type profileCache struct {
	cards.Profile
	rows  []solver.Setting
	set   *dataset.Set
	stamp string
}

// Profile returns the player's settings for the set in use.
func (a *App) Profile() cards.Profile {
	if a.profile.set != a.Set() || !slices.Equal(a.profile.rows, a.Settings.Rows) {
		profile := a.Settings.Profile(a.Set())
		a.profile = profileCache{profile, a.Settings.Rows, a.Set(), fmt.Sprint(InProfileOf(PlanPath, profile.Settings), profile.Goal)}
	}
	return a.profile.Profile
}

// PlanStamp changes whenever a link to a plan may: with that part of the profile, or with the name of the set.
func (a *App) PlanStamp() string {
	a.Profile()
	return a.profile.stamp + a.SetName()
}

// IsPersonal reports whether a link shows the player's profile, and not settings of its own.
func (a *App) IsPersonal(link route.Route) bool {
	values, err := link.Values()
	return len(values) == 0 && err == nil || values.Get(PersonalMark) == a.TabID() || values.Get(PersonalMark) == anyTab
}

// SetName returns the ID of the set in use if it is built in, and else its title.
func (a *App) SetName() string { return a.Sets.Current.Name() }

// OtherSet returns the title of the set that a link was made with, or "" if it names none or the one in use.
func (a *App) OtherSet(link route.Route) string {
	name := link.Get(SetKey)
	if name == a.SetName() {
		return ""
	}
	return cards.TitleOf(name)
}

// BlameSet returns an error for a link's unknown names that says so if it was made with another
// set. The nearest names of this one would be of no help.
func (a *App) BlameSet(link route.Route, err error) error {
	if other := a.OtherSet(link); err != nil && other != "" {
		return fmt.Errorf("this link was made with the card set “%s”, and “%s” lacks some of what it names", other, a.Sets.Current.Title)
	}
	return err
}
