package enumerate

import (
	"cmp"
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
	*listing
	yield func(rules.Deck) bool
	// listed counts the decks so far. Those of the latest cost are also in atCost.
	listed, cost int
	atCost       []deckID
}

func (l *listing) decksByTrueCost(yield func(rules.Deck) bool) {
	o := trueOrder{listing: l, yield: yield}
	var waiting pqueue.Queue[costedDeck]
	for next := range waiting.Merge(l.idsByCost, costedDeck.key) {
		deck := l.deck(next.choice, next.fillers[:l.slots()])
		if cost := rules.TrueCost(&deck); cost > next.cost && l.err == nil {
			next.cost = cost
			waiting.Push(next.key(), next)
		} else if !o.list(deck, next) {
			return
		}
		if waiting.Len() > Limits.Waiting+4*o.listed {
			break
		}
	}
	if waiting.Len() > 0 {
		o.listByState(o.listed + waiting.Len())
	}
}

// listByState lists each deck that is left when its cheapest way to awaken comes up. The problem
// by state has no cap, so only a count tells that our decks are used up. That can wait until
// as many are listed as are known.
func (o *trueOrder) listByState(known int) {
	listedAtCost := map[deckID]bool{}
	for _, id := range o.atCost {
		listedAtCost[id] = true
	}
	total := int64(-1)
	stated := o.AtTrueCost().uncountedGroups().listing(o.ctx)
	for way := range stated.idsByCost {
		if o.err != nil || o.ctx.Err() != nil {
			break
		}
		ours := o.profileDeck(stated.Problem, way.deckID)
		if way.cost < o.cost || listedAtCost[ours.deckID] || o.Query.OverCap(ours.cost) {
			continue
		}
		deck := o.deck(ours.choice, ours.fillers[:o.slots()])
		if rules.TrueCost(&deck) != way.cost {
			continue
		}
		if way.cost > o.cost {
			clear(listedAtCost)
		}
		listedAtCost[ours.deckID] = true
		if !o.list(deck, costedDeck{ours.deckID, way.cost}) {
			return
		}
		if o.listed == known {
			total = o.count()
		}
		if int64(o.listed) == total {
			return
		}
	}
	o.fail(cmp.Or(stated.err, o.ctx.Err()))
}

// count returns the number of decks, or -1 if they could never all be listed.
func (l *listing) count() int64 {
	result, err := l.Solve(l.ctx, noProgress)
	l.fail(err)
	if err != nil || !result.Count.IsInt64() {
		return -1
	}
	return result.Count.Int64()
}

func (o *trueOrder) list(deck rules.Deck, listed costedDeck) (goOn bool) {
	if listed.cost > o.cost {
		o.cost, o.atCost = listed.cost, o.atCost[:0]
	}
	o.atCost = append(o.atCost, listed.deckID)
	o.listed++
	return o.yield(deck)
}

// profileDeck returns our deck for one of a problem from AtTrueCost, at its minimum cost.
func (p *Problem) profileDeck(stated *Problem, way deckID) (ours costedDeck) {
	for n, goal := range p.goals {
		card := stated.goals[n].candidates[way.choice[n]].Card
		at := slices.IndexFunc(goal.candidates, func(o candidate) bool { return o.Card == card })
		ours.choice[n] = uint8(at)
		ours.cost += goal.candidates[at].Cost
	}
	for _, pin := range p.pinnedFillers {
		ours.cost += pin.Cost
	}
	// Its fillers are in the order of ours, so these rise too.
	for slot, filler := range way.fillers[:p.slots()] {
		ours.fillers[slot] = stated.ProfileOf[filler]
		ours.cost += rules.LowestCost(&p.Fillers[ours.fillers[slot]])
	}
	return ours
}
