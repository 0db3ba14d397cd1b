package worker_test

import (
	"encoding/json"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/worker"
)

func TestCardsArriveAsTheyWereSent(t *testing.T) {
	sent := worker.Cards{
		{Card: dataset.Card{CardID: dataset.CardID{Rarity: 5, Name: `7 "Été" <b> \ 2`}, Cost: 9999, Affiliations: 1<<63 | 1, CanAwaken: true}, State: dataset.Awakened},
		{Card: dataset.Card{CardID: dataset.CardID{Rarity: 1, Name: "R"}}},
	}
	message, err := json.Marshal(sent)
	if err != nil {
		t.Fatal(err)
	}
	var arrived worker.Cards
	if err := json.Unmarshal(message, &arrived); err != nil || !slices.Equal(arrived, sent) {
		t.Errorf("%s arrives as %v, %v", message, arrived, err)
	}
}
