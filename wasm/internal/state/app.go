// Package state is the deck builder's page without its looks: what it knows,
// and what each action does to that. Views read an [App] and change nothing.
package state

import (
	"fmt"
	"net/url"
	"strings"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

// A Screen is named by its path in the URL.
type Screen string

// The screens.
const (
	SearchScreen     Screen = "/solve"
	WorkbenchScreen  Screen = "/deck"
	CollectionScreen Screen = "/collection"
)

// ToggleFold opens or closes the fold that its argument names.
const ToggleFold platform.ActionName = "toggle-fold"

// An App is the whole state of the page.
type App struct {
	platform.Site
	Source data.Source
	Set    *dataset.Set
	Screen Screen
	// Folds says which folds are open.
	Folds map[string]bool

	Search     Search
	Workbench  Workbench
	Collection Collection
	Import     Import

	host platform.Host
}

// A handler does an action. Its error is shown to the user.
type handler func(*App, platform.Action) error

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host, source data.Source) (*App, error) {
	set, err := source.Load()
	if err != nil {
		return nil, err
	}
	a := &App{Source: source, Set: set, Screen: SearchScreen, Folds: map[string]bool{}, host: host}
	a.initSearch()
	a.initWorkbench()
	a.initCollection()
	a.initImport()
	return a, nil
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(a.host, action)
	for _, handlers := range []map[platform.ActionName]handler{appHandlers, bookHandlers, searchHandlers, workbenchHandlers, collectionHandlers, importHandlers} {
		if handle, known := handlers[action.Name]; known {
			if err := handle(a, action); err != nil {
				a.Broken = err
			}
		}
	}
}

var appHandlers = map[platform.ActionName]handler{
	platform.Navigated: (*App).navigate,
	ToggleFold:         (*App).toggleFold,
}

func (a *App) toggleFold(action platform.Action) error {
	a.Folds[action.Arg] = !a.Folds[action.Arg]
	return nil
}

// navigate opens a URL. It saves nothing, whatever the URL holds.
func (a *App) navigate(action platform.Action) error {
	path, settings, _ := strings.Cut(action.Value, "?")
	values, damage := url.ParseQuery(settings)
	if damage != nil {
		damage = fmt.Errorf("this link is damaged: %w", damage)
	}
	a.Broken = nil
	switch a.Screen = Screen(strings.TrimSuffix(path, "/")); a.Screen {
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

func (a *App) setRef() protocol.SetRef { return protocol.SetRef{ID: a.Source.ID} }

// readable undoes the escapes that a fragment does not need.
var readable = strings.NewReplacer("%3A", ":", "%2C", ",", "%40", "@", "%2A", "*", "+", "%20")

// fragment returns the URL fragment of a screen, without its "#".
func fragment(screen Screen, settings []solver.Setting) string {
	pairs := make([]string, len(settings))
	for i, setting := range settings {
		pairs[i] = setting.Key + "=" + readable.Replace(url.QueryEscape(setting.Value))
	}
	return strings.TrimSuffix(string(screen)+"?"+strings.Join(pairs, "&"), "?")
}
