package lineup

import (
	"context"
	"math/big"
	"slices"
)

// Counting multiplies five polynomials in two variables, RQ and points. Doing so
// term by term takes billions of steps. So the points variable is replaced by
// each of the roots of unity modulo a prime, which leaves short products in RQ
// alone, and one weighted sum of those is the count. A few primes give it exactly.
const (
	// scores is how many a race has, and totals a hand, once shifted to start at 0.
	scores = 2*maxPoints + 1
	totals = Races*(scores-1) + 1
	// A thousand products of two residues still add up within 64 bits.
	primeBound = 1 << 27
)

// A term is the number of a race's rows that have one RQ and one shifted score.
type term struct{ score, rows uint32 }

// Count returns the exact numbers of a round's legal and winning hands.
func (s *Solver) Count(ctx context.Context, round Round) (Counts, error) {
	h, err := s.heat(round)
	if err != nil {
		return Counts{}, err
	}
	terms, spare := h.terms()
	legal, winning, modulus := new(big.Int), new(big.Int), big.NewInt(1)
	most := new(big.Int).Exp(big.NewInt(int64(len(s.allowed))), big.NewInt(Races), nil)
	for f := nextField(primeBound); spare >= 0 && modulus.Cmp(most) <= 0; f = nextField(f.prime) {
		legalHere, winningHere, err := f.count(ctx, &terms, spare)
		if err != nil {
			return Counts{}, err
		}
		f.refine(legal, modulus, legalHere)
		f.refine(winning, modulus, winningHere)
		modulus.Mul(modulus, new(big.Int).SetUint64(f.prime))
	}
	return Counts{legal.String(), winning.String()}, nil
}

// terms lists each race's terms by RQ above the lowest. Spare is what the limit
// leaves above five of the lowest, and is negative if no hand is legal.
func (h *heat) terms() (terms [Races][][]term, spare int) {
	if len(h.allowed) == 0 {
		return terms, -1
	}
	fastest := h.tracks[0].fastest
	lowest, highest := int(h.cars.rows[fastest[0]].rq), int(h.cars.rows[fastest[len(fastest)-1]].rq)
	spare = h.limit - Races*lowest
	for race := range terms {
		rows := make([][scores]uint32, highest-lowest+1)
		for _, number := range h.allowed {
			rows[int(h.cars.rows[number].rq)-lowest][h.points(race, number)+maxPoints]++
		}
		terms[race] = make([][]term, max(0, min(len(rows), spare+1)))
		for rq := range terms[race] {
			for score, count := range &rows[rq] {
				if count > 0 {
					terms[race][rq] = append(terms[race][rq], term{uint32(score), count})
				}
			}
		}
	}
	return terms, spare
}

// A field is the residues of a prime that has a root of unity of order totals.
type field struct {
	prime  uint64
	powers []uint64 // of that root
}

func nextField(below uint64) field {
	f := field{prime: (below-2)/totals*totals + 1}
	for !new(big.Int).SetUint64(f.prime).ProbablyPrime(0) {
		f.prime -= totals
	}
	// A root of a lower order comes back to 1 too soon.
	for base := uint64(2); len(f.powers) == 0 || slices.Contains(f.powers[1:], 1); base++ {
		root := f.power(base, (f.prime-1)/totals)
		for f.powers = []uint64{1}; len(f.powers) < totals; {
			f.powers = append(f.powers, f.powers[len(f.powers)-1]*root%f.prime)
		}
	}
	return f
}

func (f field) power(base, exponent uint64) uint64 {
	number := func(n uint64) *big.Int { return new(big.Int).SetUint64(n) }
	return new(big.Int).Exp(number(base), number(exponent), number(f.prime)).Uint64()
}

func (f field) inverse(n uint64) uint64 { return f.power(n, f.prime-2) }

// refine adds a multiple of the modulus to a count, so that it also has this residue.
func (f field) refine(count, modulus *big.Int, residue uint64) {
	reduced := func(n *big.Int) uint64 { return new(big.Int).Mod(n, new(big.Int).SetUint64(f.prime)).Uint64() }
	multiple := (residue + f.prime - reduced(count)) * f.inverse(reduced(modulus)) % f.prime
	count.Add(count, new(big.Int).Mul(modulus, new(big.Int).SetUint64(multiple)))
}

func (f field) count(ctx context.Context, terms *[Races][][]term, spare int) (legal, winning uint64, err error) {
	// The shifted total of a hand that wins is above this.
	const even = Races * maxPoints
	var byRQ [Races][]uint64
	var left, three, right []uint64
	var powers [512]uint64
	for k := range totals {
		if err := ctx.Err(); err != nil {
			return 0, 0, err
		}
		for score := range scores {
			powers[score] = f.powers[k*score%totals]
		}
		for race := range byRQ {
			byRQ[race] = f.evaluate(byRQ[race][:0], terms[race], &powers)
		}
		left, right = f.multiply(left, byRQ[0], byRQ[1], spare), f.multiply(right, byRQ[2], byRQ[3], spare)
		three = f.multiply(three, byRQ[4], left, spare)
		value, weight := f.sumUpTo(three, right, spare), uint64(0)
		for total := even + 1; total < totals; total++ {
			weight += f.powers[(totals-k)*total%totals]
		}
		winning = (winning + value*(weight%f.prime)) % f.prime
		if k == 0 {
			legal = value
		}
	}
	return legal, winning * f.inverse(totals) % f.prime, nil
}

func (f field) evaluate(values []uint64, byRQ [][]term, powers *[512]uint64) []uint64 {
	for _, terms := range byRQ {
		sum := uint64(0)
		for _, t := range terms {
			sum += uint64(t.rows) * powers[t.score%512]
		}
		values = append(values, sum%f.prime)
	}
	return values
}

// multiply reuses product's memory, and leaves out the powers past the highest.
func (f field) multiply(product, short, long []uint64, highest int) []uint64 {
	product = append(product[:0], make([]uint64, min(len(short)+len(long)-1, highest+1))...)
	for i, factor := range short {
		shifted := product[i:min(len(product), i+len(long))]
		for j, other := range long[:len(shifted)] {
			shifted[j] += factor * other
		}
	}
	for i := range product {
		product[i] %= f.prime
	}
	return product
}

// sumUpTo returns the sum of the product's coefficients up to the highest power. It overwrites b.
func (f field) sumUpTo(a, b []uint64, highest int) uint64 {
	for i := 1; i < len(b); i++ {
		b[i] = (b[i] + b[i-1]) % f.prime
	}
	sum := uint64(0)
	for i, factor := range a {
		sum += factor * b[min(highest-i, len(b)-1)]
	}
	return sum % f.prime
}
