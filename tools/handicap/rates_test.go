package handicap

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func rated(power float64, masses ...int) *Report {
	report := &Report{Options: Options{RelativePower: power}}
	for i, mass := range masses {
		report.Players[i].Battlemass = mass
	}
	report.rate()
	return report
}

func TestTheManualsTable(t *testing.T) {
	uneven, even := []int{50, 30, 10, 10}, []int{30, 25, 25, 20}
	for _, test := range []struct {
		power         float64
		masses, rates []int
	}{
		{1, uneven, []int{50, 70, 90, 90}}, {1, even, []int{70, 75, 75, 80}},
		{2, uneven, []int{31, 75, 97, 97}}, {2, even, []int{65, 75, 75, 84}},
		{3, uneven, []int{19, 82, 99, 99}}, {3, even, []int{59, 76, 76, 88}},
		{10, uneven, []int{1, 99, 100, 100}}, {10, even, []int{25, 88, 88, 99}},
		{1, []int{57, 143}, []int{72, 29}},
		{1e308, []int{9, 9, 8}, []int{50, 50, 100}},
	} {
		if got := rated(test.power, test.masses...).Rates[:len(test.rates)]; !slices.Equal(got, test.rates) {
			t.Errorf("%v at power %g give %v, want %v", test.masses, test.power, got, test.rates)
		}
	}
}

// Whole powers and factors in tenths make every rate a fraction, which needs no slack.
func TestRatesMatchExactArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var s state
		var tenths [5]int64
		var allTenths int64
		for i := range tenths {
			tenths[i] = random.Int64N(11)
			allTenths += tenths[i]
		}
		factor := func(level int) float64 { return float64(tenths[level]) / 10 }
		power := 1 + random.Int64N(4)
		var strengths [Players]*big.Rat
		total := new(big.Rat)
		for i := range Players {
			s.fleets[i].battlemass, s.active[i] = 10*random.IntN(4)*random.IntN(4)+max(0, 1-i)*10, random.IntN(8) > 0
			strengths[i] = new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(int64(s.fleets[i].battlemass)), big.NewInt(power), nil))
			total.Add(total, strengths[i])
			for j := range Players {
				s.offers[i][j] = random.IntN(1 << 13)
			}
		}
		report := s.report(Options{
			RelativePower: float64(power), ShipFactor: factor(0), PlanetFactor: factor(1), MinefieldFactor: factor(2), CombatFactor: factor(3), VisionFactor: factor(4),
		}, NoPhase)
		for i, got := range report.Rates {
			rest := new(big.Rat).Sub(total, strengths[i])
			for j := range Players {
				if i != j && s.active[i] && s.active[j] && s.offers[i][j]&0x20 != 0 && s.offers[j][i]&0x20 != 0 {
					var offered int64
					for level, factor := range tenths {
						offered += factor * int64(s.offers[j][i]>>level&1)
					}
					divisor := max(30, 2*allTenths)
					weight := big.NewRat(min(3*offered, divisor), divisor)
					rest.Sub(rest, weight.Mul(weight, strengths[j]))
				}
			}
			rest.Quo(rest, total).Mul(rest, big.NewRat(100, 1)).Add(rest, big.NewRat(1, 2))
			if want := new(big.Int).Div(rest.Num(), rest.Denom()); int64(got) != want.Int64() {
				t.Fatalf("player %d of %+v rates %d, want %d", i+1, report, got, want)
			}
		}
	}
}

func TestCurve(t *testing.T) {
	if got := rated(5, 30, 10).Curve(20, 2); got < 59.999 || got > 60.001 {
		t.Errorf("the curve is at %g, want 100 × (1 − 400/1000)", got)
	}
}
