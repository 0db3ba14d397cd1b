package game

// This file is greedy's rule on the order of the front row.

// frontOrders lists the orders of the front row by their number of swaps.
var frontOrders = [...]struct {
	// from holds, for each slot, the slot whose character ends there.
	from  [FrontSlots]int
	swaps int
	first Action
}{
	{[...]int{0, 1, 2}, 0, Action{}},
	{[...]int{1, 0, 2}, 1, Action{Kind: Swap, Slot: 0, Other: 1}},
	{[...]int{2, 1, 0}, 1, Action{Kind: Swap, Slot: 0, Other: 2}},
	{[...]int{0, 2, 1}, 1, Action{Kind: Swap, Slot: 1, Other: 2}},
	{[...]int{1, 2, 0}, 2, Action{Kind: Swap, Slot: 0, Other: 1}},
	{[...]int{2, 0, 1}, 2, Action{Kind: Swap, Slot: 0, Other: 2}},
}

// greedySwap returns the first swap towards the best order.
func (g *Game) greedySwap(s *side) (best Action) {
	merits := g.attackMerits(s)
	bestMerit := int64(-1)
	for i := range frontOrders {
		order := &frontOrders[i]
		merit := merits[0][order.from[0]] + merits[1][order.from[1]] + merits[2][order.from[2]]
		if merit <= bestMerit || g.swaps+order.swaps > MaxSwaps {
			continue
		}
		// Swapping like characters is no action, and another order gives the same row.
		if order.swaps == 0 || !g.alike(s, int(order.first.Slot), int(order.first.Other)) {
			best, bestMerit = order.first, merit
		}
	}
	return best
}

// A won battle outweighs any soul, and a barred move any battles.
const (
	battleWon   = 1 << 40
	barredOrder = 1 << 50
)

// attackMerits holds, for each front slot, what the character of each would gain by attacking from it.
// Only the attacker's power is worked out anew for the slot.
func (g *Game) attackMerits(s *side) (merits [FrontSlots][FrontSlots]int64) {
	var defenders [FrontSlots]ref
	var defending [FrontSlots]int
	for to := range FrontSlots {
		defenders[to] = g.onStage(1-g.active, facing(to))
		defending[to] = g.power(defenders[to])
	}
	for from := range FrontSlots {
		attacker := g.onStage(g.active, from)
		attacks, fixed := attacker.id != None && s.stage[from].state == Standing, !g.canMove(from)
		soul := g.soul(attacker)
		for to, defender := range defenders {
			switch {
			case fixed && to != from:
				merits[to][from] = -barredOrder
			case !attacks:
			case defender.id == None:
				merits[to][from] = int64(max(soul+1, 0))
			default:
				merits[to][from] = g.battleMerit(defender, soul, defending[to]-g.powerAfterSwap(from, to))
			}
		}
	}
	return merits
}

func (g *Game) battleMerit(defender ref, soul, deficit int) int64 {
	switch {
	case deficit < 0:
		return battleWon + int64(max(soul, 0))
	case deficit > 0 && g.sides[defender.player].level.count() < lastLevel:
		soul -= g.level(defender)
	}
	return int64(max(soul, 0))
}

// powerAfterSwap makes the swap and takes it back, since abilities can depend on the slot.
func (g *Game) powerAfterSwap(from, to int) int {
	s := &g.sides[g.active]
	if from == to {
		return g.power(g.onStage(g.active, to))
	}
	s.swap(from, to)
	power := g.power(g.onStage(g.active, to))
	s.swap(from, to)
	return power
}
