package library

import (
	"net/url"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

// The actions of the statistics screen.
const (
	// DownloadStats takes a file's path, or [protocol.AllStatistics].
	DownloadStats platform.ActionName = "download-stats"
	CancelStats   platform.ActionName = "cancel-stats"
	RetryStats    platform.ActionName = "retry-stats"
)

var statsHandlers = platform.Handlers[*App]{
	DownloadStats: func(a *App, action platform.Action) error {
		a.Stats.files.Enqueue(protocol.StatsRequest{Set: a.Ref, With: a.Stats.With, Download: action.Arg})
		return nil
	},
	CancelStats: func(a *App, _ platform.Action) error {
		a.Stats.figures.Stop()
		a.Stats.files.Stop()
		return nil
	},
	RetryStats: func(a *App, _ platform.Action) error {
		a.Stats.figures.Retry()
		a.Stats.files.Retry()
		return nil
	},
}

// Stats is the state of the statistics screen.
type Stats struct {
	With []dataset.Affiliation
	// Reply is for the set in use. Until Counting ends, its With may be for an earlier choice.
	Reply             *protocol.StatsReply
	Counting, Writing jobs.Status

	set            *dataset.Set
	figures, files *jobs.Runner[protocol.StatsRequest, protocol.StatsReply]
}

func (a *App) initStats() {
	s := &a.Stats
	s.figures = jobs.NewRunner[protocol.StatsRequest, protocol.StatsReply](a.host, protocol.LibraryBinary, &s.Counting)
	s.files = jobs.NewRunner[protocol.StatsRequest, protocol.StatsReply](a.host, protocol.LibraryBinary, &s.Writing)
}

func (a *App) openStats(values url.Values) (err error) {
	s := &a.Stats
	s.With, err = a.Set.FindAffiliations(values["with"]...)
	if s.set != a.Set {
		s.set, s.Reply = a.Set, nil
	}
	s.figures.Run(protocol.StatsRequest{Set: a.Ref, With: s.With}, func(reply protocol.StatsReply) { s.Reply = &reply })
	return err
}
