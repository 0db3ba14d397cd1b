package circuit

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// A sample is a circuit's root, and its members as they were worked out one by one.
type sample struct {
	root  Node
	costs []int // sorted
}

// randomSample builds the multisets of one size from a few items, each with a few copies.
// It takes them as leaves if the circuit is to be listed, and else as two pools.
func randomSample(c *Circuit, seed uint64, listed bool) (sample, []int32) {
	random := rand.New(rand.NewPCG(seed, seed))
	size, costs, copies := 1+random.IntN(MaxSize), make([]int32, 2+random.IntN(5)), []int{}
	for i := range costs {
		costs[i] = random.Int32N(20)
		copies = append(copies, 1+random.IntN(MaxSize))
	}
	s := sample{costs: everyCost(costs, copies, size)}
	slices.Sort(s.costs)
	bySize := [MaxSize + 1]Node{Unit}
	if listed {
		c.Reset(costs)
		for item := range costs {
			alone := [MaxSize + 1]Node{Unit}
			for n := 1; n <= copies[item]; n++ {
				alone[n] = c.Add(Leaf(item), alone[n-1], None)
			}
			bySize = joined(c, bySize, alone)
		}
	} else {
		c.Reset(nil)
		for item, cost := range costs {
			c.Supply(cost, int32(copies[item]))
			if item == 0 || item == len(costs)-1 {
				bySize = joined(c, bySize, c.AddPool(MaxSize))
			}
		}
	}
	s.root = bySize[size]
	return s, costs
}

func joined(c *Circuit, a, b [MaxSize + 1]Node) [MaxSize + 1]Node {
	both := [MaxSize + 1]Node{Unit}
	for size := 1; size <= MaxSize; size++ {
		for n := range size + 1 {
			if a[n] != None && b[size-n] != None {
				both[size] = c.Add(a[n], b[size-n], both[size])
			}
		}
	}
	return both
}

func everyCost(costs []int32, copies []int, size int) []int {
	if size == 0 {
		return []int{0}
	}
	var all []int
	for n := 0; len(costs) > 0 && n <= min(size, copies[0]); n++ {
		for _, rest := range everyCost(costs[1:], copies[1:], size-n) {
			all = append(all, n*int(costs[0])+rest)
		}
	}
	return all
}

func TestARankingListsEachMemberOnceByCost(t *testing.T) {
	var c Circuit
	for seed := range uint64(300) {
		s, costs := randomSample(&c, seed, true)
		ranking, seen := c.Rank(s.root), map[string]bool{}
		for rank, want := range s.costs {
			cost, exists := ranking.Cost(rank)
			items, sum := ranking.AppendItems(nil, rank), 0
			for _, item := range items {
				sum += int(costs[item])
			}
			slices.Sort(items)
			if !exists || cost != want || sum != want || seen[fmt.Sprint(items)] {
				t.Fatalf("seed %d: member %d is %v at %d, want a new one at %d", seed, rank, items, cost, want)
			}
			seen[fmt.Sprint(items)] = true
		}
		if _, exists := ranking.Cost(len(s.costs)); exists {
			t.Fatalf("seed %d: there are over %d members", seed, len(s.costs))
		}
	}
}

func TestPoolsAreCountedInAllAndByCost(t *testing.T) {
	var c Circuit
	for seed := range uint64(300) {
		s, _ := randomSample(&c, seed, false)
		if got := c.Count(s.root); got != (Count{low: uint64(len(s.costs))}) {
			t.Fatalf("seed %d: the count is %v, want %d", seed, got, len(s.costs))
		}
		if s.root == None {
			continue
		}
		root := Root{s.root, int32(s.costs[len(s.costs)/2])}
		if err := c.Tabulate(t.Context(), []Root{root}); err != nil {
			t.Fatal(err)
		}
		for above, got := range c.RunningTotals(root) {
			if want, _ := slices.BinarySearch(s.costs, s.costs[0]+above); got != (Count{low: uint64(want)}) {
				t.Fatalf("seed %d: %v members cost less than %d, want %d", seed, got, s.costs[0]+above, want)
			}
		}
	}
}

func TestAnUnlimitedPoolIsCountedPastSixtyFourBits(t *testing.T) {
	const items = 50_000
	var c Circuit
	c.Reset(nil)
	root := c.AddUnlimitedPool(items, 3, MaxSize)[MaxSize]
	got, want := c.Count(root).Big(), new(big.Int).Binomial(items+MaxSize-1, MaxSize)
	if got.Cmp(want) != 0 || c.Cheapest(root) != 3*MaxSize {
		t.Errorf("got %v from cost %d, want %v from %d", got, c.Cheapest(root), want, 3*MaxSize)
	}
}
