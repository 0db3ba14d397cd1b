package cover

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// A trial is a random stock, and gaps that may share a batch.
type trial struct {
	stock *Stock
	gaps  []Gap
}

// newTrial has many items only with few slots, so that all fillings can be listed.
func newTrial(random *rand.Rand) trial {
	slots := random.IntN(MaxSlots + 1)
	lanes := []int{2, 4, 24}[random.IntN(3)]
	items := make([]Item, 1+random.IntN([]int{5, 400, 200, 40, 14, 10, 8}[slots]))
	mostCopies := []int{1, 3, 40}[random.IntN(3)]
	for i := range items {
		items[i] = Item{
			Affiliations: dataset.Affiliations(random.IntN(1 << lanes)),
			Value:        dataset.Whole(1+random.IntN(dataset.MaxRarity)) + dataset.Tenths(random.IntN(5)),
			Cost:         random.IntN(20),
			Copies:       max(mostCopies/4, 1+random.IntN(mostCopies)),
		}
	}
	t := trial{stock: NewStock(items)}
	for range 5 {
		if gap := t.randomGap(random, lanes, slots); !t.stock.Hopeless(&gap) {
			t.gaps = append(t.gaps, gap)
		}
	}
	return t
}

func (t trial) randomGap(random *rand.Rand, lanes, slots int) Gap {
	gap := Gap{Slots: int16(slots), Budget: NoBudget}
	if random.IntN(3) > 0 {
		gap.Budget = int32(random.IntN(1 + 16*slots))
	}
	for range random.IntN(4) {
		gap.Open |= 1 << random.IntN(lanes)
	}
	for lane := range gap.Open.All() {
		gap.Missing[lane] = int16(1 + random.IntN(1+25*slots))
	}
	taken := gap.Taken[:0]
	for range random.IntN(5) {
		item := random.IntN(min(4, len(t.stock.items)))
		if gap.copies(int32(item), t.stock.items[item].Copies) > 0 {
			taken = append(taken, int32(item+1))
		}
	}
	return gap
}

// fillingsByCost tries every multiset.
func fillingsByCost(items []Item, gap Gap) map[int]int {
	byCost := map[int]int{}
	var chosen []int
	var extend func(from int)
	extend = func(from int) {
		if len(chosen) == int(gap.Slots) {
			if cost, fills := judge(items, gap, chosen); fills {
				byCost[cost]++
			}
			return
		}
		for item := from; item < len(items); item++ {
			chosen = append(chosen, item)
			extend(item)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(0)
	return byCost
}

func judge(items []Item, gap Gap, chosen []int) (cost int, fills bool) {
	var totals dataset.Totals
	for n, item := range chosen {
		used := n + 1 - slices.Index(chosen, item)
		for _, taken := range gap.Taken {
			if int(taken) == item+1 {
				used++
			}
		}
		if used > items[item].Copies {
			return 0, false
		}
		totals.Add(items[item].Affiliations, items[item].Value)
		cost += items[item].Cost
	}
	for lane := range gap.Open.All() {
		if int(totals[lane]) < int(gap.Missing[lane]) {
			return 0, false
		}
	}
	return cost, cost <= int(gap.Budget)
}

func summary(byCost map[int]int) (count, cheapest int) {
	cheapest = Unreachable
	for cost, fillings := range byCost {
		count, cheapest = count+fillings, min(cheapest, cost)
	}
	return count, cheapest
}

func forTrials(t *testing.T, property func(*testing.T, trial)) {
	for seed := range uint64(600) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { property(t, newTrial(rand.New(rand.NewPCG(seed, seed)))) })
	}
}

func TestBatchesMatchBruteForce(t *testing.T) {
	forTrials(t, func(t *testing.T, trial trial) {
		builder := trial.stock.Builder()
		defer builder.Release()
		tallies, err := builder.AppendTallies(t.Context(), nil, trial.gaps)
		if err != nil {
			t.Fatal(err)
		}
		var spent []int
		want := map[int]int{}
		for i, gap := range trial.gaps {
			byCost := fillingsByCost(trial.stock.items, gap)
			count, cheapest := summary(byCost)
			got := tallies[i]
			if got.Count.Big().Int64() != int64(count) || got.Floor > cheapest || got.Exact && got.Floor != cheapest {
				t.Errorf("%+v has %d fillings from cost %d, but the tally is %+v", gap, count, cheapest, got)
			}
			spent = append(spent, 3*i)
			for cost, fillings := range byCost {
				want[spent[i]+cost] += fillings
			}
		}
		histogram, err := builder.AddToHistogram(t.Context(), nil, trial.gaps, spent)
		if got := withoutZeros(histogram); err != nil || !maps.Equal(got, want) {
			t.Errorf("the histogram is %v and %v, want %v", got, err, want)
		}
	})
}

func withoutZeros(histogram []circuit.Count) map[int]int {
	byCost := map[int]int{}
	for cost, count := range histogram {
		if !count.IsZero() {
			byCost[cost] = int(count.Big().Int64())
		}
	}
	return byCost
}

func TestPricesMatchBruteForce(t *testing.T) {
	forTrials(t, func(t *testing.T, trial trial) {
		pricer := trial.stock.Pricer()
		defer pricer.Release()
		for _, gap := range trial.gaps {
			_, want := summary(fillingsByCost(trial.stock.items, gap))
			floor, budget := pricer.Floor(&gap), int(gap.Budget)
			if want <= budget && floor > want || floor <= budget && trial.stock.FloorIsExact(&gap) && floor != want {
				t.Errorf("%+v costs %d, but the floor is %d", gap, want, floor)
			}
			got, err := trial.stock.CheapestFrom(t.Context(), &gap, min(floor, budget))
			if err != nil || min(got, budget+1) != min(want, budget+1) {
				t.Errorf("%+v costs %d, but gives %d and %v", gap, want, got, err)
			}
		}
	})
}

func TestABaseGapHasTheFillingsAtBase(t *testing.T) {
	equal, others := 0, 0
	forTrials(t, func(t *testing.T, trial trial) {
		atBase := slices.Clone(trial.stock.items)
		for i := range atBase {
			atBase[i].Value -= atBase[i].Value % tenthsPerPoint
		}
		for _, gap := range trial.gaps {
			baseGap := gap
			for i, missing := range gap.Missing {
				baseGap.Missing[i] = (missing + tenthsPerPoint - 1) / tenthsPerPoint * tenthsPerPoint
			}
			if gap.Open == 0 || NewStock(atBase).Hopeless(&baseGap) {
				continue
			}
			equivalent, exists := trial.stock.BaseGap(&gap, &baseGap)
			switch {
			case !exists:
				continue
			case equivalent == gap:
				equal++
			default:
				others++
			}
			if !maps.Equal(fillingsByCost(trial.stock.items, equivalent), fillingsByCost(atBase, baseGap)) {
				t.Errorf("%+v is not the base gap of %+v", equivalent, baseGap)
			}
		}
	})
	if min(equal, others) < 50 {
		t.Errorf("only %d base gaps were equal to their gaps, and %d were not", equal, others)
	}
}
