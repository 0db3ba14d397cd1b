package dataset

import (
	"fmt"
	"strings"
)

// A Skill is a support skill.
type Skill struct {
	Name     string
	Nickname string
	MaxLevel int
	Carriers []Carrier
}

// A Carrier is a card that carries a skill.
type Carrier struct {
	Card
	// Needs are the affiliations that the skill requires on this card.
	Needs []Affiliation
	// Thresholds are in whole points, one for each level. They never fall.
	Thresholds []int
}

// ThresholdsText returns the thresholds as the card files have them: "2 4 6".
func (c Carrier) ThresholdsText() string { return strings.Trim(fmt.Sprint(c.Thresholds), "[]") }

// Level returns the number of thresholds that the total of every need reaches.
func (c Carrier) Level(totals *Totals) int {
	for reached, threshold := range c.Thresholds {
		for _, need := range c.Needs {
			if totals[need] < Whole(threshold) {
				return reached
			}
		}
	}
	return len(c.Thresholds)
}
