// Package handicappage is the page of the VGA Planets handicap tool: its state and its view.
//
// It has no worker. A game is at most 999 ships, so the plot can follow the slider.
package handicappage

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/platform"
)

// Binary is the name of the page's binary.
const Binary = "handicap"

const (
	gameInput, optionsInput = "game", "options"
	sampleName              = "invented-game.zip"
)

var inputs = []companion.Input{
	{Key: gameInput, Label: "Game zip", Accept: ".zip"},
	{Key: optionsInput, Label: "Options file (optional)", Accept: ".cfg,.txt", Optional: true},
}

const (
	// setOption takes an option's name, and chooseOption "NAME=VALUE".
	setOption       platform.ActionName = "set-option"
	chooseOption    platform.ActionName = "choose-option"
	resetOptions    platform.ActionName = "reset-options"
	setPhase        platform.ActionName = "set-phase"
	downloadGame    platform.ActionName = "download-game"
	downloadReport  platform.ActionName = "download-report"
	downloadOptions platform.ActionName = "download-options"
	downloadSample  platform.ActionName = "download-sample"
)

var handlers = platform.Handlers[*App]{
	setOption:       (*App).setOption,
	chooseOption:    (*App).chooseOption,
	resetOptions:    (*App).resetOptions,
	setPhase:        (*App).setPhase,
	downloadGame:    (*App).downloadGame,
	downloadReport:  (*App).downloadReport,
	downloadOptions: (*App).downloadOptions,
	downloadSample:  (*App).downloadSample,
}

// An App is the whole state of the page.
type App struct {
	platform.Site
	host   platform.Host
	inputs companion.Inputs
	phase  handicap.Phase
	// edits are the options that the user has changed, as typed. They outlast a
	// change of game, because a host brings one back for each phase.
	edits map[string]string

	// game is nil until there is a sound zip, and loadErr says what is wrong with it or with fileOptions.
	game        *handicap.Archive
	gameName    string
	fileOptions handicap.Options
	loadErr     error

	// options are fileOptions with the good edits, and badEdits has the others.
	options  handicap.Options
	badEdits map[string]error
	report   *handicap.Report
	rateErr  error
}

// New returns the state of a first visit, which shows the sample.
func New(host platform.Host) *App {
	a := &App{Site: platform.NewSite(host), host: host, inputs: companion.Inputs{}, edits: map[string]string{}}
	a.load()
	return a
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if a.inputs.Do(&a.Site, action) {
		if action.Arg == optionsInput {
			clear(a.edits)
		}
		a.load()
	}
	platform.Dispatch(a, &a.Site, action, handlers)
}

func sample() (platform.File, error) {
	var content bytes.Buffer
	err := handicap.WriteSample(&content)
	return platform.File{Name: sampleName, Content: content.Bytes()}, err
}

func (a *App) load() {
	a.game, a.fileOptions = nil, handicap.DefaultOptions()
	a.loadErr = errors.Join(a.loadGame(), a.loadOptions())
	a.rate()
}

func (a *App) loadGame() (err error) {
	var zipped platform.File
	switch {
	case len(a.inputs) == 0:
		zipped, err = sample()
		if err != nil {
			return err
		}
	case a.inputs[gameInput] == nil:
		return nil
	default:
		zipped = a.inputs[gameInput][0]
	}
	a.gameName = zipped.Name
	a.game, err = handicap.OpenArchive(zipped.Content)
	if err != nil {
		return fmt.Errorf("%s: %w", zipped.Name, err)
	}
	return nil
}

func (a *App) loadOptions() (err error) {
	options := a.fileOptions
	if files := a.inputs[optionsInput]; files != nil {
		options, err = handicap.ParseOptions(files[0].Name, files[0].Content)
	} else if a.game != nil {
		options, err = a.game.Options()
	}
	if err == nil {
		a.fileOptions = options
	}
	return err
}

func (a *App) rate() {
	a.options, a.badEdits, a.report, a.rateErr = a.fileOptions, map[string]error{}, nil, nil
	for name, text := range a.edits {
		if err := a.options.Set(name, text); err != nil {
			a.badEdits[name] = err
		}
	}
	if a.game == nil || a.loadErr != nil {
		return
	}
	report, err := a.game.Report(a.options, a.phase)
	a.rateErr = err
	if err == nil {
		a.report = &report
	}
}

// optionText returns what an option's field shows.
func (a *App) optionText(name string) string {
	if text, edited := a.edits[name]; edited {
		return text
	}
	return a.options.Get(name)
}

func (a *App) badNames() []string { return slices.Sorted(maps.Keys(a.badEdits)) }

func (a *App) canApply() bool { return a.report != nil && len(a.badEdits) == 0 }

func (a *App) setOption(action platform.Action) error {
	a.edits[action.Arg] = action.Value
	a.rate()
	return nil
}

func (a *App) chooseOption(action platform.Action) error {
	name, value, _ := strings.Cut(action.Arg, "=")
	return a.setOption(platform.Action{Arg: name, Value: value})
}

func (a *App) resetOptions(platform.Action) error {
	clear(a.edits)
	a.rate()
	return nil
}

func (a *App) setPhase(action platform.Action) error {
	phase, err := strconv.Atoi(action.Arg)
	a.phase = handicap.Phase(phase)
	a.rate()
	return err
}

func (a *App) downloadGame(platform.Action) error {
	if !a.canApply() {
		return nil
	}
	var content bytes.Buffer
	_, err := a.game.Apply(&content, a.options, a.phase)
	if err == nil {
		a.host.Download(strings.TrimSuffix(a.gameName, path.Ext(a.gameName))+"-handicap.zip", content.Bytes())
	}
	return err
}

func (a *App) downloadReport(platform.Action) error {
	if !a.canApply() {
		return nil
	}
	report, err := a.game.Apply(io.Discard, a.options, a.phase)
	if err != nil {
		return err
	}
	return companion.DownloadJSON(a.host, "handicap.json", report)
}

func (a *App) downloadOptions(platform.Action) error {
	if len(a.badEdits) == 0 {
		a.host.Download("pqboost.cfg", []byte(a.options.String()))
	}
	return nil
}

func (a *App) downloadSample(platform.Action) error {
	zipped, err := sample()
	if err == nil {
		a.host.Download(zipped.Name, zipped.Content)
	}
	return err
}
