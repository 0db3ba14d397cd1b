// Package duelpage is the page of the Weiß Schwarz tool: its state, its view and its worker.
package duelpage

import (
	"bytes"
	"cmp"
	"fmt"

	"supportdeck/dataset/usertext"
	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
)

// Binary is the name of the page's binary.
const Binary = "duel"

// A request asks for the deck checks and then the match, or else for advice.
type request struct {
	// Edition changes whenever Inputs do.
	Edition             int
	Inputs              companion.Inputs
	Players             [2]duel.Player
	Games, Seed, Replay int
	Advise              bool
}

// A reply has one of its fields.
type reply struct {
	Checks []duel.Check
	Result *duel.Result
	Advice []opinion
}

type opinion struct {
	Player duel.Player
	duel.Advice
}

// NewWorker returns the page's worker. It keeps the latest decks.
func NewWorker() jobs.Server {
	var loaded *table
	return jobs.Serve(func(job *jobs.Job[reply], r request) (err error) {
		if loaded == nil || loaded.edition != r.Edition {
			loaded, err = load(r)
			if err != nil {
				return err
			}
		}
		if r.Advise {
			return loaded.advise(job, r)
		}
		return loaded.play(job, r)
	})
}

type table struct {
	edition int
	a, b    *duel.Deck
	// position has one file, or none.
	position []duel.File
}

func load(r request) (*table, error) {
	files, err := decode(r.Inputs)
	if err != nil {
		return nil, err
	}
	pool, err := duel.ReadCards(files[cardsInput]...)
	if err != nil {
		return nil, err
	}
	a, errA := pool.ReadDeck(files[deckAInput][0])
	b, errB := pool.ReadDeck(files[deckBInput][0])
	if err := cmp.Or(errA, errB); err != nil {
		return nil, err
	}
	return &table{r.Edition, a, b, files[positionInput]}, nil
}

// decode returns the user's files as text, or the sample if there are none.
func decode(chosen companion.Inputs) (map[string][]duel.File, error) {
	if len(chosen) == 0 {
		cards, a, b, position := duel.Sample()
		return map[string][]duel.File{cardsInput: {cards}, deckAInput: {a}, deckBInput: {b}, positionInput: {position}}, nil
	}
	files := map[string][]duel.File{}
	for _, input := range inputs {
		read := usertext.Read
		if input.Key == cardsInput || input.Key == positionInput {
			read = usertext.ReadJSON
		}
		for _, file := range chosen[input.Key] {
			text, err := read(bytes.NewReader(file.Content))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file.Name, err)
			}
			files[input.Key] = append(files[input.Key], duel.File{Name: file.Name, Text: text})
		}
	}
	return files, nil
}

func (t *table) play(job *jobs.Job[reply], r request) error {
	checks := []duel.Check{t.a.Check(), t.b.Check()}
	if err := job.Send(reply{Checks: checks}); err != nil || !allLegal(checks) {
		return err
	}
	result, err := duel.Play(job, t.a, t.b, duel.Match{
		Players: r.Players, Games: r.Games, Seed: int64(r.Seed), Log: &r.Replay, Threads: 1,
		Progress: func(played int) { job.Progress(float64(played) / float64(r.Games)) },
	})
	if err != nil {
		return err
	}
	return job.Send(reply{Result: &result})
}

func allLegal(checks []duel.Check) bool {
	return len(checks) == 2 && checks[0].Legal && checks[1].Legal
}

func (t *table) advise(job *jobs.Job[reply], r request) error {
	var opinions []opinion
	for _, player := range []duel.Player{duel.Greedy, duel.MonteCarlo} {
		advice, err := duel.Advise(job, t.a, t.b, t.position[0], duel.Adviser{Player: player, Seed: int64(r.Seed)})
		if err != nil {
			return err
		}
		opinions = append(opinions, opinion{player, advice})
	}
	return job.Send(reply{Advice: opinions})
}
