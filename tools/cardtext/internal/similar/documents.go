package similar

import (
	"math"
	"slices"
)

// Documents is an index for the cosine of TF-IDF vectors. A token weighs its count
// times 1 + ln((1+N) / (1+n)), where n of the N documents have it.
type Documents struct {
	count    int
	postings map[string][]posting
}

// A posting is a token's weight in a document's vector of length 1.
type posting struct {
	document int
	weight   float64
}

// NewDocuments indexes lists of tokens.
func NewDocuments(documents [][]string) *Documents {
	d := &Documents{len(documents), map[string][]posting{}}
	counted := make([][]term, len(documents))
	for document, tokens := range documents {
		counted[document] = countTerms(tokens)
		for _, term := range counted[document] {
			d.postings[term.token] = append(d.postings[term.token], posting{document: document})
		}
	}
	// A weight needs every token's rarity, and so a second pass.
	filled := map[string]int{}
	for _, terms := range counted {
		for _, term := range d.weigh(terms) {
			d.postings[term.token][filled[term.token]].weight = term.weight
			filled[term.token]++
		}
	}
	return d
}

// Nearest returns the documents most like a list of tokens. Of equal ones it
// prefers the favourite, which may be -1, and then the first.
func (d *Documents) Nearest(tokens []string, favourite, most int) []Match {
	scores := make([]float64, d.count)
	for _, term := range d.weigh(countTerms(tokens)) {
		for _, posting := range d.postings[term.token] {
			scores[posting.document] += term.weight * posting.weight
		}
	}
	best := podium{places: most}
	if favourite >= 0 {
		best.offer(favourite, scores[favourite])
	}
	for document, score := range scores {
		if document != favourite {
			best.offer(document, score)
		}
	}
	return best.matches
}

type term struct {
	token  string
	weight float64
}

// countTerms sorts the terms, so that equal documents get sums that are equal to the last bit.
func countTerms(tokens []string) (terms []term) {
	for _, token := range slices.Sorted(slices.Values(tokens)) {
		if len(terms) == 0 || terms[len(terms)-1].token != token {
			terms = append(terms, term{token: token})
		}
		terms[len(terms)-1].weight++
	}
	return terms
}

// weigh turns counts into a vector of length 1, in place.
func (d *Documents) weigh(terms []term) []term {
	squares := 0.0
	for i, term := range terms {
		terms[i].weight *= 1 + math.Log(float64(1+d.count)/float64(1+len(d.postings[term.token])))
		squares += terms[i].weight * terms[i].weight
	}
	for i := range terms {
		terms[i].weight /= math.Sqrt(squares)
	}
	return terms
}
