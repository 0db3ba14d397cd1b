package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

// A verdict is what a brute force finds for a query, as a fix promises it.
type verdict struct {
	Works bool
	// Count is 0 where decks are not counted.
	Count                   int64
	Cheapest, CheapestBuild int
}

// A judge is one kind of diagnosis, and the brute force to hold it against.
type judge struct {
	t         *testing.T
	set       *dataset.Set
	asked     solver.Query
	diagnosis *solver.Diagnosis
	verdict   func(solver.Query) verdict
	// knowsPairs is false for Solve.
	knowsPairs bool
}

func solveVerdict(set *dataset.Set, q solver.Query) verdict {
	decks := bruteForce(set, q)
	if len(decks) == 0 {
		return verdict{}
	}
	return verdict{true, int64(len(decks)), cheapestOf(decks), lowestTrueCost(set, q)}
}

func bestVerdict(t *testing.T, set *dataset.Set, q solver.Query) verdict {
	if _, invalid := solver.Best(t.Context(), set, q, 1); invalid != nil {
		return verdict{}
	}
	cost, found := oracle.Cheapest(set, q)
	return verdict{Works: found, Cheapest: cost, CheapestBuild: cost}
}

func TestFixesForSolveMatchBruteForce(t *testing.T) {
	property := func(t *testing.T, set *dataset.Set, q solver.Query) {
		diagnosis, err := solver.Diagnose(t.Context(), set, q)
		check(t, err)
		judge{t, set, q, diagnosis, func(q solver.Query) verdict { return solveVerdict(set, q) }, false}.checkAll()
	}
	t.Run("any query", func(t *testing.T) { forRandomQueries(t, 150, property) })
	t.Run("small collections", func(t *testing.T) {
		forRandomCases(t, 300, property, func(random fixture.Random) (*dataset.Set, solver.Query) {
			set := random.Set()
			return set, random.CollectionQuery(set)
		})
	})
}

func TestFixesForBestMatchBruteForce(t *testing.T) {
	property := func(t *testing.T, set *dataset.Set, q solver.Query) {
		q.Size = max(len(q.Pins), min(q.Size, 4))
		diagnosis, err := solver.DiagnoseBest(t.Context(), set, q)
		check(t, err)
		judge{t, set, q, diagnosis, func(q solver.Query) verdict { return bestVerdict(t, set, q) }, true}.checkAll()
	}
	t.Run("any query", func(t *testing.T) { forRandomBestQueries(t, 100, property) })
	t.Run("small collections", func(t *testing.T) {
		forRandomCases(t, 150, property, func(random fixture.Random) (*dataset.Set, solver.Query) {
			set := random.Set()
			q := random.CollectionQuery(set)
			q.MinMatches, q.Ignore, q.NoAwakening = 0, nil, random.IntN(3) == 0
			return set, fixture.Valid(set, q)
		})
	})
}

func (j judge) works(changes ...solver.Change) bool { return j.verdict(j.asked.With(changes...)).Works }

func (j judge) checkAll() {
	equal(j.t, "there is a diagnosis", j.diagnosis != nil, !j.works())
	if j.diagnosis == nil {
		return
	}
	equal(j.t, "the clash has a deck", j.verdict(j.diagnosis.Clash).Works, false)
	for _, fix := range slices.Concat(j.diagnosis.Fixes, j.diagnosis.Acquisitions) {
		j.checkPromise(fix)
	}
	j.checkAcquisitions()
	j.checkFixes()
}

func (j judge) checkPromise(fix solver.Fix) {
	promised := verdict{Works: true, Cheapest: fix.Cheapest, CheapestBuild: fix.CheapestBuild}
	if fix.Count != nil {
		promised.Count = fix.Count.Int64()
	}
	equal(j.t, fix.Text, promised, j.verdict(fix.Query))
	equal(j.t, "the changes of "+fix.Text, j.asked.With(fix.Changes...), fix.Query)
}

func (j judge) expect(what string, fixes []solver.Fix, want [][]solver.Change) {
	var gotTexts, wantTexts []string
	for _, fix := range fixes {
		gotTexts = append(gotTexts, changesText(fix.Changes))
	}
	for _, changes := range want {
		wantTexts = append(wantTexts, changesText(changes))
	}
	equal(j.t, what, slices.Sorted(slices.Values(gotTexts)), slices.Sorted(slices.Values(wantTexts)))
}

// changesText leaves out a new cap, which checkFixes checks by itself.
func changesText(changes []solver.Change) string {
	var texts []string
	for _, change := range changes {
		if change.Do == solver.SetMaxCost {
			change.Value = 0
		}
		texts = append(texts, fmt.Sprint(change))
	}
	return fmt.Sprint(slices.Sorted(slices.Values(texts)))
}

// A ladder lists the ways to change one thing, the one to prefer first.
type ladder [][]solver.Change

