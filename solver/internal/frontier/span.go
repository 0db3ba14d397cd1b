package frontier

// A span is a part of all the work, which runs from 0 to 1. Each choice of skills
// that could fill the slots counts the same.
type span struct{ start, width float64 }

// part returns the span of the choices that add skill i of some later ones first,
// where there are slots for that many more.
func (s span) part(i, later, slots int) span {
	slots = max(1, slots)
	all := subsets(later, slots)
	fromHere := subsets(later-i, slots)
	return span{
		start: s.start + s.width*(all-fromHere)/all,
		width: s.width * subsets(later-i-1, slots-1) / all,
	}
}

// subsets returns the number of ways to take at most that many of n things.
func subsets(n, most int) float64 {
	sum, ways := 1.0, 1.0
	for taken := range min(n, most) {
		ways = ways * float64(n-taken) / float64(taken+1)
		sum += ways
	}
	return sum
}
