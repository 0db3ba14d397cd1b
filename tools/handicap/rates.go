package handicap

import "math"

// roundingSlack lifts a half that floating point left just short, as in 100 × (1 − 143/200).
const roundingSlack = 1e-9

// share returns the part of the game's strength that a fleet of that mass has.
// Masses are taken relative to the largest, so no power can overflow.
func (r *Report) share(mass, power float64) float64 {
	var largest, total float64
	for _, player := range r.Players {
		largest = max(largest, float64(player.Battlemass))
	}
	if largest == 0 {
		return 0
	}
	for _, player := range r.Players {
		total += math.Pow(float64(player.Battlemass)/largest, power)
	}
	return math.Pow(mass/largest, power) / total
}

// Curve returns the unrounded rate that goes with a battlemass, up to the game's
// largest, at some RelativePower. Players without allies lie on it.
func (r *Report) Curve(battlemass, power float64) float64 {
	return 100 * (1 - r.share(battlemass, power))
}

func (r *Report) rate() {
	shareOf := func(player int) float64 {
		return r.share(float64(r.Players[player-1].Battlemass), r.Options.RelativePower)
	}
	for i, player := range r.Players {
		share := shareOf(i + 1)
		for _, ally := range player.Allies {
			share += ally.Weight * shareOf(ally.Player)
		}
		r.Rates[i] = int(math.Floor(100*(1-share) + 0.5 + roundingSlack))
		r.Players[i].Rate = r.Rates[i]
	}
}
