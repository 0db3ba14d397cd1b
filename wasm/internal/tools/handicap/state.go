// Package handicap is the page of the VGA Planets handicap tool.
//
// It has no worker. A game is at most 999 ships, so the plot can follow the slider.
package handicap

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/page"
)

// Binary is the name of the page's binary.
const Binary = "handicap"

const sampleName = "invented-game.zip"

var (
	gameInput    = tools.Input{Key: "game", Label: "Game zip", Accept: ".zip"}
	optionsInput = tools.Input{Key: "options", Label: "Options file (optional)", Accept: ".cfg,.txt", Optional: true}
)

var spec = tools.Spec[form]{
	Binary:      Binary,
	Inputs:      []tools.Input{gameInput, optionsInput},
	Blank:       func() form { return form{Edits: edits{}, SampleEdits: edits{}} },
	FormVersion: 1,
}

// edits are the options that the user has changed, by name and as typed.
type edits map[string]string

type form struct {
	Phase handicap.Phase `json:"phase"`
	// Edits outlast a change of zip, because a host brings one back for each phase.
	Edits edits `json:"edits"`
	// SampleEdits hold for the sample alone. An older form lacks them.
	SampleEdits edits `json:"sampleEdits"`
}

func (f form) edits(ofSample bool) edits {
	if ofSample {
		return f.SampleEdits
	}
	return f.Edits
}

// Valid implements [tools.Form].
func (f form) Valid() bool {
	return f.Edits != nil && f.Phase >= handicap.NoPhase && f.Phase <= handicap.AfterHost
}

type state struct {
	*tools.Tool[form]

	// loaded is what the files hold, and loadErr says what is wrong with them.
	loaded  loaded
	loadErr error
	memo    tools.Memo[string, loaded]

	// options are the loaded ones with the good edits, and badEdits has the others.
	options  handicap.Options
	badEdits map[string]error
	report   *handicap.Report
	rateErr  error
}

type loaded struct {
	// game is nil until there is a sound zip.
	game     *handicap.Archive
	gameName string
	options  handicap.Options
	// sources are the files with options that could be read, to compare with.
	sources []source
}

type source struct {
	name    string
	options handicap.Options
}

// Page returns what starts the page. Pages are all of the site's.
func Page(pages []page.File) page.Starter {
	return func(site *page.Site) (page.Program, error) {
		s := &state{}
		s.Tool = tools.New(site, pages, spec, s.update)
		s.Files.Discard = s.discardFor
		return s, nil
	}
}

func (s *state) onSample() bool { return len(s.Files.Set()) == 0 }

// edits returns those for the files at hand.
func (s *state) edits() edits { return s.Form.edits(s.onSample()) }

// migrateEdits gives the edits of an older form to the files that they were last shown with.
func (s *state) migrateEdits() {
	if s.Form.SampleEdits != nil {
		return
	}
	old := s.Form.Edits
	s.Form.Edits, s.Form.SampleEdits = edits{}, edits{}
	maps.Copy(s.edits(), old)
	// Stored so, they cannot pass to other files on the next visit.
	s.Edited()
}

func (s *state) update() {
	s.migrateEdits()
	files := s.Files.Set()
	s.loaded, s.loadErr = s.memo.Get(context.Background(), files.Key(), func() (loaded, error) { return load(files) })

	s.options, s.badEdits = s.loaded.options, map[string]error{}
	for name, text := range s.edits() {
		if err := s.options.Set(name, text); err != nil {
			s.badEdits[name] = err
		}
	}

	s.report, s.rateErr = nil, nil
	if s.loaded.game == nil || s.loadErr != nil {
		return
	}
	report, err := s.loaded.game.Report(s.options, s.Form.Phase)
	if err != nil {
		s.rateErr = err
		return
	}
	s.report = &report
}

func (s *state) canApply() bool { return s.report != nil && len(s.badEdits) == 0 }

// load returns as much as is sound, even with an error.
func load(files tools.Set) (loaded, error) {
	game, name, gameErr := openGame(files)
	l := loaded{game: game, gameName: name, options: handicap.DefaultOptions()}
	// The last source decides, so an options file can stand in for a broken pqboost.cfg.
	var optionsErr error
	add := func(name string, options handicap.Options, err error) {
		optionsErr = err
		if err == nil {
			l.options = options
			l.sources = append(l.sources, source{name, options})
		}
	}
	if game != nil {
		options, err := game.Options()
		add("the game's own options", options, err)
	}
	if file, given := files.First(optionsInput); given {
		options, err := handicap.ParseOptions(file.Name, file.Content)
		add(file.Name, options, err)
	}
	return l, errors.Join(gameErr, optionsErr)
}

// openGame returns no game and no error if only the options have been given.
func openGame(files tools.Set) (game *handicap.Archive, name string, err error) {
	zipped, given := files.First(gameInput)
	switch {
	case len(files) == 0:
		zipped, err = sample()
		if err != nil {
			return nil, "", err
		}
	case !given:
		return nil, "", nil
	}
	game, err = handicap.OpenArchive(zipped.Content)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", zipped.Name, err)
	}
	game.SaveOptions = true
	return game, zipped.Name, nil
}

func sample() (tools.File, error) {
	var content bytes.Buffer
	err := handicap.WriteSample(&content)
	return tools.File{Name: sampleName, Content: content.Bytes()}, err
}
