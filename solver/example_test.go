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
