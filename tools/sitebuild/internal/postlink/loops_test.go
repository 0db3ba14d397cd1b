package postlink

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEdgesGoForwardOrToTheHeadOfTheirLoop(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		edges := make([][]int, 1+random.IntN(12))
		for from := range edges {
			for range random.IntN(4) {
				edges[from] = append(edges[from], random.IntN(len(edges)))
			}
		}
		parts := nest(len(edges), func(from int) []int { return edges[from] }, random.Perm(len(edges)))
		var order []int
		for _, p := range parts {
			order = append(order, p.blocks...)
		}
		for from, targets := range edges {
			if len(order) != len(edges) || !slices.Contains(order, from) {
				t.Fatalf("%v gives the order %v", edges, order)
			}
			for _, to := range targets {
				forward := slices.Index(order, from) < slices.Index(order, to)
				if !forward && !slices.Contains(headsAround(parts, from), to) {
					t.Fatalf("%v gives %v, where %d cannot branch to %d", edges, parts, from, to)
				}
			}
		}
	}
}

func headsAround(parts []part, block int) []int {
	for _, p := range parts {
		if p.body != nil && slices.Contains(p.blocks, block) {
			return append(headsAround(p.body, block), p.blocks[0])
		}
	}
	return nil
}
