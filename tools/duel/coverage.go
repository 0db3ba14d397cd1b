package duel

import (
	"context"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/grammar"
)

// Coverage says how much of a pool's text the engine plays.
type Coverage struct {
	// Cards counts every record of the files, reprints too.
	Cards int `json:"cards"`
	// Lines counts their lines of text, but not a "-" that stands for none.
	Lines int `json:"lines"`
	// Unmodelled has one entry for each line that is not played in full.
	Unmodelled []Line `json:"unmodelled"`
	// Faults says why each record that no deck can use is refused. Its lines are unmodelled.
	Faults []string `json:"faults"`
}

// A Line is one line of a card's text.
type Line struct {
	Code string `json:"code"`
	Text string `json:"text"`
}

// Coverage reads every card of the pool. It fails only when the context ends.
func (p *Pool) Coverage(ctx context.Context) (Coverage, error) {
	coverage := Coverage{Cards: len(p.records), Unmodelled: []Line{}, Faults: []string{}}
	for _, r := range p.records {
		if err := ctx.Err(); err != nil {
			return Coverage{}, err
		}
		lines := card.Lines(r.json.Ability)
		coverage.Lines += len(lines)
		if c, err := r.card(); err != nil {
			coverage.Faults = append(coverage.Faults, err.Error())
		} else {
			lines = c.Unmodelled
		}
		for _, text := range lines {
			coverage.Unmodelled = append(coverage.Unmodelled, Line{grammar.Tidy(r.json.Code), text})
		}
	}
	return coverage, nil
}
