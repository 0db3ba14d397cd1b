// Package sets is the library's screen on which card sets are chosen, named,
// imported and exported.
package sets

import (
	"strings"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// A Screen is the state of "Card data".
type Screen struct {
	app       *builder.App
	importer  *importer
	downloads *jobs.Downloads[files.SetExport]
	renaming  renaming
}

// A renaming is a new name being typed for the set called from, or for none if that is "".
type renaming struct {
	from, to string
	err      error
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	return &Screen{app: app, importer: newImporter(app), downloads: jobs.NewDownloads(app, files.Binary, files.WriteSet, app.Fail)}
}

// Open implements [builder.Screen].
func (s *Screen) Open(page.Visit) error {
	s.importer.read()
	return nil
}

type useSet struct {
	set   cards.SetID
	title string
}

func (a useSet) Do(s *Screen) { s.app.Record("Switched to "+a.title, s.app.Sets.Use(a.set)) }

type startEmpty struct{}

func (startEmpty) Do(s *Screen) {
	s.app.Sets.Refresh()
	name := s.app.Sets.FreeName("My set")
	// An empty set has nothing that could fail to read back.
	empty, _ := new(dataset.Set).Files()
	s.app.Record("Started "+name, s.app.Sets.Add(name, data.Source{}, empty))
	s.app.ScrollTo("first-steps")
}

type deleteSet struct{ name string }

func (a deleteSet) Do(s *Screen) {
	s.app.Confirm("Delete the card set “"+a.name+"”?", "Delete", func() {
		s.app.Record("Deleted "+a.name, s.app.Sets.Remove(a.name))
	})
}

// startRenaming takes "" to stop.
type startRenaming struct{ name string }

func (a startRenaming) Do(s *Screen) { s.renaming = renaming{from: a.name, to: a.name} }

type typeNewName struct{}

func (typeNewName) Do(s *Screen, text string) { s.renaming.to, s.renaming.err = text, nil }

type rename struct{}

func (rename) Do(s *Screen) {
	from, to := s.renaming.from, strings.TrimSpace(s.renaming.to)
	change, err := s.app.Sets.Rename(from, to)
	if err != nil {
		s.renaming.err = err
		return
	}
	s.renaming = renaming{}
	s.app.Record("Renamed "+from+" to "+to, change)
}

type export struct{ format files.SetFormat }

func (a export) Do(s *Screen) {
	s.downloads.Add(files.SetExport{Set: s.app.Sets.Ref, Name: s.app.Sets.Current.Title, Format: a.format})
}
