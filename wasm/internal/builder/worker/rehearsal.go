package worker

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
)

// A browser compiles WebAssembly well only once it has run for a while, and until then
// a search takes three times as long. A rehearsal runs the code of a search on made-up
// queries, and keeps nothing. All workers gain, since they share the compiled code.

const (
	rehearsedQueries = 180
	longestRehearsal = time.Second
)

func (w *worker) rehearse(job *jobs.Job[struct{}], ref cards.SetRef) error {
	set, err := w.sets.Load(ref)
	if err != nil {
		return err
	}
	random, start := rand.New(rand.NewPCG(1, 2)), time.Now()
	for turn := 0; turn < rehearsedQueries && time.Since(start) < longestRehearsal; turn++ {
		if err := rehearseQuery(job, set, madeUpQuery(random, set, 2+turn%(solver.MaxSize-1))); err != nil {
			return err
		}
	}
	return job.Send(struct{}{})
}

func madeUpQuery(random *rand.Rand, set *dataset.Set, skills int) solver.Query {
	q := solver.NewQuery()
	for _, index := range random.Perm(len(set.Skills))[:min(skills, len(set.Skills))] {
		skill := set.Skills[index]
		q = q.WithLevel(skill.Nickname, 1+random.IntN(skill.MaxLevel))
	}
	return q
}

func rehearseQuery(job reporter, set *dataset.Set, q solver.Query) error {
	result, err := solver.Solve(job, set, q)
	if err != nil {
		return err
	}
	request := ListRequest{Search: Search{Query: q}, Page: Page{Limit: PageSize}}
	answer, err := listJob{job, request}.answer(result, time.Now())
	if err != nil {
		return err
	}
	// The page runs this code too, to read an answer.
	encoded, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, new(Answer))
}
