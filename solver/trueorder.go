package solver

import (
	"context"
	"iter"
	"math"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/pqueue"
)

// maxWaiting keeps the decks that wait for their turn within the memory limit.
const maxWaiting = circuit.Room << 17

// byTrueCost sorts the list by minimum cost as it goes. No deck's true cost is below
// its minimum cost, or below the lowest true cost of all. So a deck need only wait
// until one of those two has reached its own.
func (r *Result) byTrueCost(ctx context.Context) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		lowest, err := r.CheapestBuild(ctx)
		if err != nil {
			yield(Deck{}, err)
			return
		}
		var waiting pqueue.Queue[*Deck]
		yieldUpTo := func(cost int) bool {
			for waiting.Len() > 0 && waiting.Lowest() <= cost {
				_, deck := waiting.Pop()
				if err := ctx.Err(); err != nil {
					yield(Deck{}, err)
					return false
				}
				if !yield(*deck, nil) {
					return false
				}
			}
			return true
		}
		for deck, err := range r.Decks(ctx, ByCost) {
			if err == nil && waiting.Len() == maxWaiting {
				err = ErrTooLarge
			}
			if err != nil {
				yield(Deck{}, err)
				return
			}
			waiting.Push(deck.Build().Cost, &deck)
			if !yieldUpTo(max(lowest, deck.MinCost)) {
				return
			}
		}
		yieldUpTo(math.MaxInt)
	}
}
