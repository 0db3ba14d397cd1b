// Package cardtext is the page of the Magic card text tool.
package cardtext

import (
	"errors"

	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// Binary is the name of the page's binary.
const Binary = "cardtext"

// pageSize is how many cards are shown at first, and how many more each time.
const pageSize = 24

var (
	cardsInput  = tools.Input{Key: "cards", Label: "Cards", Accept: ".json,.jsonl,.txt,.gz"}
	corpusInput = tools.Input{Key: "corpus", Label: "Corpus to compare with (optional)", Accept: ".json,.jsonl,.txt,.gz", Optional: true}
)

var spec = tools.Spec[form]{
	Binary:      Binary,
	Inputs:      []tools.Input{cardsInput, corpusInput},
	Blank:       blankForm,
	FormVersion: 1,
}

type state struct {
	*tools.Tool[form]
	// shown is how many cards the page wants, of the files with the key shownOf.
	shown   int
	shownOf string

	preview   *jobs.Question[tools.Request[previewSettings], preview]
	downloads *tools.Downloads[writeSettings]
}

// Page returns what starts the page. Pages are all of the site's.
func Page(pages []page.File) page.Starter {
	return func(site *page.Site) (page.Program, error) {
		s := &state{shown: pageSize}
		s.Tool = tools.New(site, pages, spec, s.update)
		s.preview = jobs.NewQuestion(jobs.NewRunner(s.Files.Runtime(), Binary), previewTask)
		s.downloads = tools.NewDownloads(s.Files, Binary, writeTask)
		return s, nil
	}
}

func (s *state) update() {
	files := s.Files.Set()
	if files.Key() != s.shownOf {
		s.shown, s.shownOf = pageSize, files.Key()
	}
	if !s.Files.Ready() || s.faults() != (faults{}) {
		s.preview.Drop()
		return
	}
	s.preview.Ask(tools.Request[previewSettings]{Files: files, Settings: previewSettings{Form: s.Form, Shown: s.shown}})
}

// faults are what is wrong with the form, by the control that each is about.
type faults struct{ encoding, seed, closestCards error }

func (s *state) faults() faults {
	var found faults
	_, found.encoding = s.Form.readOptions()
	if s.Form.Task == encode {
		_, found.seed = s.Form.seed()
	}
	files := s.Files.Set()
	if s.Form.Task == decode && s.Form.On[closestCards] && len(files) > 0 && len(files.Of(corpusInput)) == 0 {
		found.closestCards = errors.New("choose a corpus to compare with, or turn off Closest cards")
	}
	return found
}
