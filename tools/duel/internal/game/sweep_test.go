package game

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

var sweepAll = flag.Bool("sweep", false, "sweep every real card, and not a sample")

const (
	sampleOneIn = 25
	sweepGames  = 40
	// sweepPositions is how many times each ability is played under an [audit].
	sweepPositions = 4
)

// TestSweep builds a deck around each real card. It audits each of the card's abilities,
// and counts the lines that greedy uses in games with that deck on both sides.
func TestSweep(t *testing.T) {
	random, tallies, moves := rand.New(rand.NewPCG(3, 3)), map[string]*tally{}, 0
	for _, pool := range realPools(t) {
		for _, c := range pool[1:] {
			if !*sweepAll && random.IntN(sampleOneIn) > 0 {
				continue
			}
			deck := deckAround(c, pool, random)
			table := NewTable([2][]*card.Card{deck, deck})
			moves += auditCard(t, table, c)
			unused := unusedLines(t, table, c)
			for _, text := range slices.Concat(c.Lines, c.Unmodelled) {
				modelled := slices.Contains(c.Lines, text)
				count(tallies, text, modelled, modelled && !slices.Contains(unused, text))
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		n := tallies[kind]
		t.Logf("%-10s %5d lines, %5d modelled (%.1f%%), %5d used (%.1f%%)", kind, n.lines, n.modelled, n.percent(n.modelled), n.used, n.percent(n.used))
	}
	t.Logf("%d moves audited", moves)
	if all := tallies["All"]; 10*all.used < 8*all.modelled || moves < all.modelled {
		t.Errorf("%d of %d modelled lines were used, and %d moves audited", all.used, all.modelled, moves)
	}
}

func TestTheExamplesPassTheAudit(t *testing.T) {
	random, pool := rand.New(rand.NewPCG(4, 4)), examplePool(t)
	for _, c := range pool {
		deck := deckAround(c, pool, random)
		auditCard(t, NewTable([2][]*card.Card{deck, deck}), c)
	}
}

type tally struct{ lines, modelled, used int }

func (n *tally) percent(part int) float64 { return 100 * float64(part) / float64(n.lines) }

func count(tallies map[string]*tally, text string, modelled, used bool) {
	kinds := []string{"All"}
	if strings.HasPrefix(text, "【ACT】") && !strings.Contains(text, "Backup") {
		kinds = append(kinds, "ACT")
		if strings.Contains(text, "Brainstorm") {
			kinds = append(kinds, "Brainstorm")
		}
	}
	for _, kind := range kinds {
		if tallies[kind] == nil {
			tallies[kind] = new(tally)
		}
		tallies[kind].lines++
		if modelled {
			tallies[kind].modelled++
		}
		if used {
			tallies[kind].used++
		}
	}
}

// deckAround takes four copies each of a card, of the cards that it names, and of others, its own colour first.
func deckAround(c *card.Card, pool []*card.Card, random *rand.Rand) (deck []*card.Card) {
	others := slices.Clone(pool)
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	wanted := []*card.Card{c}
	for _, a := range c.Abilities {
		for _, name := range a.Names {
			hasName := func(other *card.Card) bool {
				return slices.Contains(other.Tags, name.Text) || name.Check == ability.NameContains && strings.Contains(other.PlainName, name.Text)
			}
			if at := slices.IndexFunc(others, hasName); at >= 0 && !slices.Contains(wanted, others[at]) {
				wanted = append(wanted, others[at])
			}
		}
	}
	fillers := slices.DeleteFunc(others, func(other *card.Card) bool { return other.Type == card.Event || slices.Contains(wanted, other) })
	sameColour := slices.DeleteFunc(slices.Clone(fillers), func(other *card.Card) bool { return other.Colour != c.Colour })
	room := map[bool]int{true: 8, false: DeckSize - 8}
	// A small pool goes round again.
	for candidates := slices.Concat(wanted, sameColour, fillers); len(deck) < DeckSize; {
		for _, other := range candidates {
			copies := min(4, room[other.Type == card.Climax])
			room[other.Type == card.Climax] -= copies
			deck = append(deck, slices.Repeat([]*card.Card{other}, copies)...)
		}
	}
	return deck
}

// unusedLines stops playing once all are used.
func unusedLines(t *testing.T, table *Table, c *card.Card) []string {
	t.Helper()
	var usage Usage
	unused := c.Lines
	for index := 0; index < sweepGames && len(unused) > 0; index++ {
		g := New(table, 1, index, nil)
		g.Track(&usage)
		if err := g.Finish(t.Context(), &[2]Player{}); err != nil {
			t.Fatal(err)
		}
		unusedByB := usage.Unused(table, 1, c)
		unused = slices.DeleteFunc(usage.Unused(table, 0, c), func(text string) bool { return !slices.Contains(unusedByB, text) })
	}
	return unused
}
