package worker

import (
	"slices"
	"sort"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/protocol"
)

// A piece works out one field of the advice.
type piece func(*protocol.Advice) error

// sendEach sends every piece on its own, so that none waits for a slower one.
func (j job) sendEach(pieces ...piece) error {
	for _, piece := range pieces {
		var reply protocol.Reply
		if err := piece(&reply.Advice); err != nil {
			return err
		}
		if err := j.Send(reply); err != nil {
			return err
		}
	}
	return nil
}

func (j job) advise(result *solver.Result) error {
	if result.Empty() {
		return j.sendEach(j.diagnosis, j.levels, j.tradeoffs, j.histogram)
	}
	files := func(advice *protocol.Advice) (err error) {
		advice.Files, err = j.filesWithDecks(result, resultfile.MaxInFull)
		return err
	}
	return j.sendEach(j.levels, files, j.sizes, j.tradeoffs, j.histogram)
}

func (j job) welcome() error { return j.sendEach(j.examples, j.levels) }

// arrived keeps an empty list apart from one that has not arrived.
func arrived[T any](list []T, err error) ([]T, error) { return append([]T{}, list...), err }

func (j job) levels(advice *protocol.Advice) (err error) {
	advice.Levels, err = arrived(solver.Levels(j, j.set, j.Query))
	return err
}

func (j job) sizes(advice *protocol.Advice) (err error) {
	advice.Sizes, err = arrived(solver.Sizes(j, j.set, j.Query))
	return err
}

func (j job) tradeoffs(advice *protocol.Advice) (err error) {
	advice.Tradeoffs, err = arrived(solver.Tradeoffs(j, j.set, j.Query))
	return err
}

// histogram leaves out the cap, so that the plot can raise it as well as lower it.
func (j job) histogram(advice *protocol.Advice) (err error) {
	uncapped := j.Query
	uncapped.MaxCost = solver.NoCap
	advice.Histogram, err = arrived(solver.Histogram(j, j.set, uncapped))
	return err
}

func (j job) diagnosis(advice *protocol.Advice) error {
	diagnosis, err := solver.Diagnose(j, j.set, j.Query)
	if err == nil {
		advice.Diagnosis = &protocol.Diagnosis{
			Clash: diagnosis.Text, Fixes: suggestions(diagnosis.Fixes), Acquisitions: suggestions(diagnosis.Acquisitions),
		}
	}
	return err
}

func suggestions(fixes []solver.Fix) []protocol.Suggestion {
	suggestions := make([]protocol.Suggestion, len(fixes))
	for i, fix := range fixes {
		mine := fix.Query.Collection != nil
		fix.Query.Collection = nil
		suggestions[i] = protocol.Suggestion{Text: fix.Text, Query: fix.Query, Mine: mine, Count: fix.Count, CheapestBuild: fix.CheapestBuild}
	}
	return suggestions
}

// examples picks queries from the set itself, so that they have decks in any
// set: two, three and four of its richest skills, at the highest levels that fit.
func (j job) examples(advice *protocol.Advice) error {
	skills := slices.Clone(j.set.Skills)
	richness := func(skill int) int { return skills[skill].MaxLevel * len(skills[skill].Carriers) }
	sort.SliceStable(skills, func(a, b int) bool { return richness(a) > richness(b) })
	advice.Examples = []protocol.Suggestion{}
	for _, picks := range [][]int{{0, 2}, {1, 3, 4}, {0, 1, 2, 3}, {0}} {
		if slices.Max(picks) >= len(skills) || len(advice.Examples) == 3 {
			continue
		}
		q := solver.NewQuery()
		q.Collection = j.Query.Collection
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
