// Package state is the deck builder's page without its looks: what it knows,
// and what each action does to that. Views read an [App] and change nothing.
package state

import (
	"fmt"

	"supportdeck/data"
	"supportdeck/solver"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/sets"
)

// A Screen is named by its path in the URL.
type Screen string

// The screens.
const (
	SearchScreen     Screen = "/solve"
	WorkbenchScreen  Screen = "/deck"
	CollectionScreen Screen = "/collection"
)

// An App is the whole state of the page.
type App struct {
	platform.Site
	*sets.Shelf
	Screen Screen

	Search     Search
	Workbench  Workbench
	Collection Collection
	Import     Import

	host platform.Host
}

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host, fallback data.Source) (*App, error) {
	shelf, err := sets.Open(host, fallback)
	if err != nil {
		return nil, err
	}
	a := &App{Site: platform.NewSite(host), Shelf: shelf, Screen: SearchScreen, host: host}
	a.initSearch()
	a.initWorkbench()
	a.initCollection()
	a.initImport()
	return a, nil
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if saved.Do(a.host, &a.Site, action, a.Table, a.Collection.Table, a.Workbench.Saved) {
		a.tablesChanged()
	}
	platform.Dispatch(a, &a.Site, action, appHandlers, searchHandlers, workbenchHandlers, collectionHandlers, importHandlers)
}

var appHandlers = platform.Handlers[*App]{platform.Navigated: (*App).navigate}

// navigate opens a URL. It saves nothing, whatever the URL holds.
func (a *App) navigate(action platform.Action) error {
	path, values, damage := platform.ParseFragment(action.Value)
	a.Broken = nil
	a.Screen = Screen(path)
	switch a.Screen {
	case SearchScreen, "":
		a.Screen = SearchScreen
		a.openSearch(values, damage)
		return nil
	case WorkbenchScreen:
		return a.openWorkbench(values, damage)
	case CollectionScreen:
		a.findCards()
		return damage
	}
	a.Screen = SearchScreen
	a.openSearch(nil, nil)
	return fmt.Errorf("this link leads to no screen: %q", path)
}

// tablesChanged follows what was saved, here or in another tab.
func (a *App) tablesChanged() {
	if !a.Sync() {
		a.collectionChanged()
		return
	}
	// Nothing worked out for the old card set holds for the new one.
	s := &a.Search
	s.Answer, s.Advice, s.Outdated = nil, protocol.Advice{}, protocol.Advice{}
	a.Collection.encoded, a.Workbench.Found = "", nil
	a.openSearch(s.values(), nil)
	a.collectionChanged()
	a.findCards()
	_, values, _ := platform.ParseFragment(deckFragment(a.Workbench.Deck()))
	a.Broken = a.openWorkbench(values, nil)
}

// fragment returns the URL fragment of a screen, without its "#".
func fragment(screen Screen, settings []solver.Setting) string {
	route := platform.Route{Path: string(screen)}
	for _, setting := range settings {
		route = route.With(setting.Key, setting.Value)
	}
	return route.Fragment()
}

// Unsaved reports whether closing the page would lose an edit.
func (a *App) Unsaved() bool { return a.Collection.Table.AtRisk() || a.Workbench.Saved.AtRisk() }
