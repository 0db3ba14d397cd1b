package similar

import "math/bits"

// LongestName is how much of a name is compared. The comparison is cubic at worst.
const LongestName = 200

// Names returns the names with the highest Ratcliff-Obershelp similarity to one.
//
// The blocks that the measure matches form a common subsequence. So the longest
// common subsequence, which takes one machine word to find, bounds the score,
// and most names need no more than that.
func Names(names []string, name string, most int) []Match {
	name = name[:min(len(name), LongestName)]
	best, pattern := podium{places: most}, newPattern(name)
	for entry, other := range names {
		other = other[:min(len(other), LongestName)]
		if best.admits(ratio(pattern.bound(other), name, other)) {
			best.offer(entry, ratio(matching(name, other), name, other))
		}
	}
	return best.matches
}

func ratio(matched int, a, b string) float64 {
	return 2 * float64(matched) / float64(max(1, len(a)+len(b)))
}

// matching counts the longest common block, and then the same on either side of it.
// Of equal blocks it takes the first in a, then in b, as Python's difflib does.
func matching(a, b string) int {
	var startA, startB, longest int
	for i := 0; i+longest < len(a); i++ {
		for j := 0; j+longest < len(b); j++ {
			size := 0
			for i+size < len(a) && j+size < len(b) && a[i+size] == b[j+size] {
				size++
			}
			if size > longest {
				startA, startB, longest = i, j, size
			}
		}
	}
	if longest == 0 {
		return 0
	}
	return matching(a[:startA], b[:startB]) + longest + matching(a[startA+longest:], b[startB+longest:])
}

// A pattern has a bit for each of a name's first 64 bytes.
type pattern struct {
	places [256]uint64
	// beyond counts the other bytes, which are taken to match.
	beyond int
}

func newPattern(name string) *pattern {
	p := &pattern{beyond: max(0, len(name)-64)}
	for i := range min(len(name), 64) {
		p.places[name[i]] |= 1 << i
	}
	return p
}

// bound is the bit-parallel longest common subsequence of Allison and Dix, in Hyyrö's form.
func (p *pattern) bound(other string) int {
	unmatched := ^uint64(0)
	for i := range len(other) {
		hits := unmatched & p.places[other[i]]
		unmatched = (unmatched + hits) | (unmatched - hits)
	}
	return bits.OnesCount64(^unmatched) + p.beyond
}
