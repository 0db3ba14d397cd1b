// Package library is the state of the page that browses, counts, imports and
// edits card sets. Views read an [App] and change nothing.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/sets"
)

// A Screen is named by its path in the URL.
type Screen string

// The screens. Those of one card, skill or affiliation take its name as "id",
// and a form without one adds a new thing.
const (
	CardsScreen           Screen = "/cards"
	CardScreen            Screen = "/card"
	SkillsScreen          Screen = "/skills"
	SkillScreen           Screen = "/skill"
	StatsScreen           Screen = "/stats"
	DataScreen            Screen = "/data"
	CardFormScreen        Screen = "/edit-card"
	SkillFormScreen       Screen = "/edit-skill"
	AffiliationFormScreen Screen = "/edit-affiliation"
)

// Route returns the route of a screen, about the thing with that id if there is one.
func (s Screen) Route(id string) platform.Route {
	return platform.Route{Path: string(s)}.With("id", id)
}

// An App is the whole state of the page.
type App struct {
	platform.Site
	*sets.Shelf
	Screen Screen
	// SearchHref leads back to this tab's last search.
	SearchHref string

	// Card and Skill are what their screens and forms are about.
	Card  dataset.Card
	Skill dataset.Skill

	Browse   Browse
	Stats    Stats
	Transfer Transfer
	Form     Form

	host     platform.Host
	fragment string
}

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host, fallback data.Source) (*App, error) {
	shelf, err := sets.Open(host, fallback)
	if err != nil {
		return nil, err
	}
	a := &App{Site: platform.NewSite(host), Shelf: shelf, Screen: CardsScreen, host: host}
	a.SearchHref = cmp.Or(host.Recall(sets.LastSearch), "#/solve")
	a.initStats()
	a.initTransfer()
	return a, a.openBrowse(nil)
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if saved.Do(a.host, &a.Site, action, a.Table) {
		a.shelfChanged()
	}
	platform.Dispatch(a, &a.Site, action, appHandlers, browseHandlers, statsHandlers, transferHandlers, formHandlers)
}

var appHandlers = platform.Handlers[*App]{
	platform.Navigated: func(a *App, action platform.Action) error { return a.open(action.Value) },
}

// shelfChanged opens the screen again on the set now in use. A form that is
// being filled in stays, for it names things and does not number them.
func (a *App) shelfChanged() {
	if a.Sync() && !a.onForm() && a.open(a.fragment) != nil {
		a.goTo(CardsScreen.Route(""))
	}
}

func (a *App) onForm() bool {
	return a.Screen == CardFormScreen || a.Screen == SkillFormScreen || a.Screen == AffiliationFormScreen
}

func (a *App) goTo(route platform.Route) {
	a.host.SetFragment(route.Fragment(), true)
	a.Broken = a.open(route.Fragment())
}

// open falls back on the list of cards if the link names nothing.
func (a *App) open(fragment string) error {
	path, values, damage := platform.ParseFragment(fragment)
	a.Screen, a.fragment, a.Broken = cmp.Or(Screen(path), CardsScreen), fragment, nil
	err := a.openScreen(values)
	if a.onForm() {
		a.Form.opened = a.subjectNow()
	}
	if err != nil && a.Screen != CardsScreen && a.Screen != StatsScreen {
		a.Screen = CardsScreen
		err = errors.Join(err, a.openBrowse(nil))
	}
	return errors.Join(damage, err)
}

func (a *App) openScreen(values url.Values) (err error) {
	switch id := values.Get("id"); a.Screen {
	case CardsScreen:
		return a.openBrowse(values)
	case StatsScreen:
		return a.openStats(values)
	case CardScreen:
		a.Card, err = a.Set.FindCard(id)
	case SkillScreen:
		a.Skill, err = a.Set.FindSkill(id)
	case CardFormScreen:
		return a.openCardForm(id)
	case SkillFormScreen:
		return a.openSkillForm(id)
	case AffiliationFormScreen:
		return a.openAffiliationForm(id)
	case SkillsScreen, DataScreen:
	default:
		return fmt.Errorf("this link leads to no screen: %q", a.Screen)
	}
	return err
}
