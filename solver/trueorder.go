package solver

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"slices"

	"supportdeck/solver/internal/pqueue"
)

// maxWaiting is how many decks may wait for their turn before any is listed. Only
// tests change it.
var maxWaiting = 1 << 10

// A trueOrder lists a result's decks by true cost, in two ways.
//
// No deck's true cost is below its minimum cost. So it reads the list by minimum
// cost, and has each deck wait until that list reaches its true cost. That is quick,
// unless awakening is so dear that very many decks would wait. Then it turns to a
// problem that has a deck for each way to awaken one of ours, and lists that one's.
type trueOrder struct {
	*Result
	ctx   context.Context
	yield func(deckID, error) bool
	// listed counts the decks so far. Those of the latest cost are also in atCost.
	listed int
	cost   int
	atCost map[deckID]bool
	ended  bool
}

func (r *Result) idsByTrueCost(ctx context.Context) iter.Seq2[deckID, error] {
	return func(yield func(deckID, error) bool) {
		o := trueOrder{Result: r, ctx: ctx, yield: yield, atCost: map[deckID]bool{}}
		err := o.sortAsListed()
		if err == nil && !o.ended {
			err = o.listPriced()
		}
		if err != nil {
			yield(deckID{}, err)
		}
	}
}

// sortAsListed gives up if too many decks wait.
func (o *trueOrder) sortAsListed() error {
	var waiting pqueue.Queue[deckID]
	listUpTo := func(highest int) {
		for !o.ended && waiting.Len() > 0 && waiting.Lowest() <= highest {
			o.list(waiting.Pop())
		}
	}
	for id, err := range o.idsByCost(o.ctx) {
		if err != nil {
			return err
		}
		cost, err := o.trueCost(id)
		if err != nil {
			return err
		}
		waiting.Push(cost, id)
		listUpTo(id.minCost)
		if o.ended || waiting.Len() > maxWaiting+4*o.listed {
			return nil
		}
	}
	listUpTo(math.MaxInt)
	return nil
}

// listPriced lists each deck that is left when its cheapest way to awaken comes up.
func (o *trueOrder) listPriced() error {
	priced, err := o.problem.atTrueCost().solve(o.ctx, noProgress)
	if err != nil {
		return err
	}
	for way, err := range priced.idsByCost(o.ctx) {
		if err := cmp.Or(err, o.ctx.Err()); err != nil {
			return err
		}
		id := o.problem.unpriced(priced.problem, way)
		if way.minCost < o.cost || o.atCost[id] || o.problem.query.OverCap(id.minCost) {
			continue
		}
		cost, err := o.trueCost(id)
		if err != nil {
			return err
		}
		if cost == way.minCost {
			o.list(cost, id)
		}
		if o.ended {
			break
		}
	}
	return nil
}

func (o *trueOrder) trueCost(id deckID) (int, error) {
	deck, err := o.problem.deck(o.ctx, id.opening, id.fillers[:o.problem.slots()])
	if err != nil {
		return 0, err
	}
	return deck.Build().Cost, nil
}

func (o *trueOrder) list(cost int, id deckID) {
	if cost > o.cost {
		o.cost, o.atCost = cost, map[deckID]bool{}
	}
	o.atCost[id] = true
	o.listed++
	o.ended = !o.yield(id, nil) || o.Count.Cmp(big.NewInt(int64(o.listed))) == 0
}

// unpriced returns our deck for one of a problem from atTrueCost.
func (p *problem) unpriced(priced *problem, way deckID) deckID {
	var id deckID
	for n, seat := range p.seats {
		card := priced.seats[n].options[way.opening[n]].Card
		at := slices.IndexFunc(seat.options, func(o option) bool { return o.Card == card })
		id.opening[n] = uint8(at)
		id.minCost += seat.options[at].cost
	}
	for _, pin := range p.pins {
		id.minCost += pin.cost
	}
	// The priced fillers are in the order of ours, so these rise too.
	for slot, filler := range way.fillers[:p.slots()] {
		id.fillers[slot] = priced.unpricedFillers[filler]
		id.minCost += p.fillers[id.fillers[slot]].minCost()
	}
	return id
}
