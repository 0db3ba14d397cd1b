package transfer

import (
	"testing"

	"pgregory.net/rapid"

	"supportdeck/dataset"
)

var randomHolding = rapid.Custom(func(t *rapid.T) dataset.Holding {
	copies := rapid.IntRange(1, 3).Draw(t, "copies")
	return dataset.Holding{State: dataset.State(rapid.IntRange(0, 4).Draw(t, "state")), Copies: copies, InUse: rapid.IntRange(0, copies).Draw(t, "in use")}
})

func TestAnUpdateGivesWhatIsSaidAndKeepsTheRest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var owned, listed stock
		for _, holding := range rapid.SliceOfN(randomHolding, 0, 4).Draw(t, "owned") {
			owned.add(holding)
		}
		omitted := rapid.Make[dataset.Omitted]().Draw(t, "omitted")
		var rows []row
		for _, holding := range rapid.SliceOfN(randomHolding, 1, 3).Draw(t, "rows") {
			listed.add(holding)
			rows = append(rows, row{Holding: holding, Omitted: omitted})
		}
		after := updated(owned, rows)

		copies, inUse := listed.copies.sum(), listed.inUse.sum()
		if omitted.Copies {
			copies = max(copies, owned.copies.sum())
		}
		if omitted.InUse {
			inUse = min(copies, owned.inUse.sum())
		}
		if after.copies.sum() != copies || after.inUse.sum() != inUse {
			t.Fatalf("got %v, want %d copies and %d in use", after, copies, inUse)
		}
		for state, got := range after.copies {
			switch {
			case after.inUse[state] < 0 || after.inUse[state] > got:
				t.Fatalf("%v is out of range", after)
			case !omitted.State && got < listed.copies[state]:
				t.Fatalf("%v lacks a listed copy", after)
			case omitted.State && copies >= owned.copies.sum() && got < owned.copies[state]:
				t.Fatalf("%v has lost a state", after)
			case omitted.State && state > 0 && got > owned.copies[state]:
				t.Fatalf("%v has evolved a copy", after)
			}
		}
		if again := updated(after, rows); again != after {
			t.Fatalf("a second update makes %v of %v", again, after)
		}
	})
}
