package similar

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func randomText(random *rand.Rand, longest int) string {
	text := make([]byte, 1+random.IntN(longest))
	for i := range text {
		text[i] = "abcde"[random.IntN(5)]
	}
	return string(text)
}

func bestOf(scores []float64, most int) (matches []Match) {
	for entry, score := range scores {
		matches = append(matches, Match{entry, score})
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches[:most]
}

// plainMatching tries every block, longest first.
func plainMatching(a, b string) int {
	for size := len(a); size > 0; size-- {
		for i := 0; i+size <= len(a); i++ {
			if left, right, found := strings.Cut(b, a[i:i+size]); found {
				return plainMatching(a[:i], left) + size + plainMatching(a[i+size:], right)
			}
		}
	}
	return 0
}

func TestNamesAgreeWithScoringEveryName(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		// Every tenth round passes the 64 bytes of the bound.
		longest := 14
		if round%10 == 0 {
			longest = 90
		}
		name, names, scores := randomText(random, longest), make([]string, 40), make([]float64, 40)
		for i := range names {
			names[i] = randomText(random, longest)
			scores[i] = 2 * float64(plainMatching(name, names[i])) / float64(len(name)+len(names[i]))
		}
		if got, want := Names(names, name, 3), bestOf(scores, 3); !slices.Equal(got, want) {
			t.Fatalf("%q among %q gives %v, want %v", name, names, got, want)
		}
	}
}

func TestNearestAgreesWithDenseVectors(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		query, texts := randomText(random, 8)+"z", make([]string, 30)
		var documents [][]string
		for i := range texts {
			texts[i] = randomText(random, 8)
			documents = append(documents, strings.Split(texts[i], ""))
		}
		dot := func(a, b string) (sum float64) {
			for token := range strings.SplitSeq("abcdez", "") {
				lacking := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.Contains(text, token) })
				rarity := 1 + math.Log(31/float64(31-len(lacking)))
				sum += float64(strings.Count(a, token)*strings.Count(b, token)) * rarity * rarity
			}
			return sum
		}
		scores := make([]float64, len(texts))
		for i, text := range texts {
			scores[i] = dot(query, text) / math.Sqrt(dot(query, query)*dot(text, text))
		}
		got, want := NewDocuments(documents).Nearest(strings.Split(query, ""), -1, 5), bestOf(scores, 5)
		if !slices.EqualFunc(got, want, func(g, w Match) bool { return math.Abs(g.Score-w.Score)+math.Abs(g.Score-scores[g.Entry]) < 1e-9 }) {
			t.Fatalf("%q among %q gives %v, want %v", query, texts, got, want)
		}
	}
}
