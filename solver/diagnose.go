package solver

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"supportdeck/dataset"
)

// A Diagnosis explains why a query has no deck, and what would give it one.
type Diagnosis struct {
	// Clash is the query without the skills and options that play no part.
	// It still has no deck.
	Clash Query
	// Fixes are the single changes that work. If there are none they are pairs of
	// changes, and failing those, the skills that do fit together.
	Fixes []Fix
	// Acquisitions are the single cards to obtain or to evolve that would let a
	// collection answer the query, cheapest deck first.
	Acquisitions []Fix
}

// A Fix is a changed query that has decks.
type Fix struct {
	// Text is the change as an instruction, such as "Lower HP to 4".
	Text  string
	Query Query
	Count *big.Int
	// Cheapest is the lowest minimum cost, and CheapestBuild the lowest true cost.
	Cheapest, CheapestBuild int
}

// Diagnose returns nil if the query has a deck.
func Diagnose(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	if q = a.asked.query; a.hasDeck(q) {
		return advice[*Diagnosis](a, nil)
	}
	d := &Diagnosis{Clash: a.clash(), Acquisitions: a.acquisitions()}
	knobs := slices.Concat(skillKnobs(q), sizeKnobs(q), optionKnobs(q))
	if d.Fixes = a.singleFixes(knobs); len(d.Fixes)+len(d.Acquisitions) > 0 {
		return advice(a, d)
	}
	if d.Fixes = a.pairFixes(knobs); len(d.Fixes) > 0 {
		return advice(a, d)
	}
	d.Fixes = a.subsetFixes()
	return advice(a, d)
}

// clash takes away each requirement whose loss gives no deck either.
func (a *advisor) clash() Query {
	q := a.asked.query
	loosen := func(looser Query) {
		if a.problem(looser) != nil && !a.hasDeck(looser) {
			q = looser
		}
	}
	for _, knob := range optionKnobs(q) {
		loosen(knob.loosest().apply(q))
	}
	loosen(q.withoutCollection())
	loosen(q.withSize(MaxSize))
	for _, goal := range slices.Backward(q.Skills) {
		loosen(q.WithLevel(goal.Skill, 0))
	}
	return q
}

func (q Query) withoutCollection() Query {
	q.Collection, q.Obtain, q.Evolve = nil, nil, nil
	return q
}

func (a *advisor) singleFixes(knobs []knob) []Fix {
	var fixes []Fix
	fixed := map[string]bool{}
	for _, knob := range knobs {
		if !fixed[knob.subject] {
			fixes, fixed[knob.subject] = a.appendTurned(fixes, knob)
		}
	}
	return fixes
}

func (a *advisor) pairFixes(knobs []knob) []Fix {
	var fixes []Fix
	fixed := map[[2]string]bool{}
	for i, first := range knobs {
		for _, second := range knobs[i+1:] {
			if pair := [2]string{first.subject, second.subject}; pair[0] != pair[1] && !fixed[pair] {
				fixes, fixed[pair] = a.appendTurned(fixes, first, second)
			}
		}
	}
	return fixes
}

// appendTurned appends the fix that turns these knobs no further than needed,
// if turning them works at all.
func (a *advisor) appendTurned(fixes []Fix, knobs ...knob) (_ []Fix, works bool) {
	changes := mapped(knobs, knob.loosest)
	changed := func() Query {
		q := a.asked.query
		for _, change := range changes {
			q = change.apply(q)
		}
		return q
	}
	if !a.hasDeck(changed()) {
		return fixes, false
	}
	for i, knob := range knobs {
		for _, changes[i] = range knob.changes {
			if a.hasDeck(changed()) {
				break
			}
		}
	}
	q := changed()
	if at := slices.IndexFunc(knobs, func(k knob) bool { return k.subject == capSubject }); at >= 0 {
		q.MaxCost = a.cheapestBuild(q)
		changes[at].text = fmt.Sprintf("raise the cap to %d", q.MaxCost)
	}
	return a.appendFix(fixes, inWords(mapped(changes, func(c change) string { return c.text })), q), true
}

func (a *advisor) cheapestBuild(q Query) (cost int) {
	if result := a.solve(q); result != nil {
		cost, a.err = result.CheapestBuild(a.ctx)
	}
	return cost
}

// appendFix counts a fix's decks, so none is offered that does not work.
func (a *advisor) appendFix(fixes []Fix, text string, q Query) []Fix {
	result := a.solve(q)
	if result == nil {
		return fixes
	}
	fix := Fix{Text: strings.ToUpper(text[:1]) + text[1:], Query: q, Count: result.Count, Cheapest: result.Cheapest}
	fix.CheapestBuild, a.err = result.CheapestBuild(a.ctx)
	return append(fixes, fix)
}

// subsetFixes offers the largest sets of the skills that fit together. If not
// even one skill fits, it gives up more and more of the rest of the query.
func (a *advisor) subsetFixes() []Fix {
	asked := a.asked.query
	plain := NewQuery(asked.Skills...)
	plain.Collection, plain.Obtain, plain.Evolve = asked.Collection, asked.Obtain, asked.Evolve
	lowest := NewQuery(mapped(asked.Skills, func(goal Goal) Goal { return Goal{goal.Skill, 1} })...)
	for _, retreat := range []struct {
		query Query
		text  string
	}{
		{asked, ""},
		{plain, ", with every option reset"},
		{plain.withoutCollection(), ", with every option reset and any cards"},
		{lowest, ", at level 1 and with every option reset"},
	} {
		var fixes []Fix
		for _, q := range a.fittingSubsets(retreat.query) {
			kept := inWords(mapped(q.Skills, func(goal Goal) string { return goal.Skill }))
			fixes = a.appendFix(fixes, "keep "+kept+retreat.text, q)
		}
		if len(fixes) > 0 {
			return fixes
		}
	}
	return nil
}

// fittingSubsets returns a query for each set of the skills that has a deck,
// and is in no larger set that does. The largest come first.
func (a *advisor) fittingSubsets(q Query) []Query {
	var queries []Query
	var fitting []uint
	for size := len(q.Skills); size > 0; size-- {
		for subset := range uint(1) << len(q.Skills) {
			if bits.OnesCount(subset) != size || slices.ContainsFunc(fitting, func(larger uint) bool { return larger&subset == subset }) {
				continue
			}
			part := q
			for seat, goal := range q.Skills {
				if subset>>seat&1 == 0 {
					part = part.WithLevel(goal.Skill, 0)
				}
			}
			if a.hasDeck(part) {
				queries, fitting = append(queries, part), append(fitting, subset)
			}
		}
	}
	return queries
}
