// Package solver finds support decks. Every answer is exact: a count covers
// every deck, a lowest cost is proven, and no card is dropped by a guess.
//
// A deck is one carrier for each skill of a [Query], and a multiset of fillers
// in the other slots. It is a solution if every skill reaches its level with
// each card at its best state. Best means the lowest minimum cost, which sums
// the carriers' costs and each filler's cheapest member. Decks of equal cost
// come in an order that depends only on the set and the query.
//
// [Solve] counts the decks without visiting them, and its [Result] lists them
// lazily. [Levels], [Tradeoffs], [Sizes] and [Diagnose] say what else is
// possible. [Rate] rates one deck of named cards.
//
// A search has three outcomes. It finds decks, or it proves that there is none
// and counts zero, or it stops with an error: the context's, or [ErrTooLarge].
// A stopped search never says that no deck exists, and the decks that a stopped
// listing has yielded are still the first ones. Each deck is checked against
// the query by simple code before it is yielded.
package solver

import "supportdeck/solver/internal/circuit"

// ErrTooLarge stops a search that would need over 150 MB in a browser, or
// 2,400 MB natively, for one choice of carriers. It takes a set far larger than the game's.
var ErrTooLarge = circuit.ErrTooLarge
