// Package solver finds support decks. Every answer is exact: a count covers
// every deck, a best deck is proven, and no card is dropped by a guess.
//
// # The best deck
//
// [Best] takes a player's cap, cards and priorities, and chooses the skills and
// their levels itself. [Atlas] lists every deck that is worth its cost. Their decks
// are real cards, as [Rate] rates them. [DiagnoseBest] explains an empty answer.
// [Better] finds a deck that improves on a given one.
//
// # What to get next
//
// [Plan] finds the deck that reaches some levels with the least effort, given what is
// owned, and the steps to it. [Next] needs no levels: it finds how the best deck can
// grow, by effort, by a single card and by the cap. [Keep] says which copies are spare.
//
// # Exact levels
//
// For [Solve] a deck is one carrier for each skill of a [Query], and a multiset of
// fillers in the other slots. It is a solution if every skill reaches its level with
// each card at its best state. Counts and the cap go by minimum cost, which sums
// the carriers' costs and each filler's cheapest member. The true cost is that of
// [Deck.Build].
//
// Solve counts the decks without visiting them, and its [Result] lists them
// lazily. [Decks] lists them without a count. [Levels], [LevelCosts], [Tradeoffs],
// [Sizes] and [Diagnose] say what else is possible.
//
// The package keeps the cards of the latest query prepared for the next, but no count or deck.
//
// # Outcomes
//
// A search finds decks, or it proves that there is none, or it stops with an
// error: the context's, [ErrTooLarge] or [ErrAtlasTooLarge]. A stopped search never
// says that no deck exists or that one is best. The decks that a stopped listing
// has yielded are still the first ones. Ties come in an order that depends only on
// the set and the query.
//
// Simple code checks each deck against all of its query before it is returned:
// levels, size, cap, filters, pins, ignored and excluded cards, and owned copies.
// It also carries out the steps of each plan.
//
// # Types
//
// Most types here are aliases. Their fields and methods are described where they are
// declared, as in "go doc ./solver/internal/query Query".
package solver

import "supportdeck/solver/internal/circuit"

// ErrTooLarge stops a count or a listing whose tables pass 150 MB in a browser, or
// 2,000 MB natively. It takes a set far larger than the game's.
var ErrTooLarge = circuit.ErrTooLarge