// firstWorking returns the first way of each ladder that works, if any does.
func (j judge) firstWorking(ladders []ladder) [][]solver.Change {
	var working [][]solver.Change
	for _, ways := range ladders {
		if at := slices.IndexFunc(ways, func(changes []solver.Change) bool { return j.works(changes...) }); at >= 0 {
			working = append(working, ways[at])
		}
	}
	return working
}

func (j judge) checkAcquisitions() {
	var ladders []ladder
	for i, card := range j.set.Cards {
		if j.asked.Collection != nil && slices.Index(j.set.Cards, card) == i {
			ladders = append(ladders, j.cardLadders(card)...)
		}
	}
	j.expect("acquisitions", j.diagnosis.Acquisitions, j.firstWorking(ladders))
	cheapestFirst := slices.IsSortedFunc(j.diagnosis.Acquisitions, func(a, b solver.Fix) int { return a.Cheapest - b.Cheapest })
	equal(j.t, "cheapest first", cheapestFirst, true)
}

func (j judge) cardLadders(card dataset.Card) []ladder {
	var obtain, evolve ladder
	var free []ladder
	from, owned := oracle.LeastEvolved(j.asked, card)
	for state := range card.BestState() + 1 {
		obtain = append(obtain, []solver.Change{{Do: solver.ObtainCard, Card: card.CardID, State: state}})
		if owned && from < state {
			evolve = append(evolve, []solver.Change{{Do: solver.EvolveCard, Card: card.CardID, From: from, State: state}})
		}
		if j.stillInUse(solver.Placement{Card: card.CardID, State: state}) > 0 {
			free = append(free, ladder{{{Do: solver.FreeCard, Card: card.CardID, State: state}}})
		}
	}
	return append(free, obtain, evolve)
}

func (j judge) stillInUse(card solver.Placement) int {
	inUse := 0
	for _, held := range j.asked.Collection.Holdings {
		if held.CardID == card.Card && held.State == card.State {
			inUse += held.InUse
		}
	}
	return inUse - len(repeatsOf(j.asked.Obtain, card))
}

func repeatsOf(cards []solver.Placement, card solver.Placement) []solver.Placement {
	return slices.DeleteFunc(slices.Clone(cards), func(other solver.Placement) bool { return other != card })
}

// steps returns the ladder that moves a number from one value to another.
func steps(change solver.Change, from, to int) ladder {
	var ways ladder
	change.Value = from
	for change.Value != to {
		change.Value += max(-1, min(1, to-from))
		ways = append(ways, []solver.Change{change})
	}
	return ways
}

// ladders has one for each requirement of the query.
func (j judge) ladders() []ladder {
	q := j.asked
	size := solver.Change{Do: solver.SetSize}
	ladders := []ladder{
		slices.Concat(steps(size, q.Size, solver.MaxSize), steps(size, q.Size, 1)),
		steps(solver.Change{Do: solver.SetMinRarity}, q.MinRarity, dataset.MinRarity),
		steps(solver.Change{Do: solver.SetMaxRarity}, q.MaxRarity, dataset.MaxRarity),
		steps(solver.Change{Do: solver.SetMinMatches}, q.MinMatches, 0),
	}
	addIf := func(applies bool, change solver.Change) {
		if applies {
			ladders = append(ladders, ladder{{change}})
		}
	}
	addIf(q.Capped(), solver.Change{Do: solver.SetMaxCost, Value: solver.NoCap})
	addIf(q.BaseOnly, solver.Change{Do: solver.AllowEvolved})
	addIf(q.NoAwakening, solver.Change{Do: solver.AllowAwakened})
	addIf(j.knowsPairs && !q.AllowOpposed && len(j.set.Notes.Opposed) > 0, solver.Change{Do: solver.AllowOpposed})
	addIf(q.Side != "", solver.Change{Do: solver.LeaveSide})
	for i, skill := range q.Avoid {
		addIf(slices.Index(q.Avoid, skill) == i, solver.Change{Do: solver.Unavoid, Skill: skill})
	}
	for _, goal := range q.Skills {
		level := solver.Change{Do: solver.SetLevel, Skill: goal.Skill}
		ladders = append(ladders, steps(level, goal.Level, 1), ladder{{level}})
	}
	for i, card := range q.Ignore {
		addIf(slices.Index(q.Ignore, card) == i, solver.Change{Do: solver.Unignore, Card: card})
	}
	for i, card := range q.Exclude {
		addIf(slices.Index(q.Exclude, card) == i, solver.Change{Do: solver.Unexclude, Card: card})
	}
	for i, pin := range q.Pins {
		var ways ladder
		for n := range repeatsOf(q.Pins, pin) {
			ways = append(ways, slices.Repeat([]solver.Change{{Do: solver.Unpin, Card: pin.Card, State: pin.State}}, n+1))
		}
		if slices.Index(q.Pins, pin) == i {
			ladders = append(ladders, ways)
		}
	}
	return ladders
}

