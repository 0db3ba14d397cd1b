package advise

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// A Diagnosis explains why a query has no deck, and what would give it one.
type Diagnosis struct {
	// Clash is the query without the skills and options that play no part.
	// It still has no deck.
	Clash query.Query
	// Text says so, as in "No deck has HP 5 in 7 cards, at cost 20 or less."
	Text string
	// Fixes are the single changes that work. If there are none they are pairs of
	// changes, and failing those, the skills that do fit together.
	Fixes []Fix
	// Acquisitions are the single cards to obtain, to evolve or to free that would
	// let a collection answer the query, cheapest deck first.
	Acquisitions []Fix
}

// change changes each query of a diagnosis, which may be nil.
func (d *Diagnosis) change(changed func(query.Query) query.Query) {
	if d == nil {
		return
	}
	d.Clash = changed(d.Clash)
	for _, fixes := range [][]Fix{d.Fixes, d.Acquisitions} {
		for i := range fixes {
			fixes[i].Query = changed(fixes[i].Query)
		}
	}
}

// A Fix is a changed query that has decks.
type Fix struct {
	// Text is the change as an instruction, such as "Lower HP to 4".
	Text string
	// Changes say the same as data. [Query.With] makes Query out of them and the query asked.
	Changes []query.Change
	Query   query.Query
	// Count is nil from [DiagnoseBest], whose decks are not counted.
	Count *big.Int
	// Cheapest is the lowest minimum cost, and CheapestBuild the lowest true cost.
	Cheapest, CheapestBuild int
	// Gains are the levels that an acquisition gives: the query's own, or from [DiagnoseBest]
	// those of the best deck then.
	Gains []query.Goal
}

// Diagnose returns nil if the query has a deck.
func Diagnose(ctx context.Context, set *dataset.Set, q query.Query) (*Diagnosis, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	d := diagnoser{searcher: a, reading: query.AsSolve, asked: a.asked.Query, catalog: a.asked.Catalog, skills: a.asked.Skills}
	return advice(a, d.diagnose())
}

// A searcher answers for variants of one query. One that is not valid has no deck.
type searcher interface {
	valid(q query.Query) bool
	hasDeck(q query.Query) bool
	// mayUse is false only if no deck of the query asked could hold a further copy of the card.
	mayUse(card query.Placed) bool
	// measure returns a fix that lacks only its text and changes, if the variant has a deck.
	measure(q query.Query) (fix Fix, found bool)
}

// A diagnoser tries changes to a query, under the rules of its searcher.
type diagnoser struct {
	searcher
	asked   query.Query
	catalog *model.Catalog
	// skills are those that a deck could have for the query.
	skills  []dataset.Skill
	reading query.Reading
}

func (d *diagnoser) diagnose() *Diagnosis {
	if d.hasDeck(d.asked) {
		return nil
	}
	requirements := slices.Concat(skillRequirements(d.asked), sizeRequirements(d.asked), d.optionRequirements())
	found := &Diagnosis{Clash: d.clash(), Acquisitions: d.acquisitions(), Fixes: d.singleFixes(requirements)}
	found.Text = d.clashText(found.Clash)
	if len(found.Fixes)+len(found.Acquisitions) > 0 {
		return found
	}
	found.Fixes = d.pairFixes(requirements)
	if len(found.Fixes) == 0 {
		found.Fixes = d.subsetFixes()
	}
	return found
}

func (d *diagnoser) clashText(clash query.Query) string {
	if d.reading == query.AsSolve {
		return "No deck has " + clash.String() + "."
	}
	set := d.catalog.Set
	text := "No deck has " + query.Describe(&clash, query.WantedInWords(&clash, set), d.reading)
	if pairs := clash.Opposed(set); len(pairs) > 0 {
		text += ", unless it holds skills that work against each other: " + strings.Join(lists.Map(pairs, dataset.Pair.String), ", or ")
	}
	return text + "."
}

// clash takes away each requirement whose loss gives no deck either.
func (d *diagnoser) clash() query.Query {
	q := d.asked
	loosen := func(looser query.Query) {
		if d.valid(looser) && !d.hasDeck(looser) {
			q = looser
		}
	}
	for _, requirement := range d.optionRequirements() {
		loosen(q.With(requirement.loosest().changes...))
	}
	loosen(query.WithoutCollection(q))
	loosen(q.With(query.Change{Do: query.SetSize, Value: query.MaxSize}))
	for _, goal := range slices.Backward(q.Skills) {
		loosen(q.WithLevel(goal.Skill, 0))
	}
	return q
}

