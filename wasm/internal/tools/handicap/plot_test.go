package handicap

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/handicap"
)

func TestLabelsNameEveryPlayerAndStayApart(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		players, heaviest := make([]handicap.Player, handicap.Players), 1<<random.IntN(20)
		for i := range players {
			players[i] = handicap.Player{Number: i + 1, Battlemass: random.IntN(heaviest), Rate: 100 - random.IntN(20)}
		}
		s, named := newScale(players), 0
		labels := s.labels(players)
		for i, l := range labels {
			named += 1 + strings.Count(l.text, ",")
			if slices.ContainsFunc(labels[:i], l.overlaps) || l.x < 0 || l.x+l.width() > plotWidth {
				t.Fatalf("the labels are %v", labels)
			}
		}
		if named != handicap.Players || s.end < s.largest || s.end > 5*s.step {
			t.Fatalf("the scale %+v has the labels %v", s, labels)
		}
	}
}

func TestAJoinedLabelReadsFromLeftToRight(t *testing.T) {
	players := []handicap.Player{{Number: 4, Battlemass: 4605, Rate: 95}, {Number: 10, Battlemass: 3960, Rate: 96}, {Number: 11, Battlemass: 4679, Rate: 95}}
	if labels := (scale{end: 15_000}).labels(players); len(labels) != 1 || labels[0].text != "10,4,11" {
		t.Errorf("the labels are %v", labels)
	}
}
