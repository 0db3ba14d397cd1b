package check_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tightenings turn a query into one that rules out a deck, given its first and last card.
var tightenings = []struct {
	flaw    string
	tighten func(q *solver.Query, first, last solver.Placed)
}{
	{"has the wrong size", func(q *solver.Query, _, _ solver.Placed) { q.Size = 2 }},
	{"is over the cap", func(q *solver.Query, _, _ solver.Placed) { q.MaxCost = 1 }},
	{"misses a level", func(q *solver.Query, _, _ solver.Placed) { *q = q.WithLevel("Hull", 5) }},
	{"that a filter bars", func(q *solver.Query, _, _ solver.Placed) { q.MinRarity = 5 }},
	{"has an excluded card", func(q *solver.Query, first, _ solver.Placed) { q.Exclude = []dataset.CardID{first.CardID} }},
	{"has an excluded card", func(q *solver.Query, _, last solver.Placed) { q.Exclude = []dataset.CardID{last.CardID} }},
	{"lacks a pinned card", func(q *solver.Query, _, _ solver.Placed) {
		q.Pins = []solver.Placement{{Card: dataset.CardID{Name: "Dune Hermit", Rarity: 4}, State: solver.BestState}}
	}},
	{"more copies of a card than are free", func(q *solver.Query, first, _ solver.Placed) {
		q.Collection = &dataset.Collection{Holdings: slices.Clone(q.Collection.Holdings)}
		for i, held := range q.Collection.Holdings {
			if held.CardID == first.CardID {
				q.Collection.Holdings[i].InUse = held.Copies
			}
		}
	}},
}

func TestTheCheckerFindsEachFlaw(t *testing.T) {
	set := must(data.Starter().Load())
	q := must(solver.ParseQuery(set, url.Values{"skills": {"Hull:2"}, "want": {"Jam"}, "size": {"3"}, "max-cost": {"12"}}))
	q.Collection = &dataset.Collection{}
	for _, card := range set.Cards {
		q.Collection.Holdings = append(q.Collection.Holdings, dataset.Holding{CardID: card.CardID, State: card.BestState(), Copies: 1})
	}
	var deck solver.Deck
	for found, err := range must(solver.Solve(t.Context(), set, q)).Decks(t.Context(), solver.ByCost) {
		deck = must(found, err)
		break
	}
	cards := deck.Build().Cards
	build := rules.NewRatedBuild(set, slices.Clone(cards))

	flaws := func(q solver.Query) (classic, best error) {
		checker := check.New(must(model.Compile(set, q)))
		return checker.Deck(&deck), checker.Build(&build, build.Cost, nil)
	}
	expect := func(err error, flaw string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), flaw) {
			t.Errorf("got %v, want a deck that %s", err, flaw)
		}
	}
	if classic, best := flaws(q); classic != nil || best != nil {
		t.Fatalf("a sound deck gives %v and %v", classic, best)
	}
	for _, test := range tightenings {
		tighter := q
		test.tighten(&tighter, cards[0], cards[len(cards)-1])
		classic, best := flaws(tighter)
		expect(classic, test.flaw)
		expect(best, test.flaw)
	}

	ignoring, baseOnly := q, q
	ignoring.Ignore, baseOnly.BaseOnly = []dataset.CardID{cards[0].CardID}, true
	classic, _ := flaws(ignoring)
	expect(classic, "has an ignored carrier")
	_, best := flaws(baseOnly)
	expect(best, "that a filter bars")

	build = rules.NewRatedBuild(set, must(solver.ParseCards(set, []string{"Dominion Harbor Lookout", "Guild Void Wingmate"})))
	for flaw, query := range map[string]url.Values{"holds opposed skills": {}, "has an excluded card": {"allow-opposed": {"1"}, "side": {"dominion"}}} {
		_, best = flaws(must(solver.ParseQuery(set, query)))
		expect(best, flaw)
	}
}

func TestTheCheckerFindsEachFlawOfAPlan(t *testing.T) {
	set := must(data.Starter().Load())
	q := must(solver.ParseQuery(set, url.Values{"skills": {"Hull"}, "pin": {"Dune Hermit@emax"}}))
	plan := must(solver.Plan(t.Context(), set, q, solver.DefaultPrices()))
	doing := func(action solver.Action) func(solver.Step) bool {
		return func(step solver.Step) bool { return step.Do == action }
	}
	for flaw, spoil := range map[string]func(*solver.PlannedDeck){
		"cannot be done":        func(p *solver.PlannedDeck) { p.Steps = slices.DeleteFunc(p.Steps, doing(solver.Obtain)) },
		"its steps do not make": func(p *solver.PlannedDeck) { p.Steps = slices.DeleteFunc(p.Steps, doing(solver.Evolve)) },
		"another effort":        func(p *solver.PlannedDeck) { p.Effort-- },
	} {
		spoiled := *plan
		spoiled.Steps = slices.Clone(plan.Steps)
		spoil(&spoiled)
		if err := check.Steps(&spoiled, nil, solver.DefaultPrices()); err == nil || !strings.Contains(err.Error(), flaw) {
			t.Errorf("got %v, want %q", err, flaw)
		}
	}
}
