// Package sets is the library's screen on which card sets are chosen, named,
// imported and exported.
package sets

import (
	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// A Screen is the state of "Card data".
type Screen struct {
	app       *builder.App
	importer  *importer
	downloads *jobs.Downloads[files.SetExport]
	renaming  ui.Renaming
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	s := &Screen{app: app, importer: newImporter(app), downloads: jobs.NewDownloads(app, files.Binary, files.WriteSet, app.Fail)}
	s.renaming.Rename = s.rename
	return s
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

func (a useSet) Do(s *Screen) {
	s.app.RecordSets("Switched to "+a.title, func() storage.Change { return s.app.Sets.Use(a.set) })
}

type startEmpty struct{}

func (startEmpty) Do(s *Screen) {
	s.app.Sets.Refresh()
	name := s.app.Sets.FreeName("My set")
	// An empty set has nothing that could fail to read back.
	empty, _ := new(dataset.Set).Files()
	s.app.RecordSets("Started "+name, func() storage.Change { return s.app.Sets.Add(name, data.Source{}, empty) })
	s.app.ScrollTo("first-steps")
}

type deleteSet struct{ name string }

func (a deleteSet) Do(s *Screen) {
	s.app.Confirm("Delete the card set “"+a.name+"”?", "Delete", func() {
		s.app.RecordSets("Deleted "+a.name, func() storage.Change { return s.app.Sets.Remove(a.name) })
	})
}

func (s *Screen) rename(from, to string) error {
	change, err := s.app.Sets.Rename(from, to)
	s.app.Record("Renamed "+from+" to "+to, change)
	return err
}

type export struct{ format files.SetFormat }

func (a export) Do(s *Screen) {
	s.downloads.Add(files.SetExport{Set: s.app.Sets.Ref, Name: s.app.Sets.Current.Title, Format: a.format})
}
