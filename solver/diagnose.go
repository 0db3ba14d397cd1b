package solver

import (
	"context"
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
func (d *Diagnosis) change(changed func(Query) Query) {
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
	Changes []Change
	Query   Query
	// Count is nil from [DiagnoseBest], whose decks are not counted.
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
	d := diagnoser{searcher: a, rules: solveRules, asked: a.asked.query, catalog: a.asked.catalog}
	for _, seat := range a.asked.seats {
		d.skills = append(d.skills, seat.skill)
	}
	return advice(a, d.diagnose())
}

// The rules of a search say how it reads a query.
type rules int

const (
	solveRules rules = iota
	bestRules
)

// A searcher answers for variants of one query. One that is not valid has no deck.
type searcher interface {
	valid(q Query) bool
	hasDeck(q Query) bool
	// mayUse is false only if no deck of the query asked could hold a further copy of the card.
	mayUse(card Placed) bool
	// measure returns a fix that lacks only its text and changes, if the variant has a deck.
	measure(q Query) (fix Fix, found bool)
}

// A diagnoser tries changes to a query, under the rules of its searcher.
type diagnoser struct {
	searcher
	asked   Query
	catalog *catalog
	// skills are those that a deck could have for the query.
	skills []dataset.Skill
	rules  rules
}

func (d *diagnoser) diagnose() *Diagnosis {
	if d.hasDeck(d.asked) {
		return nil
	}
	knobs := slices.Concat(skillKnobs(d.asked), sizeKnobs(d.asked), d.optionKnobs())
	found := &Diagnosis{Clash: d.clash(), Acquisitions: d.acquisitions(), Fixes: d.singleFixes(knobs)}
	found.Text = d.clashText(found.Clash)
	if len(found.Fixes)+len(found.Acquisitions) > 0 {
		return found
	}
	found.Fixes = d.pairFixes(knobs)
	if len(found.Fixes) == 0 {
		found.Fixes = d.subsetFixes()
	}
	return found
}

func (d *diagnoser) clashText(clash Query) string {
	if d.rules == solveRules {
		return "No deck has " + clash.String() + "."
	}
	set := d.catalog.set
	text := "No deck has " + clash.inWords(clash.wantedInWords(set), d.rules)
	if pairs := clash.Opposed(set); len(pairs) > 0 {
		text += ", unless it holds skills that work against each other: " + strings.Join(mapped(pairs, dataset.Pair.String), ", or ")
	}
	return text + "."
}

// clash takes away each requirement whose loss gives no deck either.
func (d *diagnoser) clash() Query {
	q := d.asked
	loosen := func(looser Query) {
		if d.valid(looser) && !d.hasDeck(looser) {
			q = looser
		}
	}
	for _, knob := range d.optionKnobs() {
		loosen(q.With(knob.loosest().changes...))
	}
	loosen(q.withoutCollection())
	loosen(q.withSize(MaxSize))
	for _, goal := range slices.Backward(q.Skills) {
		loosen(q.WithLevel(goal.Skill, 0))
	}
	return q
}

func (d *diagnoser) singleFixes(knobs []knob) []Fix {
	var fixes []Fix
	fixed := map[string]bool{}
	for _, knob := range knobs {
		if !fixed[knob.subject] {
			fixes, fixed[knob.subject] = d.appendTurned(fixes, knob)
		}
	}
	return fixes
}

func (d *diagnoser) pairFixes(knobs []knob) []Fix {
	var fixes []Fix
	fixed := map[[2]string]bool{}
	for i, first := range knobs {
		for _, second := range knobs[i+1:] {
			if pair := [2]string{first.subject, second.subject}; pair[0] != pair[1] && !fixed[pair] {
				fixes, fixed[pair] = d.appendTurned(fixes, first, second)
			}
		}
	}
	return fixes
}

// appendTurned appends the fix that turns these knobs no further than needed,
// if turning them works at all.
func (d *diagnoser) appendTurned(fixes []Fix, knobs ...knob) (_ []Fix, works bool) {
	edits := mapped(knobs, knob.loosest)
	changed := func() Query { return d.asked.With(joinEdits(edits).changes...) }
	if !d.hasDeck(changed()) {
		return fixes, false
	}
	for i, knob := range knobs {
		for _, smaller := range knob.edits {
			edits[i] = smaller
			if d.hasDeck(changed()) {
				break
			}
		}
	}
	if at := slices.IndexFunc(knobs, func(k knob) bool { return k.subject == capSubject }); at >= 0 {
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
	reset, anyCards := Change{Do: ResetOptions}, Change{Do: UseAnyCards}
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
			lowest.changes = append(lowest.changes, Change{Do: SetLevel, Skill: goal.Skill, Value: 1})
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
			kept := inWords(mapped(q.With(drops...).Skills, func(goal Goal) string { return goal.Skill }))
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
func (d *diagnoser) fittingSubsets(q Query) [][]Change {
	var found [][]Change
	var fitting []uint
	for size := len(q.Skills); size > 0; size-- {
		for subset := range uint(1) << len(q.Skills) {
			if bits.OnesCount(subset) != size || slices.ContainsFunc(fitting, func(larger uint) bool { return larger&subset == subset }) {
				continue
			}
			var drops []Change
			for seat, goal := range q.Skills {
				if subset>>seat&1 == 0 {
					drops = append(drops, Change{Do: SetLevel, Skill: goal.Skill})
				}
			}
			if d.hasDeck(q.With(drops...)) {
				found, fitting = append(found, drops), append(fitting, subset)
			}
		}
	}
	return found
}
