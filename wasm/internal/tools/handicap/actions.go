package handicap

import (
	"bytes"
	"maps"
	"path"
	"strconv"
	"strings"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
)

type typeOption struct{ name string }

func (a typeOption) Do(s *state, text string) {
	s.edits()[a.name] = text
	s.Edited()
}

type chooseOption struct {
	name  string
	value int
}

func (a chooseOption) Do(s *state) { typeOption{a.name}.Do(s, strconv.Itoa(a.value)) }

type resetOptions struct{}

func (resetOptions) Do(s *state) { s.Record("Reset the options", s.discard(s.onSample())) }

// discardFor drops the edits when the options file changes, since they would hide what it says.
func (s *state) discardFor(input tools.Input) storage.Change {
	if input != optionsInput {
		return nil
	}
	const ofSample = false
	return s.discard(ofSample)
}

// discard returns nil if there are no such edits.
func (s *state) discard(ofSample bool) storage.Change {
	discarded := maps.Clone(s.Form.edits(ofSample))
	if len(discarded) == 0 {
		return nil
	}
	clear(s.Form.edits(ofSample))
	s.Edited()
	return page.Undoer{Undo: func() {
		// What was typed since stays.
		maps.Copy(discarded, s.Form.edits(ofSample))
		maps.Copy(s.Form.edits(ofSample), discarded)
		s.Edited()
	}}
}

type setPhase struct{ phase handicap.Phase }

func (a setPhase) Do(s *state) {
	s.Form.Phase = a.phase
	s.Edited()
}

type downloadGame struct{}

func (downloadGame) Do(s *state) {
	if !s.canApply() {
		return
	}
	var content bytes.Buffer
	if _, err := s.loaded.game.Apply(&content, s.options, s.Form.Phase); err != nil {
		s.Fail(err)
		return
	}
	name := s.loaded.gameName
	s.Download(strings.TrimSuffix(name, path.Ext(name))+"-handicap.zip", content.Bytes())
}

type downloadReport struct{}

func (downloadReport) Do(s *state) {
	if !s.canApply() {
		return
	}
	report, err := s.loaded.game.AppliedReport(s.options, s.Form.Phase)
	if err != nil {
		s.Fail(err)
		return
	}
	tools.DownloadJSON(s.Site, "handicap.json", report)
}

type downloadOptions struct{}

func (downloadOptions) Do(s *state) {
	if len(s.badEdits) == 0 {
		s.Download("pqboost.cfg", []byte(s.options.String()))
	}
}

type downloadSample struct{}

func (downloadSample) Do(s *state) {
	zipped, err := sample()
	if err != nil {
		s.Fail(err)
		return
	}
	s.Download(zipped.Name, zipped.Content)
}
