// Package similar finds the names and the documents that are most like a given one.
package similar

import "slices"

// A Match is an entry of an index, with a score from 0 to 1.
type Match struct {
	Entry int
	Score float64
}

// A podium keeps the best few matches, best first. Of equal ones, the first offered wins.
type podium struct {
	places  int
	matches []Match
}

// admits reports whether a score would earn a place.
func (p *podium) admits(score float64) bool {
	return len(p.matches) < p.places || p.places > 0 && score > p.matches[p.places-1].Score
}

func (p *podium) offer(entry int, score float64) {
	if !p.admits(score) {
		return
	}
	place := len(p.matches)
	for place > 0 && p.matches[place-1].Score < score {
		place--
	}
	p.matches = slices.Insert(p.matches, place, Match{entry, score})
	p.matches = p.matches[:min(len(p.matches), p.places)]
}
