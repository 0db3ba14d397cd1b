// Package stats is the library's screen that counts the cards of the set in use.
package stats

import (
	"errors"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// A Screen is the state of the statistics.
type Screen struct {
	app  *builder.App
	link route.Route
	// with are the link's affiliations, and unread says what of it could not be read.
	with   []dataset.Affiliation
	unread error

	set       *dataset.Set
	counts    *jobs.Question[worker.StatsRequest, worker.Stats]
	downloads *jobs.Downloads[files.StatsExport]
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	return &Screen{
		app:       app,
		counts:    jobs.NewQuestion(app.Solver, worker.CountCards),
		downloads: jobs.NewDownloads(app, files.Binary, files.WriteStats, app.Fail),
	}
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	values, damage := visit.Values()
	with, err := s.app.Set().FindAffiliations(values["with"]...)
	s.link, s.with, s.unread = visit.Route, with, errors.Join(damage, err)
	s.counts.Ask(worker.StatsRequest{Set: s.app.Sets.Ref, With: with})
	if s.set != s.app.Set() {
		s.set, s.counts.Outdated = s.app.Set(), nil
	}
	return nil
}

type toggleWith struct{ affiliation string }

func (a toggleWith) Do(s *Screen) {
	s.app.Go(s.link.Set("with", cardview.Toggled(s.set.NamesOf(s.with), a.affiliation)...))
}

// download takes a file's path, or [files.AllStatistics].
type download struct{ path string }

func (a download) Do(s *Screen) {
	s.downloads.Add(files.StatsExport{Set: s.app.Sets.Ref, With: s.with, Path: a.path})
}
