package lineup

import (
	"maps"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

// roundResults are the hands or the counts of every round. After an edit, only
// the rounds that it changed and those that were not done yet are asked for.
type roundResults[Result any] struct {
	*jobs.Question[tools.Request[roundsSettings], outcomes[Result]]
	// filesKey, filter and rounds are all that the results depend on.
	filesKey string
	filter   filter
	rounds   map[string]lineup.Round
	// earlier has the outcomes of earlier requests that still hold.
	earlier outcomes[Result]
}

func newRoundResults[Result any](runner *jobs.Runner, task roundsTask[Result]) *roundResults[Result] {
	return &roundResults[Result]{Question: jobs.NewQuestion(runner, task)}
}

// of returns the outcome of the round with that name, which is empty until it is known.
func (r *roundResults[Result]) of(name string) outcome[Result] {
	if known, found := r.earlier[name]; found || r.Answer == nil {
		return known
	}
	return (*r.Answer)[name]
}

// ask has the rounds solved in their order. Another order alone changes nothing.
func (r *roundResults[Result]) ask(files tools.Set, filter filter, rounds []lineup.Round) {
	byName := make(map[string]lineup.Round, len(rounds))
	for _, round := range rounds {
		byName[round.Name] = round
	}
	sameCars := files.Key() == r.filesKey && filter == r.filter
	if sameCars && maps.Equal(byName, r.rounds) {
		return
	}

	holding := outcomes[Result]{}
	var unknown []lineup.Round
	for _, round := range rounds {
		if before := r.of(round.Name); sameCars && round == r.rounds[round.Name] && before.known() {
			holding[round.Name] = before
		} else {
			unknown = append(unknown, round)
		}
	}
	r.filesKey, r.filter, r.rounds, r.earlier = files.Key(), filter, byName, holding
	if len(unknown) == 0 {
		r.Drop()
		return
	}
	r.Ask(tools.Request[roundsSettings]{Files: files, Settings: roundsSettings{Filter: filter, Rounds: unknown}})
}
