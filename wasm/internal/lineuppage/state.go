package lineuppage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
)

const carsInput, challengeInput, garageInput = "cars", "challenge", "garage"

var inputs = []companion.Input{
	{Key: carsInput, Label: "Cars", Accept: ".csv,.tsv,.txt"},
	{Key: challengeInput, Label: "Challenge", Accept: ".csv,.tsv,.txt"},
	{Key: garageInput, Label: "Garage (optional)", Accept: ".csv,.tsv,.txt", Optional: true},
}

const (
	// showRound takes a round's position, setFilter a filter's name, and editRound "FIELD RACE".
	showRound platform.ActionName = "show-round"
	setFilter platform.ActionName = "set-filter"
	editRound platform.ActionName = "edit-round"
	download  platform.ActionName = "download"
	cancel    platform.ActionName = "cancel"
	retry     platform.ActionName = "retry"
)

var handlers = platform.Handlers[*App]{
	platform.Navigated: (*App).start,
	showRound:          (*App).showRound,
	setFilter:          (*App).setFilter,
	editRound:          (*App).editRound,
	download:           (*App).download,
	cancel:             (*App).cancel,
	retry:              (*App).retry,
}

// An App is the whole state of the page.
type App struct {
	platform.Site
	host platform.Host
	// base holds what every request carries.
	base      request
	challenge challenge
	// hands and counts are by round name, for the rounds as they are now.
	hands  map[string]*lineup.Hands
	counts map[string]*lineup.Counts
	shown  int
	// limitText is the shown round's limit as typed.
	limitText string

	// The counts have their own worker, so that hands never wait for them.
	solving, counting         jobs.Status
	handsRunner, countsRunner *jobs.Runner[request, reply]
}

// New returns the state of a first visit. It starts no work until it is navigated.
func New(host platform.Host) *App {
	a := &App{Site: platform.NewSite(host), host: host, base: request{Inputs: companion.Inputs{}}}
	a.handsRunner = jobs.NewRunner[request, reply](host, Binary, &a.solving)
	a.countsRunner = jobs.NewRunner[request, reply](host, Binary, &a.counting)
	return a
}

// Do does an action.
func (a *App) Do(action platform.Action) {
	a.Site.Do(action)
	if a.base.Inputs.Do(&a.Site, action) {
		a.load()
	}
	platform.Dispatch(a, &a.Site, action, handlers)
}

func (a *App) start(platform.Action) error {
	if a.base.Edition == 0 {
		a.load()
	}
	return nil
}

func (a *App) forgetAnswers() {
	a.base.Edition++
	a.hands, a.counts = map[string]*lineup.Hands{}, map[string]*lineup.Counts{}
	a.handsRunner.Cancel()
	a.countsRunner.Cancel()
}

func (a *App) load() {
	a.forgetAnswers()
	a.challenge = challenge{}
	if a.base.Inputs.Missing(inputs) != nil {
		return
	}
	a.handsRunner.Run(a.base, func(r reply) {
		a.challenge = *r.Challenge
		a.show(0)
		a.solve()
	})
}

func (a *App) show(position int) {
	a.shown, a.limitText = position, strconv.Itoa(a.challenge.Rounds[position].MaxRQ)
}

// solve asks for all that is not known yet, the shown round first.
func (a *App) solve() {
	rounds := slices.Concat(a.challenge.Rounds[a.shown:], a.challenge.Rounds[:a.shown])
	hands, counts := a.base, a.base
	hands.Rounds = slices.DeleteFunc(slices.Clone(rounds), func(round lineup.Round) bool { return a.hands[round.Name] != nil })
	counts.Rounds, counts.Count = slices.DeleteFunc(rounds, func(round lineup.Round) bool { return a.counts[round.Name] != nil }), true
	if len(hands.Rounds) > 0 {
		a.handsRunner.Run(hands, func(r reply) { a.hands[r.Round] = r.Hands })
	}
	if len(counts.Rounds) > 0 {
		a.countsRunner.Run(counts, func(r reply) { a.counts[r.Round] = r.Counts })
	}
}

func (a *App) showRound(action platform.Action) error {
	position, err := strconv.Atoi(action.Arg + action.Value)
	if err == nil && position < len(a.challenge.Rounds) {
		a.show(position)
	}
	return err
}

func (a *App) setFilter(action platform.Action) error {
	var limit *int
	if number, err := strconv.Atoi(action.Value); err == nil {
		limit = &number
	}
	if action.Arg == "rarity" {
		a.base.MaxRarity = limit
	} else {
		a.base.MaxUpgrades = limit
	}
	if len(a.challenge.Rounds) == 0 {
		a.load()
	} else {
		a.forgetAnswers()
		a.solve()
	}
	return nil
}

func (a *App) editRound(action platform.Action) error {
	field, number, _ := strings.Cut(action.Arg, " ")
	race, err := strconv.Atoi(number)
	if err != nil || len(a.challenge.Rounds) == 0 {
		return err
	}
	round := &a.challenge.Rounds[a.shown]
	a.Broken = nil
	switch field {
	case "track":
		round.Races[race].Track = action.Value
	case "car":
		round.Races[race].Opponent.Car = action.Value
	case "state":
		round.Races[race].Opponent.State = action.Value
	default:
		a.limitText = action.Value
		limit, err := strconv.Atoi(strings.TrimSpace(action.Value))
		if err != nil {
			return fmt.Errorf("the RQ limit must be a whole number, so it is still %d", round.MaxRQ)
		}
		round.MaxRQ = limit
	}
	delete(a.hands, round.Name)
	delete(a.counts, round.Name)
	a.solve()
	return nil
}

func (a *App) complete() bool {
	rounds := len(a.challenge.Rounds)
	return rounds > 0 && len(a.hands) == rounds && len(a.counts) == rounds
}

func (a *App) download(platform.Action) error {
	if !a.complete() {
		return nil
	}
	var report lineup.Report
	for _, round := range a.challenge.Rounds {
		report.Rounds = append(report.Rounds, lineup.Answer{Round: round.Name, Counts: *a.counts[round.Name], Hands: *a.hands[round.Name]})
	}
	return companion.DownloadJSON(a.host, "lineup.json", report)
}

func (a *App) cancel(platform.Action) error {
	a.handsRunner.Stop()
	a.countsRunner.Stop()
	return nil
}

func (a *App) retry(platform.Action) error {
	if len(a.challenge.Rounds) == 0 {
		a.load()
	} else {
		a.solve()
	}
	return nil
}