func (j judge) checkFixes() {
	fixes, ladders := j.diagnosis.Fixes, j.ladders()
	for _, fix := range fixes {
		if slices.ContainsFunc(fix.Changes, func(change solver.Change) bool { return change.Do == solver.SetMaxCost }) {
			uncapped := fix.Query
			uncapped.MaxCost = solver.NoCap
			equal(j.t, "the cap of "+fix.Text, fix.Query.MaxCost, j.verdict(uncapped).CheapestBuild)
		}
	}
	if singles := j.firstWorking(ladders); len(singles)+len(j.diagnosis.Acquisitions) > 0 {
		j.expect("single fixes", fixes, singles)
		return
	}
	if !j.checkPairs(ladders) {
		j.checkSubsets()
	}
}

// checkPairs wants one fix for each two requirements that give a deck together, and
// reports whether there are any.
func (j judge) checkPairs(ladders []ladder) bool {
	working := 0
	for i, first := range ladders {
		for _, second := range ladders[:i] {
			var ways ladder
			for _, a := range first {
				for _, b := range second {
					ways = append(ways, slices.Concat(b, a))
				}
			}
			if len(j.firstWorking([]ladder{ways})) == 0 {
				continue
			}
			working++
			offered := slices.ContainsFunc(j.diagnosis.Fixes, func(fix solver.Fix) bool {
				return slices.ContainsFunc(ways, func(way []solver.Change) bool { return changesText(way) == changesText(fix.Changes) })
			})
			equal(j.t, fmt.Sprint("a fix is among ", ways), offered, true)
		}
	}
	if working > 0 {
		equal(j.t, "pairs", len(j.diagnosis.Fixes), working)
	}
	return working > 0
}

// checkSubsets wants each largest set of the skills that fits under the first fix's options.
func (j judge) checkSubsets() {
	fixes := j.diagnosis.Fixes
	if len(fixes) == 0 {
		for _, goal := range j.asked.Skills {
			alone := solver.NewQuery(solver.Goal{Skill: goal.Skill, Level: 1})
			equal(j.t, goal.Skill+" fits with no option", j.verdict(alone).Works, false)
		}
		return
	}
	retreat := slices.DeleteFunc(slices.Clone(fixes[0].Changes), func(change solver.Change) bool {
		return change.Do == solver.SetLevel && change.Value == 0
	})
	want := [][]solver.Change{retreat}
	if len(j.asked.Skills) > 0 {
		want = j.largestSubsets(retreat)
	}
	j.expect("sets of skills", fixes, want)
}

func (j judge) largestSubsets(retreat []solver.Change) [][]solver.Change {
	var largest [][]solver.Change
	var fitting []int
	// A set comes after every set that holds it.
	for subset := 1<<len(j.asked.Skills) - 1; subset > 0; subset-- {
		changes := slices.Clone(retreat)
		for i, goal := range j.asked.Skills {
			if subset>>i&1 == 0 {
				changes = append(changes, solver.Change{Do: solver.SetLevel, Skill: goal.Skill})
			}
		}
		if !slices.ContainsFunc(fitting, func(larger int) bool { return larger&subset == subset }) && j.works(changes...) {
			largest, fitting = append(largest, changes), append(fitting, subset)
		}
	}
	return largest
}

func TestFixesSayWhatTheyChange(t *testing.T) {
	set := fixture.Starter(t)
	const carrier = "2* Dominion Mirage Mechanic"
	for _, test := range []struct {
		query string
		owned []string
		want  string
	}{
		{"skills=Hull&size=1", []string{carrier + "@evo1,1,1"}, "Free the evo1 copy of " + carrier + " that is in use"},
		{"skills=Hull&size=2&max-cost=40&pin=Dune Hermit@base&pin=Dune Hermit@base&want=Hull", nil, "Unpin 4* Dune Hermit in 1 slot"},
		{"skills=Hull&size=2&max-cost=40&pin=Dune Hermit@base&pin=Dune Hermit@emax&want=Hull", nil, "Unpin 4* Dune Hermit@emax"},
	} {
		q := fixture.Query(t, set, test.query)
		if test.owned != nil {
			q.Collection = holding(t, set, test.owned...)
		}
		diagnosis, err := solver.DiagnoseBest(t.Context(), set, q)
		check(t, err)
		var texts []string
		for _, fix := range slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions) {
			texts = append(texts, fix.Text)
		}
		if !slices.Contains(texts, test.want) {
			t.Errorf("%s gives %q\nwant %s", test.query, texts, test.want)
		}
	}
}

// With values at base, an old and a new copy of a carrier can trade slots.
func TestTwoStatesOfACarrierCountTwice(t *testing.T) {
	set := fixture.Starter(t)
	const carrier = "2* Dominion Mirage Mechanic"
	q := fixture.Query(t, set, "skills=Hull&size=2&base-only=1")
	q.Collection = holding(t, set, carrier+"@emax,1,0")
	diagnosis, err := solver.Diagnose(t.Context(), set, q)
	check(t, err)
	at := slices.IndexFunc(diagnosis.Acquisitions, func(fix solver.Fix) bool { return fix.Text == "Obtain "+carrier })
	equal(t, "decks", diagnosis.Acquisitions[at].Count.Int64(), 2)
}
