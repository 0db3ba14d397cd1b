package cardtext_test

import (
	"context"
	"log"
	"os"
	"strings"

	"supportdeck/tools/cardtext"
)

func Example() {
	const inventedSet = `{"cards": [{"name": "Fog Ledger", "manaCost": "{1}{U}", "types": ["Instant"],
		"rarity": "common", "text": "Counter target spell. Scry 2."}]}`
	ctx := context.Background()
	corpus, err := cardtext.Read(ctx, strings.NewReader(inventedSet), cardtext.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	if err := cardtext.Encode(os.Stdout, corpus.Cards, cardtext.EncodeOptions{}); err != nil {
		log.Fatal(err)
	}
	if err := cardtext.Decode(ctx, os.Stdout, corpus.Cards, cardtext.DecodeOptions{Gatherer: true}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// |5instant|4|6|7|8|9uncast target spell. scry &^^.|3{^UU}|0O|1fog ledger|
	//
	// Fog Ledger {1}{U} (Common)
	// Instant
	// Counter target spell. Scry 2.
}
