// Package lineup is the page of the racing lineup tool.
package lineup

import (
	"cmp"
	"slices"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// Binary is the name of the page's binary.
const Binary = "lineup"

var (
	carsInput      = tools.Input{Key: "cars", Label: "Cars", Accept: ".csv,.tsv,.txt"}
	challengeInput = tools.Input{Key: "challenge", Label: "Challenge", Accept: ".csv,.tsv,.txt"}
	tracksInput    = tools.Input{Key: "tracks", Label: "Tracks (optional)", Accept: ".csv,.tsv,.txt", Optional: true}
	garageInput    = tools.Input{Key: "garage", Label: "Garage (optional)", Accept: ".csv,.tsv,.txt", Optional: true}
)

var spec = tools.Spec[form]{
	Binary:      Binary,
	Inputs:      []tools.Input{carsInput, challengeInput, tracksInput, garageInput},
	Blank:       blankForm,
	FormVersion: 1,
}

type state struct {
	*tools.Tool[form]

	challenge *jobs.Question[tools.Request[struct{}], challenge]
	// challengeKey is that of the files of which the challenge was asked.
	challengeKey string
	// rounds are the challenge's, with the user's edits.
	rounds []round

	hands  *roundResults[lineup.Hands]
	counts *roundResults[lineup.Counts]
}

// Page returns what starts the page. Pages are all of the site's.
func Page(pages []page.File) page.Starter {
	return func(site *page.Site) (page.Program, error) {
		s := &state{}
		s.Tool = tools.New(site, pages, spec, s.update)
		s.Files.Discard = s.discardFor
		// The worker that has read the cars goes on to find the hands. The counts have
		// their own, so that hands never wait for them.
		runner := jobs.NewRunner(s.Files.Runtime(), Binary)
		s.challenge = jobs.NewQuestion(runner, readTask)
		s.challenge.OnReply = s.solve
		s.hands = newRoundResults(runner, handsTask)
		s.counts = newRoundResults(jobs.NewRunner(s.Files.Runtime(), Binary), countTask)
		return s, nil
	}
}

func (s *state) update() {
	files := s.Files.Set().Of(carsInput, challengeInput)
	switch {
	case !s.Files.Ready():
		s.challenge.Drop()
	// To ask again for a challenge that is known would take the runner from the hands.
	case s.challenge.Answer == nil || files.Key() != s.challengeKey:
		s.challengeKey = files.Key()
		s.challenge.Ask(tools.Request[struct{}]{Files: files})
	}
	s.solve()
}

// solve asks for all that is not known of the rounds, the shown one first.
func (s *state) solve() {
	s.rounds = nil
	if s.challenge.Answer != nil {
		for _, listed := range s.challenge.Answer.Rounds {
			s.rounds = append(s.rounds, s.Form.edited(listed))
		}
	}
	var sound []lineup.Round
	shown := s.shownIndex()
	for _, round := range slices.Concat(s.rounds[shown:], s.rounds[:shown]) {
		if round.err() == nil {
			sound = append(sound, round.Round)
		}
	}
	s.hands.ask(s.Files.Set(), s.Form.Filter, sound)
	s.counts.ask(s.Files.Set(), s.Form.Filter, sound)
}

func (s *state) index(name string) int {
	return slices.IndexFunc(s.rounds, func(r round) bool { return r.Name == name })
}

// shownIndex is that of the first round, if the challenge lacks the chosen one.
func (s *state) shownIndex() int { return max(0, s.index(s.Form.Shown)) }

// fault says what keeps a round from being solved, or is "".
func (s *state) fault(r round) string {
	if err := r.err(); err != nil {
		return err.Error()
	}
	faults := s.hands.of(r.Name).Faults
	return cmp.Or(faults[:]...)
}

// leftOut lists the rounds that have a fault.
func (s *state) leftOut() []lineup.RoundFault {
	var faults []lineup.RoundFault
	for _, round := range s.rounds {
		if fault := s.fault(round); fault != "" {
			faults = append(faults, lineup.RoundFault{Round: round.Name, Fault: fault})
		}
	}
	return faults
}

// report returns the answers to all sound rounds, once they are known.
func (s *state) report() (report lineup.Report, complete bool) {
	report.LeftOut = s.leftOut()
	for _, round := range s.rounds {
		hands, counts := s.hands.of(round.Name).Result, s.counts.of(round.Name).Result
		if hands != nil && counts != nil {
			report.Rounds = append(report.Rounds, lineup.Answer{Round: round.Name, Counts: *counts, Hands: *hands})
		}
	}
	return report, len(report.Rounds) > 0 && len(report.Rounds)+len(report.LeftOut) == len(s.rounds)
}
