package enumerate

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"slices"

	"supportdeck/solver/internal/pqueue"
	"supportdeck/solver/internal/rules"
)

// A trueOrder lists a result's decks by true cost, in two ways.
//
// No deck's true cost is below its minimum cost. So it reads the list by minimum
// cost, and has each deck wait until that list reaches its true cost. That is quick,
// unless awakening is so dear that very many decks would wait. Then it turns to a
// problem that has a deck for each way to awaken one of ours, and lists that one's.
type trueOrder struct {
	groupSource
	ctx   context.Context
	yield func(rules.Deck, error) bool
	// listed counts the decks so far. Those of the latest cost are also in atCost.
	listed int
	cost   int
	atCost []deckID
	ended  bool
	// seen counts the decks that the list by minimum cost has given. total is nil until it is needed.
	seen  int
	total *big.Int
}

func (s groupSource) inTrueOrder(ctx context.Context) iter.Seq2[rules.Deck, error] {
	return func(yield func(rules.Deck, error) bool) {
		o := trueOrder{groupSource: s, ctx: ctx, yield: yield}
		err := o.sortAsListed()
		if err == nil && !o.ended {
			err = o.listByState()
		}
		if err != nil {
			yield(rules.Deck{}, err)
		}
	}
}

// sortAsListed gives up if too many decks wait.
func (o *trueOrder) sortAsListed() error {
	var waiting pqueue.Queue[deckID]
	for id, err := range o.idsByCost(o.ctx) {
		if err != nil {
			return err
		}
		deck, err := o.deckOf(o.ctx, id)
		if err != nil {
			return err
		}
		o.seen++
		if cost := rules.TrueCost(&deck); cost > id.minCost || waiting.Len() > 0 {
			waiting.Push(cost, id)
			err = o.listWaiting(&waiting, id.minCost)
		} else {
			o.list(deck, id, cost)
		}
		if err != nil || o.ended || waiting.Len() > Limits.Waiting+4*o.listed {
			return err
		}
	}
	err := o.listWaiting(&waiting, math.MaxInt)
	o.ended = true
	return err
}

// listWaiting lists the decks that wait, up to a true cost.
func (o *trueOrder) listWaiting(waiting *pqueue.Queue[deckID], highest int) error {
	for !o.ended && waiting.Due(highest) {
		cost, id := waiting.Pop()
		deck, err := o.deckOf(o.ctx, id)
		if err != nil {
			return err
		}
		o.list(deck, id, cost)
	}
	return nil
}

// listByState lists each deck that is left when its cheapest way to awaken comes up.
func (o *trueOrder) listByState() error {
	listedAtCost := map[deckID]bool{}
	for _, id := range o.atCost {
		listedAtCost[id] = true
	}
	stated := o.AtTrueCost()
	for way, err := range stated.uncountedGroups().idsByCost(o.ctx) {
		if err := cmp.Or(err, o.ctx.Err()); err != nil {
			return err
		}
		id := o.profileDeck(stated, way)
		if way.minCost < o.cost || listedAtCost[id] || o.Query.OverCap(id.minCost) {
			continue
		}
		deck, err := o.deckOf(o.ctx, id)
		if err != nil {
			return err
		}
		if rules.TrueCost(&deck) != way.minCost {
			continue
		}
		if way.minCost > o.cost {
			clear(listedAtCost)
		}
		listedAtCost[id] = true
		o.list(deck, id, way.minCost)
		if done, err := o.isDone(); done || err != nil {
			return err
		}
	}
	return nil
}

// isDone reports whether no further deck is wanted or left. The problem by state has no cap,
// so only a count tells that ours are used up. That can wait until all those seen are listed.
func (o *trueOrder) isDone() (bool, error) {
	if o.ended || o.listed < o.seen {
		return o.ended, nil
	}
	if o.total == nil {
		result, err := o.Solve(o.ctx, noProgress)
		if err != nil {
			return false, err
		}
		o.total = result.Count
	}
	return o.total.Cmp(big.NewInt(int64(o.listed))) == 0, nil
}

func (o *trueOrder) list(deck rules.Deck, id deckID, cost int) {
	if cost > o.cost {
		o.cost, o.atCost = cost, o.atCost[:0]
	}
	o.atCost = append(o.atCost, id)
	o.listed++
	o.ended = !o.yield(deck, nil)
}

// profileDeck returns our deck for one of a problem from atTrueCost.
func (p *Problem) profileDeck(stated *Problem, way deckID) deckID {
	var id deckID
	for n, goal := range p.goals {
		card := stated.goals[n].candidates[way.choice[n]].Card
		at := slices.IndexFunc(goal.candidates, func(o candidate) bool { return o.Card == card })
		id.choice[n] = uint8(at)
		id.minCost += goal.candidates[at].Cost
	}
	for _, pin := range p.pinnedFillers {
		id.minCost += pin.Cost
	}
	// Its fillers are in the order of ours, so these rise too.
	for slot, filler := range way.fillers[:p.slots()] {
		id.fillers[slot] = stated.ProfileOf[filler]
		id.minCost += rules.LowestCost(&p.Fillers[id.fillers[slot]])
	}
	return id
}
