// Package handicap is the page of the VGA Planets handicap tool.
//
// It has no worker. A game is at most 999 ships, so the plot can follow the slider.
package handicap

import (
	"bytes"
	"errors"
	"fmt"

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
	Blank:       func() form { return form{Edits: map[string]string{}} },
	FormVersion: 1,
}

type form struct {
	Phase handicap.Phase `json:"phase"`
	// Edits are the options that the user has changed, by name and as typed. They
	// outlast a change of game, because a host brings one back for each phase.
	Edits map[string]string `json:"edits"`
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

func (s *state) update() {
	files := s.Files.Set()
	s.loaded, s.loadErr = s.memo.Get(files.Key(), func() (loaded, error) { return load(files) })

	s.options, s.badEdits = s.loaded.options, map[string]error{}
	for name, text := range s.Form.Edits {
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
	options, optionsErr := readOptions(files, game)
	if optionsErr != nil {
		options = handicap.DefaultOptions()
	}
	return loaded{game, name, options}, errors.Join(gameErr, optionsErr)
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
	return game, zipped.Name, nil
}

func readOptions(files tools.Set, game *handicap.Archive) (handicap.Options, error) {
	if file, given := files.First(optionsInput); given {
		return handicap.ParseOptions(file.Name, file.Content)
	}
	if game != nil {
		return game.Options()
	}
	return handicap.DefaultOptions(), nil
}

func sample() (tools.File, error) {
	var content bytes.Buffer
	err := handicap.WriteSample(&content)
	return tools.File{Name: sampleName, Content: content.Bytes()}, err
}
