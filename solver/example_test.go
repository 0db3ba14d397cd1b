package solver_test

import (
	"context"
	"fmt"
	"log"

	"supportdeck/data"
	"supportdeck/solver"
)

func ExampleSolve() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery(solver.Goal{Skill: "Hull", Level: 5}, solver.Goal{Skill: "Jam", Level: 1})
	query.Size = 5

	ctx := context.Background()
	result, err := solver.Solve(ctx, set, query)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Count, "decks from cost", result.Cheapest)
	for deck, err := range result.Decks(ctx, solver.ByCost) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(deck.Build().Cards)
		break
	}
	// Output:
	// 2821 decks from cost 38
	// [2* Dominion Mirage Mechanic 3* Freeborn Rime Cadet Unit 4* Dominion Dust Corsair Unit 2* Dominion Mirage Corsair 1* Dominion Dune Stalker]
}

func ExampleBest() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery()
	query.Wants = []solver.Want{{Skill: "Hull", Weight: 3}, {Skill: "Launch", Weight: 3}, {Skill: "Jam", Weight: 1}}
	query.MaxCost = 40

	decks, err := solver.Best(context.Background(), set, query, 3)
	if err != nil {
		log.Fatal(err)
	}
	for _, deck := range decks {
		fmt.Println("score", deck.Score, "at cost", deck.Cost, deck.Levels)
	}
	// Output:
	// score 5.8 at cost 37 [Hull:4 Launch:4 Jam]
	// score 5.8 at cost 40 [Hull:5 Launch:3 Jam]
	// score 5.4 at cost 37 [Hull:5 Launch:4]
}

func ExampleAtlas() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery(solver.Goal{Skill: "Hull", Level: 5})
	query.MaxCost = 25

	var done float64
	rows, err := solver.Atlas(context.Background(), set, query, solver.WithProgress(func(share float64) { done = share }))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("done:", done)
	for _, row := range rows {
		fmt.Println("cost", row.Cost, row.Levels, "maximal:", row.Maximal)
	}
	// Output:
	// done: 1
	// cost 16 [Hull:5] maximal: false
	// cost 19 [Hull:5 Passage:4] maximal: false
	// cost 20 [Hull:5 Decoy:3] maximal: true
	// cost 21 [Hull:5 Passage:5] maximal: true
	// cost 22 [Hull:5 Launch] maximal: false
	// cost 23 [Hull:5 Launch:2] maximal: true
	// cost 25 [Hull:5 Launch Passage:4] maximal: true
}

func ExamplePlan() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery(solver.Goal{Skill: "Hull", Level: 5})
	query.Size = 4

	plan, err := solver.Plan(context.Background(), set, query, solver.DefaultPrices())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("effort", plan.Effort, "at cost", plan.Cost)
	for _, step := range plan.Steps {
		fmt.Println(step)
	}
	// Output:
	// effort 13 at cost 22
	// Obtain 2 copies of 2* Dominion Mirage Mechanic
	// Obtain 1 copy of 1* Dominion Dune Stalker
	// Obtain 1 copy of 4* Dominion Dust Corsair Unit
}

func ExampleDiagnoseBest() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery(solver.Goal{Skill: "Hull", Level: 5})
	query.MaxCost = 12

	diagnosis, err := solver.DiagnoseBest(context.Background(), set, query)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(diagnosis.Text)
	for _, fix := range diagnosis.Fixes {
		fmt.Println(fix.Text)
	}
	// Output:
	// No deck has Hull 5 in up to 7 cards, at cost 12 or less.
	// Lower Hull to 4
	// Drop Hull
	// Raise the cap to 16
}

func ExampleLevelCosts() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	costs, err := solver.LevelCosts(context.Background(), set, solver.NewQuery(solver.Goal{Skill: "Jam", Level: 1}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(costs[:2])
	// Output:
	// [{Hull [22 23 25 27 31]} {Launch [27 28 30 33 35]}]
}
