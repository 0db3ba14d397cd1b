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
// a search takes three times as long. A rehearsal runs the code of each kind of search on
// made-up queries, and keeps nothing. All workers gain, since they share the compiled code.

const (
	rehearsedRounds  = 30
	longestRehearsal = 1500 * time.Millisecond
	// These keep each search short, and yet make it take the usual paths.
	rehearsedCap, rehearsedWants, rehearsedPlanSkills = 80, 5, 3
)

// A rehearsal makes up its queries from one set.
type rehearsal struct {
	*jobs.Work
	set    *dataset.Set
	random *rand.Rand
}

func (w *worker) rehearse(job *jobs.Job[struct{}], ref cards.SetRef) error {
	set, err := w.sets.Load(ref)
	if err != nil {
		return err
	}
	r, start := rehearsal{job.Work, set, rand.New(rand.NewPCG(1, 2))}, time.Now()
	for round := 0; round < rehearsedRounds && time.Since(start) < longestRehearsal; round++ {
		if err := r.round(); err != nil {
			return err
		}
	}
	return job.Send(struct{}{})
}

func (r rehearsal) round() error {
	for skills := 2; skills <= solver.MaxSize; skills++ {
		q := r.query(skills)
		if r.random.IntN(4) == 0 {
			q.MaxCost = rehearsedCap
		}
		if err := r.solve(q); err != nil {
			return err
		}
	}
	if _, err := solver.Best(r, r.set, r.wish(), PageSize); err != nil {
		return err
	}
	_, err := solver.Plan(r, r.set, r.query(rehearsedPlanSkills), solver.DefaultPrices())
	return err
}

func (r rehearsal) query(skills int) solver.Query {
	q := solver.NewQuery()
	for _, index := range r.random.Perm(len(r.set.Skills))[:min(skills, len(r.set.Skills))] {
		skill := r.set.Skills[index]
		q = q.WithLevel(skill.Nickname, 1+r.random.IntN(skill.MaxLevel))
	}
	return q
}

func (r rehearsal) wish() solver.Query {
	q := solver.NewQuery()
	q.MaxCost = rehearsedCap
	for _, goal := range r.query(rehearsedWants).Skills {
		q.Wants = append(q.Wants, solver.Want{Skill: goal.Skill, Weight: goal.Level})
	}
	return q
}

func (r rehearsal) solve(q solver.Query) error {
	result, err := solver.Solve(r, r.set, q)
	if err != nil {
		return err
	}
	request := ListRequest{Search: Search{Query: q}, Page: Page{Limit: PageSize}}
	answer, err := listJob{r, request}.answer(result, time.Now())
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
