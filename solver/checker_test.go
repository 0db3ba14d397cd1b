package solver

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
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
	tighten func(q *Query, first, last Placed)
}{
	{"has the wrong size", func(q *Query, _, _ Placed) { q.Size = 2 }},
	{"is over the cap", func(q *Query, _, _ Placed) { q.MaxCost = 1 }},
	{"misses a level", func(q *Query, _, _ Placed) { *q = q.WithLevel("Hull", 5) }},
	{"that a filter bars", func(q *Query, _, _ Placed) { q.MinRarity = 5 }},
	{"has an excluded card", func(q *Query, first, _ Placed) { q.Exclude = []dataset.CardID{first.CardID} }},
	{"has an excluded card", func(q *Query, _, last Placed) { q.Exclude = []dataset.CardID{last.CardID} }},
	{"lacks a pinned card", func(q *Query, _, _ Placed) {
		q.Pins = []Placement{{dataset.CardID{Name: "Dune Hermit", Rarity: 4}, BestState}}
	}},
	{"more copies of a card than are free", func(q *Query, first, _ Placed) {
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
	q := must(ParseQuery(set, url.Values{"skills": {"Hull:2"}, "want": {"Jam"}, "size": {"3"}, "max-cost": {"12"}}))
	q.Collection = &dataset.Collection{}
	for _, card := range set.Cards {
		q.Collection.Holdings = append(q.Collection.Holdings, dataset.Holding{CardID: card.CardID, State: card.BestState(), Copies: 1})
	}
	var deck Deck
	for found, err := range must(Solve(t.Context(), set, q)).Decks(t.Context(), ByCost) {
		deck = must(found, err)
		break
	}
	cards := deck.Build().Cards
	build := newRatedBuild(set, slices.Clone(cards))

	check := func(q Query) (classic, best error) {
		catalog := must(newCatalog(set, q))
		checker := catalog.newChecker(q, must(catalog.pinnedCards(q)))
		return checker.checkDeck(&deck), checker.checkBuild(&build, build.Cost, nil)
	}
	expect := func(err error, flaw string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), flaw) {
			t.Errorf("got %v, want a deck that %s", err, flaw)
		}
	}
	if classic, best := check(q); classic != nil || best != nil {
		t.Fatalf("a sound deck gives %v and %v", classic, best)
	}
	for _, test := range tightenings {
		tighter := q
		test.tighten(&tighter, cards[0], cards[len(cards)-1])
		classic, best := check(tighter)
		expect(classic, test.flaw)
		expect(best, test.flaw)
	}

	ignoring, baseOnly := q, q
	ignoring.Ignore, baseOnly.BaseOnly = []dataset.CardID{cards[0].CardID}, true
	classic, _ := check(ignoring)
	expect(classic, "has an ignored carrier")
	_, best := check(baseOnly)
	expect(best, "that a filter bars")

	build = newRatedBuild(set, must(ParseCards(set, []string{"Dominion Harbor Lookout", "Guild Void Wingmate"})))
	for flaw, query := range map[string]url.Values{"holds opposed skills": {}, "has an excluded card": {"allow-opposed": {"1"}, "side": {"dominion"}}} {
		_, best = check(must(ParseQuery(set, query)))
		expect(best, flaw)
	}
}

func TestTheCheckerFindsEachFlawOfAPlan(t *testing.T) {
	set := must(data.Starter().Load())
	q := must(ParseQuery(set, url.Values{"skills": {"Hull"}, "pin": {"Dune Hermit@emax"}}))
	plan := must(Plan(t.Context(), set, q, DefaultPrices()))
	doing := func(action Action) func(Step) bool { return func(step Step) bool { return step.Do == action } }
	for flaw, spoil := range map[string]func(*PlannedDeck){
		"cannot be done":        func(p *PlannedDeck) { p.Steps = slices.DeleteFunc(p.Steps, doing(Obtain)) },
		"its steps do not make": func(p *PlannedDeck) { p.Steps = slices.DeleteFunc(p.Steps, doing(Evolve)) },
		"another effort":        func(p *PlannedDeck) { p.Effort-- },
	} {
		spoiled := *plan
		spoiled.Steps = slices.Clone(plan.Steps)
		spoil(&spoiled)
		if err := checkSteps(&spoiled, nil, DefaultPrices()); err == nil || !strings.Contains(err.Error(), flaw) {
			t.Errorf("got %v, want %q", err, flaw)
		}
	}
}
