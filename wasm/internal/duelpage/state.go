package duelpage

import (
	"fmt"
	"strconv"
	"strings"

	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
)

const cardsInput, deckAInput, deckBInput, positionInput = "cards", "a", "b", "position"

var inputs = []companion.Input{
	{Key: cardsInput, Label: "Card files", Accept: ".json", Multiple: true},
	{Key: deckAInput, Label: "Deck A", Accept: ".txt,.csv,.tsv"},
	{Key: deckBInput, Label: "Deck B", Accept: ".txt,.csv,.tsv"},
	{Key: positionInput, Label: "Position (optional)", Accept: ".json", Optional: true},
}

// The labels of the number fields, which are also their keys.
const gamesField, seedField, replayField = "Games", "Seed", "Replay game"

const (
	// setPlayerA and setPlayerB take a player, and setNumber a field's label.
	setPlayerA   platform.ActionName = "set-player-a"
	setPlayerB   platform.ActionName = "set-player-b"
	setNumber    platform.ActionName = "set-number"
	download     platform.ActionName = "download"
	savePosition platform.ActionName = "save-position"
	cancel       platform.ActionName = "cancel"
	retry        platform.ActionName = "retry"
)

var handlers = platform.Handlers[*App]{
	platform.Navigated: (*App).start,
	setPlayerA:         (*App).setPlayer,
	setPlayerB:         (*App).setPlayer,
	setNumber:          (*App).setNumber,
	download:           (*App).download,
	savePosition:       (*App).savePosition,
	cancel:             (*App).cancel,
	retry:              (*App).retry,
}

// An App is the whole state of the page.
type App struct {
	platform.Site
	host    platform.Host
	request request
	// typed holds the number fields as typed, and typo what is wrong with one.
	typed map[string]string
	typo  error

	checks []duel.Check
	result *duel.Result
	advice []opinion

	// Advice has its own worker, so that it never waits for a long match.
	playing, advising         jobs.Status
	matchRunner, adviceRunner *jobs.Runner[request, reply]
}

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host) *App {
	a := &App{
		Site: platform.NewSite(host), host: host,
		request: request{Inputs: companion.Inputs{}, Players: [2]duel.Player{duel.Greedy, duel.Greedy}},
		typed:   map[string]string{gamesField: "1000", seedField: "1", replayField: "0"},
	}
	a.matchRunner = jobs.NewRunner[request, reply](host, Binary, &a.playing)
	a.adviceRunner = jobs.NewRunner[request, reply](host, Binary, &a.advising)
	return a
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if a.request.Inputs.Do(&a.Site, action) {
		a.load()
	}
	platform.Dispatch(a, &a.Site, action, handlers)
}

func (a *App) start(platform.Action) error {
	if a.request.Edition == 0 {
		a.load()
	}
	return nil
}

func (a *App) load() {
	a.request.Edition++
	a.checks = nil
	a.play()
}

func (a *App) hasPosition() bool {
	return len(a.request.Inputs) == 0 || a.request.Inputs[positionInput] != nil
}

// play drops the answers, and asks for new ones if the form is complete.
func (a *App) play() {
	a.result, a.advice = nil, nil
	a.matchRunner.Cancel()
	a.adviceRunner.Cancel()
	a.typo = a.readNumbers()
	if a.typo != nil || a.request.Inputs.Missing(inputs) != nil {
		return
	}
	a.matchRunner.Run(a.request, func(r reply) {
		if r.Result != nil {
			a.result = r.Result
			return
		}
		a.checks = r.Checks
		if allLegal(a.checks) && a.hasPosition() {
			question := a.request
			question.Advise = true
			a.adviceRunner.Run(question, func(r reply) { a.advice = r.Advice })
		}
	})
}

func (a *App) readNumbers() (err error) {
	read := func(field string) int {
		number, bad := strconv.Atoi(strings.TrimSpace(a.typed[field]))
		if bad != nil {
			err = fmt.Errorf("%s must be a whole number, in digits only", field)
		}
		return number
	}
	a.request.Games, a.request.Seed, a.request.Replay = read(gamesField), read(seedField), read(replayField)
	return err
}

func (a *App) setPlayer(action platform.Action) error {
	side := 0
	if action.Name == setPlayerB {
		side = 1
	}
	a.request.Players[side] = duel.Player(action.Arg)
	a.play()
	return nil
}

func (a *App) setNumber(action platform.Action) error {
	if a.typed[action.Arg] != action.Value {
		a.typed[action.Arg] = action.Value
		a.play()
	}
	return nil
}

func (a *App) download(platform.Action) error {
	if a.result == nil {
		return nil
	}
	return companion.DownloadJSON(a.host, "duel.json", a.result)
}

func (a *App) savePosition(platform.Action) error {
	_, _, _, position := duel.Sample()
	a.host.Download(position.Name, []byte(position.Text))
	return nil
}

func (a *App) cancel(action platform.Action) error {
	a.runner(action).Stop()
	return nil
}

func (a *App) retry(action platform.Action) error {
	a.runner(action).Retry()
	return nil
}

// runner returns the advice's if the action's argument is the position.
func (a *App) runner(action platform.Action) *jobs.Runner[request, reply] {
	if action.Arg == positionInput {
		return a.adviceRunner
	}
	return a.matchRunner
}
