package worker

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/jobs"
)

// An adviceJob is a request for advice, with its input loaded.
type adviceJob struct {
	*jobs.Job[Advice]
	set   *dataset.Set
	query solver.Query
}

// A piece works out one field of the advice.
type piece func(*Advice) error

func (w *worker) advise(job *jobs.Job[Advice], request AdviceRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	j := adviceJob{job, set, query}
	switch {
	case len(query.Skills) == 0:
		return j.sendEach(j.examples, j.levels)
	case request.Empty:
		return j.sendEach(j.diagnosis, j.levels, j.tradeoffs, j.histogram)
	}
	return j.sendEach(j.levels, j.sizes, j.tradeoffs, j.histogram)
}

// sendEach sends every piece on its own, so that none waits for a slower one.
func (j adviceJob) sendEach(pieces ...piece) error {
	for _, piece := range pieces {
		var part Advice
		if err := piece(&part); err != nil {
			return err
		}
		if err := j.Send(part); err != nil {
			return err
		}
	}
	return nil
}

// arrived keeps an empty list apart from one that has not arrived.
func arrived[T any](list []T, err error) ([]T, error) { return append([]T{}, list...), err }

func (j adviceJob) levels(advice *Advice) (err error) {
	advice.LevelCosts, err = arrived(solver.LevelCosts(j, j.set, j.query))
	return err
}

func (j adviceJob) sizes(advice *Advice) error {
	sizes, err := solver.Sizes(j, j.set, j.query)
	if err != nil {
		return err
	}
	advice.Sizes = []Variant{}
	for _, size := range sizes {
		advice.Sizes = append(advice.Sizes, Variant{Skills: j.query.Skills, Size: size.Size, Cost: size.Cheapest})
	}
	return j.raiseToTrueCosts(advice.Sizes)
}

func (j adviceJob) tradeoffs(advice *Advice) error {
	tradeoffs, err := solver.Tradeoffs(j, j.set, j.query)
	if err != nil {
		return err
	}
	advice.Tradeoffs = []Variant{}
	for _, tradeoff := range tradeoffs {
		advice.Tradeoffs = append(advice.Tradeoffs, Variant{Skills: tradeoff.Skills, Size: j.query.Size, Cost: tradeoff.Cheapest})
	}
	return j.raiseToTrueCosts(advice.Tradeoffs)
}

// raiseToTrueCosts takes variants with their minimum costs.
func (j adviceJob) raiseToTrueCosts(variants []Variant) error {
	// Without a choice of states, the two are the same.
	if j.query.Collection != nil || j.query.BaseOnly {
		return nil
	}
	for i, variant := range variants {
		q := j.query
		q.Skills, q.Size = variant.Skills, variant.Size
		cost, _, err := solver.CheapestBuild(j, j.set, q)
		if err != nil {
			return err
		}
		variants[i].Cost = cost
	}
	return nil
}

// histogram leaves out the cap, so that the plot can raise it as well as lower it.
func (j adviceJob) histogram(advice *Advice) (err error) {
	uncapped := j.query
	uncapped.MaxCost = solver.NoCap
	advice.Histogram, err = arrived(solver.Histogram(j, j.set, uncapped))
	return err
}

func (j adviceJob) diagnosis(advice *Advice) error {
	diagnosis, err := solver.Diagnose(j, j.set, j.query)
	if err == nil {
		advice.Diagnosis = new(newDiagnosis(diagnosis))
	}
	return err
}

func newDiagnosis(diagnosis *solver.Diagnosis) Diagnosis {
	return Diagnosis{Clash: diagnosis.Text, Fixes: suggestions(diagnosis.Fixes), Acquisitions: suggestions(diagnosis.Acquisitions)}
}

func suggestions(fixes []solver.Fix) []Suggestion {
	suggestions := make([]Suggestion, len(fixes))
	for i, fix := range fixes {
		mine := fix.Query.Collection != nil
		fix.Query.Collection = nil
		suggestions[i] = Suggestion{Text: fix.Text, Changes: fix.Changes, Query: fix.Query, Mine: mine, Count: fix.Count, CheapestBuild: fix.CheapestBuild, Gains: fix.Gains}
	}
	return suggestions
}

// examples picks queries from the set itself, so that they have decks in any
// set: two, three and four of its richest skills, at the highest levels that fit.
func (j adviceJob) examples(advice *Advice) error {
	skills := slices.Clone(j.set.Skills)
	richness := func(skill dataset.Skill) int { return skill.MaxLevel * len(skill.Carriers) }
	lists.SortBy(skills, func(a, b dataset.Skill) int { return richness(b) - richness(a) })
	advice.Examples = []Suggestion{}
	for _, picks := range [][]int{{0, 2}, {1, 3, 4}, {0, 1, 2, 3}, {0}} {
		if slices.Max(picks) >= len(skills) || len(advice.Examples) == 3 {
			continue
		}
		q := solver.NewQuery()
		q.Collection, q.MaxCost, q.Side, q.Exclude = j.query.Collection, j.query.MaxCost, j.query.Side, j.query.Exclude
		for _, pick := range picks {
			q = q.WithLevel(skills[pick].Nickname, 1)
		}
		tradeoffs, err := solver.Tradeoffs(j, j.set, q)
		if err != nil {
			return err
		}
		if len(tradeoffs) == 0 {
			continue
		}
		q.Skills = tradeoffs[len(tradeoffs)-1].Skills
		result, err := solver.Solve(j, j.set, q)
		if err != nil {
			return err
		}
		example := solver.Fix{Query: q, Count: result.Count}
		example.CheapestBuild, err = result.CheapestBuild(j)
		if err != nil {
			return err
		}
		advice.Examples = append(advice.Examples, suggestions([]solver.Fix{example})...)
	}
	return nil
}