func (d *diagnoser) singleFixes(requirements []requirement) []Fix {
	var fixes []Fix
	fixed := map[string]bool{}
	for _, requirement := range requirements {
		if !fixed[requirement.subject] {
			fixes, fixed[requirement.subject] = d.appendLoosened(fixes, requirement)
		}
	}
	return fixes
}

func (d *diagnoser) pairFixes(requirements []requirement) []Fix {
	var fixes []Fix
	fixed := map[[2]string]bool{}
	for i, first := range requirements {
		for _, second := range requirements[i+1:] {
			if pair := [2]string{first.subject, second.subject}; pair[0] != pair[1] && !fixed[pair] {
				fixes, fixed[pair] = d.appendLoosened(fixes, first, second)
			}
		}
	}
	return fixes
}

// appendLoosened appends the fix that loosens these requirements no further than needed,
// if loosening them works at all.
func (d *diagnoser) appendLoosened(fixes []Fix, requirements ...requirement) (_ []Fix, works bool) {
	edits := lists.Map(requirements, requirement.loosest)
	changed := func() query.Query { return d.asked.With(joinEdits(edits).changes...) }
	if !d.hasDeck(changed()) {
		return fixes, false
	}
	for i, requirement := range requirements {
		for _, smaller := range requirement.edits {
			edits[i] = smaller
			if d.hasDeck(changed()) {
				break
			}
		}
	}
	if at := slices.IndexFunc(requirements, func(r requirement) bool { return r.subject == capSubject }); at >= 0 {
		uncapped, _ := d.measure(changed())
		edits[at] = capEdit(uncapped.CheapestBuild)
	}
	return d.appendFix(fixes, joinEdits(edits)), true
}

// appendFix searches for a fix's decks, so none is offered that does not work.
func (d *diagnoser) appendFix(fixes []Fix, e edit) []Fix {
	fix, found := d.measure(d.asked.With(e.changes...))
	if !found {
		return fixes
	}
	fix.Text = strings.ToUpper(e.text[:1]) + e.text[1:]
	fix.Changes = e.changes
	return append(fixes, fix)
}

// subsetFixes offers the largest sets of the skills that fit together. If not
// even one skill fits, it gives up more and more of the rest of the query.
func (d *diagnoser) subsetFixes() []Fix {
	reset, anyCards := query.Change{Do: query.ResetOptions}, query.Change{Do: query.UseAnyCards}
	if len(d.asked.Skills) == 0 {
		fixes := d.appendFix(nil, newEdit("reset every option", reset))
		if len(fixes) > 0 {
			return fixes
		}
		return d.appendFix(nil, newEdit("reset every option and use any cards", reset, anyCards))
	}
	lowest := newEdit(", at level 1 and with every option reset", reset)
	if d.asked.Collection != nil {
		lowest = newEdit(lowest.text+" and any cards", reset, anyCards)
	}
	for _, goal := range d.asked.Skills {
		if goal.Level > 1 {
			lowest.changes = append(lowest.changes, query.Change{Do: query.SetLevel, Skill: goal.Skill, Value: 1})
		}
	}
	for _, retreat := range []edit{
		{},
		newEdit(", with every option reset", reset),
		newEdit(", with every option reset and any cards", reset, anyCards),
		lowest,
	} {
		var fixes []Fix
		q := d.asked.With(retreat.changes...)
		for _, drops := range d.fittingSubsets(q) {
			kept := lists.InWords(lists.Map(q.With(drops...).Skills, func(goal query.Goal) string { return goal.Skill }))
			fixes = d.appendFix(fixes, edit{"keep " + kept + retreat.text, slices.Concat(retreat.changes, drops)})
		}
		if len(fixes) > 0 {
			return fixes
		}
	}
	return nil
}

// fittingSubsets returns the skills to drop for each set of the skills that has a deck,
// and is in no larger set that does. The largest come first.
func (d *diagnoser) fittingSubsets(q query.Query) [][]query.Change {
	var found [][]query.Change
	var fitting []uint
	for size := len(q.Skills); size > 0; size-- {
		for subset := range uint(1) << len(q.Skills) {
			if bits.OnesCount(subset) != size || slices.ContainsFunc(fitting, func(larger uint) bool { return larger&subset == subset }) {
				continue
			}
			var drops []query.Change
			for n, goal := range q.Skills {
				if subset>>n&1 == 0 {
					drops = append(drops, query.Change{Do: query.SetLevel, Skill: goal.Skill})
				}
			}
			if d.hasDeck(q.With(drops...)) {
				found, fitting = append(found, drops), append(fitting, subset)
			}
		}
	}
	return found
}
