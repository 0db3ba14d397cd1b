package lineup

import (
	"bytes"
	"io"
	"slices"
	"strconv"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
)

type setMaxRarity struct{}

func (setMaxRarity) Do(s *state, value string) {
	s.Form.Filter.MaxRarity = filterValue(value)
	s.Edited()
}

type setMaxUpgrades struct{}

func (setMaxUpgrades) Do(s *state, value string) {
	s.Form.Filter.MaxUpgrades = filterValue(value)
	s.Edited()
}

// filterValue reads what a filter's list gives, which is a number, or "" for any.
func filterValue(value string) int {
	number, err := strconv.Atoi(value)
	if err != nil {
		return noLimit
	}
	return number
}

type showRound struct{ name string }

func (a showRound) Do(s *state) {
	s.Form.Shown = a.name
	s.Edited()
}

type chooseRound struct{}

func (chooseRound) Do(s *state, name string) { showRound{name}.Do(s) }

type editRound struct {
	name  string
	field field
}

func (a editRound) Do(s *state, text string) {
	s.Form.set(edit{Original: s.rounds[s.index(a.name)].listed.Round, Field: a.field, Text: text})
	s.Edited()
}

type resetRound struct{ name string }

func (a resetRound) Do(s *state) {
	round := s.rounds[s.index(a.name)]
	s.Record("Reset round "+a.name, s.discard(round.edits))
}

// discardFor drops the edits when the challenge changes, since they would hide what the new file says.
func (s *state) discardFor(input tools.Input) storage.Change {
	if input != challengeInput {
		return nil
	}
	return s.discard(slices.Clone(s.Form.Edits))
}

// discard returns nil if there are no edits.
func (s *state) discard(edits []edit) storage.Change {
	if len(edits) == 0 {
		return nil
	}
	s.Form.Edits = slices.DeleteFunc(s.Form.Edits, func(e edit) bool { return slices.Contains(edits, e) })
	s.Edited()
	return page.Undoer{Undo: func() {
		// What was typed since stays.
		for _, e := range slices.Concat(edits, s.Form.Edits) {
			s.Form.set(e)
		}
		s.Edited()
	}}
}

type downloadResults struct{}

func (downloadResults) Do(s *state) {
	if report, complete := s.report(); complete {
		tools.DownloadJSON(s.Site, "lineup.json", report)
	}
}

type downloadChallenge struct{}

func (downloadChallenge) Do(s *state) {
	rounds := make([]lineup.ListedRound, len(s.rounds))
	for i, round := range s.rounds {
		rounds[i] = round.saved()
	}
	s.downloadCSV("challenge.csv", func(w io.Writer) error { return lineup.WriteChallenge(w, rounds) })
}

type downloadSample struct{ name string }

func (a downloadSample) Do(s *state) {
	i := slices.IndexFunc(formats, func(f format) bool { return f.name == a.name })
	s.downloadCSV("sample-"+a.name, formats[i].writeSample)
}

func (s *state) downloadCSV(name string, write func(io.Writer) error) {
	// Without the byte order mark, Excel misreads accents.
	content := bytes.NewBufferString("\ufeff")
	if err := write(content); err != nil {
		s.Fail(err)
		return
	}
	s.Download(name, content.Bytes())
}
