package duel

import (
	"context"
	"index/suffixarray"
	"slices"

	"supportdeck/tools/duel/internal/ability"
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
	// UnknownNames has the modelled lines that ask for a name, or a part of one, that no card of the pool has.
	UnknownNames []Line `json:"unknown_names"`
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
	var cards []*card.Card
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
			cards = append(cards, c)
		}
		for _, text := range lines {
			coverage.Unmodelled = append(coverage.Unmodelled, Line{grammar.Tidy(r.json.Code), text})
		}
	}
	coverage.UnknownNames = unknownNames(cards)
	return coverage, nil
}

func unknownNames(cards []*card.Card) []Line {
	tags := map[string]bool{}
	var names []byte
	for _, c := range cards {
		tags[grammar.NameTag(c.Name)] = true
		names = append(names, c.PlainName+"\n"...)
	}
	parts := suffixarray.New(names)
	isUnknown := func(t ability.Test) bool {
		if t.Check == ability.NameContains {
			return parts.Lookup([]byte(t.Text), 1) == nil
		}
		return !tags[t.Text]
	}
	lines := []Line{}
	for _, c := range cards {
		var listed ability.Lines
		for _, a := range c.Abilities {
			if listed&a.Line == 0 && slices.ContainsFunc(a.Names, isUnknown) {
				listed |= a.Line
				lines = append(lines, Line{c.Code, a.Text})
			}
		}
	}
	return lines
}
