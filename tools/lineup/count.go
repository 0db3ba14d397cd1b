package lineup

import (
	"context"
	"math"
	"math/big"
)

// Counting multiplies five polynomials in two variables, RQ and points. Doing so
// term by term takes billions of steps. So the points variable is replaced by
// each of the roots of unity modulo a prime, which leaves short products in RQ
// alone, and one weighted sum of those is the count. A few primes give it exactly.
// It takes a root for each total, so the time goes by the spread of the points.

// A term is the number of a race's rows that have one RQ and one score.
type term struct{ score, rows uint32 }

// A product is the five polynomials. RQ and scores count from each race's lowest.
type product struct {
	terms [Races][][]term // by RQ
	// spare is what the limit leaves above five of the lowest RQ.
	spare int
	// scores is how many the widest race has, and totals how many a hand has.
	scores, totals int
	// firstWin is the lowest total that wins, or totals if none does.
	firstWin int
}

// Count returns the exact numbers of a round's legal and winning hands.
func (s *Solver) Count(ctx context.Context, round Round) (Counts, error) {
	h, err := s.heat(round)
	if err != nil {
		return Counts{}, err
	}
	p, anyLegal := h.product()
	if !anyLegal {
		return Counts{"0", "0"}, nil
	}
	legal, winning, modulus := new(big.Int), new(big.Int), big.NewInt(1)
	most := new(big.Int).Exp(big.NewInt(int64(len(s.allowed))), big.NewInt(Races), nil)
	for f := nextField(primeBound, p.totals); modulus.Cmp(most) <= 0; f = nextField(f.prime, p.totals) {
		legalHere, winningHere, err := p.count(ctx, f)
		if err != nil {
			return Counts{}, err
		}
		f.refine(legal, modulus, legalHere)
		f.refine(winning, modulus, winningHere)
		modulus.Mul(modulus, new(big.Int).SetUint64(f.prime))
	}
	return Counts{legal.String(), winning.String()}, nil
}

func (h *heat) product() (p *product, anyLegal bool) {
	if len(h.allowed) == 0 {
		return nil, false
	}
	fastest := h.tracks[0].fastest
	lowestRQ, highestRQ := int(h.cars.rows[fastest[0]].rq), int(h.cars.rows[fastest[len(fastest)-1]].rq)
	p = &product{spare: h.limit - Races*lowestRQ, totals: 1, firstWin: 1}
	if p.spare < 0 {
		return nil, false
	}
	highestRQ = min(highestRQ, lowestRQ+p.spare)
	for race := range Races {
		terms, lowest, highest := h.terms(race, lowestRQ, highestRQ)
		p.terms[race] = terms
		p.scores = max(p.scores, highest-lowest+1)
		p.totals += highest - lowest
		p.firstWin -= lowest
	}
	p.firstWin = max(0, min(p.firstWin, p.totals))
	return p, true
}

// terms returns those of a race's rows up to an RQ, with their lowest and highest points.
func (h *heat) terms(race, lowestRQ, highestRQ int) (terms [][]term, lowest, highest int) {
	eachRow := func(visit func(rq, points int)) {
		for _, number := range h.allowed {
			if rq := int(h.cars.rows[number].rq); rq <= highestRQ {
				visit(rq-lowestRQ, h.points(race, number))
			}
		}
	}
	lowest, highest = math.MaxInt, math.MinInt
	eachRow(func(_, points int) { lowest, highest = min(lowest, points), max(highest, points) })

	terms = make([][]term, highestRQ-lowestRQ+1)
	scores := highest - lowest + 1
	rows := make([]uint32, len(terms)*scores)
	eachRow(func(rq, points int) { rows[rq*scores+points-lowest]++ })
	for i, count := range rows {
		if count > 0 {
			rq, score := i/scores, i%scores
			terms[rq] = append(terms[rq], term{uint32(score), count})
		}
	}
	return terms, lowest, highest
}

// count returns the counts modulo the field's prime.
func (p *product) count(ctx context.Context, f field) (legal, winning uint64, err error) {
	var byRQ [Races][]uint64
	var left, three, right []uint64
	powers := make([]uint64, p.scores)
	for k := range p.totals {
		if err := ctx.Err(); err != nil {
			return 0, 0, err
		}
		f.fillPowers(powers, k)
		for race := range byRQ {
			byRQ[race] = f.evaluate(byRQ[race][:0], p.terms[race], powers)
		}
		left = f.multiply(left, byRQ[0], byRQ[1], p.spare)
		right = f.multiply(right, byRQ[2], byRQ[3], p.spare)
		three = f.multiply(three, byRQ[4], left, p.spare)
		value := f.sumUpTo(three, right, p.spare)
		winning = (winning + value*f.weight(k, p.firstWin)) % f.prime
		if k == 0 {
			legal = value
		}
	}
	return legal, winning * f.inverse(uint64(p.totals)) % f.prime, nil
}

func (f field) evaluate(values []uint64, byRQ [][]term, powers []uint64) []uint64 {
	for _, terms := range byRQ {
		sum := uint64(0)
		for _, t := range terms {
			sum += uint64(t.rows) * powers[t.score]
		}
		values = append(values, sum%f.prime)
	}
	return values
}
