// Package builder is the deck builder's page: it holds what the screens share,
// and routes each link to its screen. Each screen has a folder here.
package builder

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// A Screen is what one path of the URL shows.
type Screen interface {
	// Open brings the screen in line with a link and with what is saved. It is also
	// called after every change of either. An error means that the link names nothing to show.
	Open(page.Visit) error
	// View returns the screen, and its title as [page.View] has it.
	View() (title string, view ui.Node)
}

// An Entry is a screen's line in the list of pages.
type Entry struct {
	Path route.Route
	// A tab, and a section within it, lead to their first screen. Section is "" in a tab that has none.
	Tab     Tab
	Section string
	// Start, if set, is the link that its tab leads to at first.
	Start route.Route
	New   func(*App) Screen
	// NeedsSkills is set if the screen has nothing to show for a set without any.
	NeedsSkills bool
	// ShowsProfile is set if the profile is all that the screen needs for an answer.
	ShowsProfile bool
}

// A Tab is a group of screens.
type Tab struct {
	Label string
	Icon  ui.Icon
}

// An App is the state that the screens share.
type App struct {
	*page.Site
	cards.Tables
	// Solver runs what the player waits for, and Adviser what may come later.
	Solver, Adviser *jobs.Runner

	legend  *cardview.Legend
	profile profileCache
	// linksSet is the set whose names the links have, and linksRenames are its renames.
	linksSet     *dataset.Set
	linksRenames cards.Renames

	entries []Entry
	files   []page.File
	current Entry
	marks   marks
	// screens and last are by path. A screen is made when it is first opened.
	screens   map[route.Route]Screen
	last      map[route.Route]route.Route
	lastDraft *storage.Draft[map[route.Route]route.Route]
}

// Starter returns the page with those screens. Fallback is the card set of a first visit.
func Starter(entries []Entry, files []page.File, fallback data.Source) page.Starter {
	return func(site *page.Site) (page.Program, error) {
		sets, err := cards.OpenSets(site.Storage(), fallback)
		if err != nil {
			return nil, err
		}
		a := &App{
			Site: site,
			Tables: cards.Tables{
				Sets:       sets,
				Collection: cards.OpenCollection(site.Storage(), sets.Set),
				Decks:      cards.OpenDecks(site.Storage()),
				Settings:   cards.OpenSettings(site.Storage()),
				Removed:    cards.OpenRemoved(site.Storage()),
			},
			linksSet: sets.Set, linksRenames: sets.Current.Renames,
			legend:  cardview.NewLegend(sets.Set),
			Solver:  jobs.NewRunner(site, worker.Binary),
			Adviser: jobs.NewRunner(site, worker.Binary),
			entries: entries, files: files, marks: newMarks(site),
			screens:   map[route.Route]Screen{},
			last:      map[route.Route]route.Route{},
			lastDraft: storage.NewDraft[map[route.Route]route.Route](site, "links", 1),
		}
		kept, _ := a.lastDraft.Load()
		for _, entry := range entries {
			if entry.Start != "" {
				a.last[entry.Path] = entry.Start.With(PersonalMark, anyTab)
			}
			a.remember(entry, kept[entry.Path])
		}
		for _, kept := range a.tables() {
			site.Guard(kept.AtRisk)
		}
		return a, nil
	}
}

// Set returns the card set in use.
func (a *App) Set() *dataset.Set { return a.Sets.Set }

// Legend returns that of the set in use.
func (a *App) Legend() *cardview.Legend {
	if !a.legend.IsOf(a.Set()) {
		a.legend = cardview.NewLegend(a.Set())
	}
	return a.legend
}

// Last returns the link that a screen's tab leads back to.
func (a *App) Last(path route.Route) route.Route { return cmp.Or(a.last[path], path) }

// WhileOn returns a callback that does nothing once another screen is open. A late reply
// must not start work that takes a worker from that screen.
func (a *App) WhileOn(path route.Route, call func()) func() {
	return func() {
		if a.current.Path == path {
			call()
		}
	}
}

// Keeps reports whether a screen's last link would outlast a reload.
func (a *App) Keeps(path route.Route) bool { return a.current.Path == path || !a.lastDraft.AtRisk() }

// Open implements [page.Program]. It overwrites nothing that lasts, whatever the link holds.
func (a *App) Open(visit page.Visit) {
	a.arrive(visit)
	if visit.Cause == page.Refreshed {
		a.refresh()
	}
	visit.Route = a.Route()
	at := slices.IndexFunc(a.entries, func(entry Entry) bool { return entry.Path == visit.Path() })
	if at < 0 {
		a.fallBack(a.entries[0], fmt.Errorf("this link leads to no screen: %q", visit.Path()))
		return
	}
	entry := a.entries[at]
	if err := a.open(entry, visit); err != nil {
		// Undo, or another tab, may have taken away what was shown. That is no error.
		if visit.Cause == page.Refreshed {
			err = nil
		}
		a.fallBack(a.first(entry.Tab, entry.Section), err)
	}
}

func (a *App) refresh() {
	a.Sets.Sync()
	a.Collection.Sync(a.Set())
	a.Decks.Refresh()
	a.Settings.Refresh()
	a.Removed.Refresh()
	if a.linksSet != a.Set() {
		a.renameInLinks()
	}
	if len(a.Sets.Rows)+len(a.Collection.Rows)+len(a.Decks.Rows) > 0 {
		a.KeepStorage()
	}
}

// renameInLinks has this tab's links follow the set in use, whichever tab has changed it.
func (a *App) renameInLinks() {
	names := cards.Translation{From: cards.NewNaming(a.linksSet, a.linksRenames), To: a.Sets.Naming()}
	a.linksSet, a.linksRenames = a.Set(), a.Sets.Current.Renames
	for path, link := range a.last {
		a.last[path] = names.Link(link)
	}
	a.lastDraft.Save(a.last)
	a.Correct(names.Link(a.Route()))
}

// fallBack shows a screen that needs no settings, in place of a link that names nothing.
func (a *App) fallBack(entry Entry, why error) {
	a.Correct(entry.Path)
	a.Fail(errors.Join(why, a.open(entry, page.Visit{Route: entry.Path})))
}

func (a *App) open(entry Entry, visit page.Visit) error {
	if a.screens[entry.Path] == nil {
		a.screens[entry.Path] = entry.New(a)
	}
	if err := a.screens[entry.Path].Open(visit); err != nil {
		return err
	}
	a.current = entry
	// The screen may have corrected the link.
	if a.remember(entry, a.Route()) {
		a.lastDraft.Save(a.last)
	}
	return nil
}

// remember keeps a screen's link for its tab. A tab that shows the profile never leads back to other settings.
func (a *App) remember(entry Entry, link route.Route) (changed bool) {
	if link == "" || link == a.last[entry.Path] || entry.ShowsProfile && !a.IsPersonal(link) {
		return false
	}
	a.last[entry.Path] = link
	return true
}

// first returns the first screen of a tab's section, or of the whole tab for "".
func (a *App) first(tab Tab, section string) Entry {
	return a.entries[slices.IndexFunc(a.entries, func(entry Entry) bool {
		return entry.Tab == tab && (section == "" || entry.Section == section)
	})]
}
