// Package duel is the page of the Weiß Schwarz tool.
package duel

import (
	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// Binary is the name of the page's binary.
const Binary = "duel"

var (
	cardsInput    = tools.Input{Key: "cards", Label: "Card files", Accept: ".json,.gz", Multiple: true, Adds: true}
	deckAInput    = tools.Input{Key: "a", Label: "Deck A", Accept: ".txt,.csv,.tsv"}
	deckBInput    = tools.Input{Key: "b", Label: "Deck B", Accept: ".txt,.csv,.tsv"}
	positionInput = tools.Input{Key: "position", Label: "Position (optional)", Accept: ".json", Optional: true}
)

var spec = tools.Spec[form]{
	Binary:      Binary,
	Inputs:      []tools.Input{cardsInput, deckAInput, deckBInput, positionInput},
	Blank:       blankForm,
	FormVersion: 1,
}

type state struct {
	*tools.Tool[form]
	// Each question has its own worker, so that none waits for a long match.
	checks *jobs.Question[tools.Request[struct{}], checks]
	match  *jobs.Question[tools.Request[matchSettings], duel.Result]
	advice *jobs.Question[tools.Request[adviceSettings], []opinion]
}

// Page returns what starts the page. Pages are all of the site's.
func Page(pages []page.File) page.Starter {
	return func(site *page.Site) (page.Program, error) {
		s := &state{}
		s.Tool = tools.New(site, pages, spec, s.update)
		runtime := s.Files.Runtime()
		s.checks = jobs.NewQuestion(jobs.NewBriefRunner(runtime, Binary), checkTask)
		s.checks.OnReply = s.update
		s.match = jobs.NewQuestion(jobs.NewRunner(runtime, Binary), matchTask)
		s.advice = jobs.NewQuestion(jobs.NewRunner(runtime, Binary), adviceTask)
		return s, nil
	}
}

// deckFiles returns all that the checks and the match need.
func deckFiles(files tools.Set) tools.Set { return files.Of(cardsInput, deckAInput, deckBInput) }

func (s *state) update() {
	files := s.Files.Set()
	if s.Files.Ready() {
		s.checks.Ask(tools.Request[struct{}]{Files: deckFiles(files)})
	} else {
		s.checks.Drop()
	}

	settings, faults := s.Form.read()
	if s.decksAreLegal() && len(faults) == 0 {
		s.match.Ask(tools.Request[matchSettings]{Files: deckFiles(files), Settings: settings})
	} else {
		s.match.Drop()
	}
	if s.decksAreLegal() && s.hasPosition() && faults[seedField] == nil {
		s.advice.Ask(tools.Request[adviceSettings]{Files: files, Settings: adviceSettings{Seed: settings.Seed}})
	} else {
		s.advice.Drop()
	}
}

func (s *state) decksAreLegal() bool {
	return s.checks.Answer != nil && s.checks.Answer.A.Legal && s.checks.Answer.B.Legal
}

func (s *state) showsSample() bool { return len(s.Files.Set()) == 0 }

func (s *state) hasPosition() bool {
	_, given := s.Files.Set().First(positionInput)
	return given || s.showsSample()
}
