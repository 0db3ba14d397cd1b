package lineup

import (
	"math/big"
	"slices"
)

// primeBound lets a thousand products of two residues add up within 64 bits.
const primeBound = 1 << 27

// A field is the residues of a prime that has a root of unity of some order.
type field struct {
	prime  uint64
	powers []uint64 // of that root, as many as its order
}

// nextField returns that of the highest prime below a bound.
func nextField(below uint64, order int) field {
	step := uint64(order)
	f := field{prime: (below-2)/step*step + 1}
	for !new(big.Int).SetUint64(f.prime).ProbablyPrime(0) {
		f.prime -= step
	}
	// A root of a lower order comes back to 1 too soon.
	for base := uint64(2); len(f.powers) == 0 || slices.Contains(f.powers[1:], 1); base++ {
		root := f.power(base, (f.prime-1)/step)
		f.powers = []uint64{1}
		for len(f.powers) < order {
			f.powers = append(f.powers, f.powers[len(f.powers)-1]*root%f.prime)
		}
	}
	return f
}

func (f field) power(base, exponent uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = result * base % f.prime
		}
		base = base * base % f.prime
	}
	return result
}

func (f field) inverse(n uint64) uint64 { return f.power(n, f.prime-2) }

// fillPowers writes the first powers of the k-th root of unity.
func (f field) fillPowers(powers []uint64, k int) {
	exponent := 0
	for i := range powers {
		powers[i] = f.powers[exponent]
		exponent += k
		if exponent >= len(f.powers) {
			exponent -= len(f.powers)
		}
	}
}

// weight is the share of a polynomial's value at the k-th root of unity in the
// sum of its coefficients from the first on, times the order. It is a geometric series.
func (f field) weight(k, first int) uint64 {
	order := len(f.powers)
	if k == 0 {
		return uint64(order - first)
	}
	ratio := f.powers[order-k]
	return (f.power(ratio, uint64(first)) - 1) * f.inverse(f.prime+1-ratio) % f.prime
}

// refine adds a multiple of the modulus to a count, so that it also has this residue.
func (f field) refine(count, modulus *big.Int, residue uint64) {
	reduced := func(n *big.Int) uint64 { return new(big.Int).Mod(n, new(big.Int).SetUint64(f.prime)).Uint64() }
	multiple := (residue + f.prime - reduced(count)) * f.inverse(reduced(modulus)) % f.prime
	count.Add(count, new(big.Int).Mul(modulus, new(big.Int).SetUint64(multiple)))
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
