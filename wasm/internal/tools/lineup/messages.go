package lineup

import (
	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

const (
	readTask  jobs.Task[tools.Request[struct{}], challenge] = "read"
	handsTask roundsTask[lineup.Hands]                      = "hands"
	countTask roundsTask[lineup.Counts]                     = "count"
)

// A challenge is what the page needs to know of the cars and the challenge file.
type challenge struct {
	Rounds []lineup.ListedRound
	Tracks []string
	Rows   int
	// Cars and States are the first few thousand names, to complete what is typed.
	Cars, States []string
}

// A roundsTask sends the outcome of one round after another.
type roundsTask[Result any] = jobs.Task[tools.Request[roundsSettings], outcomes[Result]]

type roundsSettings struct {
	Filter filter
	Rounds []lineup.Round
}

// outcomes are by the round's name.
type outcomes[Result any] map[string]outcome[Result]

// An outcome is a round's result, or else what is wrong with each of its races.
type outcome[Result any] struct {
	Result *Result
	Faults [lineup.Races]string
}

func (o outcome[Result]) faulty() bool { return o.Faults != [lineup.Races]string{} }

func (o outcome[Result]) known() bool { return o.Result != nil || o.faulty() }
