package duel_test

import (
	"context"
	"fmt"
	"log"

	"supportdeck/tools/duel"
)

func ExamplePlay() {
	cards, list, _, _ := duel.Sample()
	pool, err := duel.ReadCards(cards)
	if err != nil {
		log.Fatal(err)
	}
	deck, err := pool.ReadDeck(list)
	if err != nil {
		log.Fatal(err)
	}
	result, err := duel.Play(context.Background(), deck, deck, duel.Match{Players: [2]duel.Player{duel.Greedy, duel.Random}, Games: 10, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d of %d, %.2f\n", result.WinsA, result.Games, result.Wilson95)
	// Output: 10 of 10, [0.72 1.00]
}
