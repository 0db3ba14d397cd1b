// Package duel plays Weiß Schwarz between two decks.
//
// Game i of a match depends only on the decks, the players, the seed and i, so
// results are the same on every platform and at any thread count. No player sees
// a hidden card. A card plays without any text that the engine does not model,
// and every report lists that text.
//
// Start with [ReadCards] and [Pool.ReadDeck], then call [Deck.Check], [Play] or [Advise].
// [Pool.Coverage] says how much of the text is played.
package duel

import _ "embed" // for the sample

var (
	//go:embed sample/cards.json
	sampleCards string
	//go:embed sample/harbour.txt
	sampleDeckA string
	//go:embed sample/orchard.txt
	sampleDeckB string
	//go:embed sample/position.json
	samplePosition string
)

// Sample returns an invented card pool, two legal decks from it, and a position between them.
func Sample() (cards, a, b, position File) {
	return File{"invented-cards.json", sampleCards}, File{"invented-harbour.txt", sampleDeckA},
		File{"invented-orchard.txt", sampleDeckB}, File{"invented-position.json", samplePosition}
}
