package lineup

import "math"

// tieBits leaves room under a score for the RQ of a hand, which breaks ties.
const tieBits = 11

// An offer is one or two races' rows, with their RQ and what they are worth.
type offer struct {
	rq    int
	worth int64
	rows  [2]int32
}

func (h *heat) victory() *pick {
	return h.withRepeats(func(race, i, rq int) int64 { return int64(h.tracks[race].beaten[i])<<tieBits + int64(rq) })
}

func (h *heat) best() *pick {
	return h.withRepeats(func(race, i, rq int) int64 {
		return int64(h.points(race, h.tracks[race].fastest[i]))<<tieBits - int64(rq)
	})
}

// withRepeats maximizes a sum of worths within the limit. It keeps only the
// offers that are worth more than all cheaper ones, joins the races in two
// pairs, and walks those against each other for each offer of the fifth.
func (h *heat) withRepeats(worth func(race, fastest, rq int) int64) *pick {
	var offers [Races][]offer
	for race, track := range h.tracks {
		offers[race] = make([]offer, 0, len(track.fastest))
		for i, number := range track.fastest {
			rq := int(h.cars.rows[number].rq)
			offers[race] = appendIfBetter(offers[race], offer{rq, worth(race, i, rq), [2]int32{number}})
		}
	}
	first, second := h.join(offers[0], offers[1]), h.join(offers[2], offers[3])
	var best *pick
	bestWorth := int64(math.MinInt64)
	for _, last := range offers[4] {
		j := len(second) - 1
		for i := range first {
			for j >= 0 && first[i].rq+second[j].rq+last.rq > h.limit {
				j--
			}
			if j < 0 {
				break
			}
			if sum := first[i].worth + second[j].worth + last.worth; sum > bestWorth {
				bestWorth = sum
				if best == nil {
					best = new(pick)
				}
				*best = pick{first[i].rows[0], first[i].rows[1], second[j].rows[0], second[j].rows[1], last.rows[0]}
			}
		}
	}
	return best
}

func appendIfBetter(offers []offer, dearer offer) []offer {
	if len(offers) > 0 && dearer.worth <= offers[len(offers)-1].worth {
		return offers
	}
	return append(offers, dearer)
}

func (h *heat) join(left, right []offer) []offer {
	if len(left) == 0 || len(right) == 0 {
		return nil
	}
	byRQ := make([]offer, min(h.limit, left[len(left)-1].rq+right[len(right)-1].rq)+1)
	for rq := range byRQ {
		byRQ[rq].worth = math.MinInt64
	}
	for i := range left {
		for j := range right {
			rq, worth := left[i].rq+right[j].rq, left[i].worth+right[j].worth
			if rq > h.limit {
				break
			}
			if worth > byRQ[rq].worth {
				byRQ[rq] = offer{rq, worth, [2]int32{left[i].rows[0], right[j].rows[0]}}
			}
		}
	}
	joined := byRQ[:0]
	for _, candidate := range byRQ {
		if candidate.worth != math.MinInt64 {
			joined = appendIfBetter(joined, candidate)
		}
	}
	return joined
}
