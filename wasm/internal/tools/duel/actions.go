package duel

import (
	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/tools"
)

type setPlayer struct {
	side   side
	player duel.Player
}

func (a setPlayer) Do(s *state) {
	s.Form.Players[a.side] = a.player
	s.Edited()
}

type setNumber struct{ field numberField }

func (a setNumber) Do(s *state, text string) {
	s.Form.Numbers[a.field] = text
	s.Edited()
}

type downloadResult struct{}

func (downloadResult) Do(s *state) { tools.DownloadJSON(s.Site, "duel.json", s.match.Answer) }

type downloadSamplePosition struct{}

func (downloadSamplePosition) Do(s *state) {
	_, _, _, position := duel.Sample()
	s.Download(position.Name, []byte(position.Text))
}
