package oracle

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func carries(set *dataset.Set, card dataset.CardID, nickname string) bool {
	for i := range set.Skills {
		if skill := &set.Skills[i]; skill.Nickname == nickname {
			return slices.ContainsFunc(skill.Carriers, func(carrier dataset.Carrier) bool { return carrier.CardID == card })
		}
	}
	return false
}

func asked(set *dataset.Set, q solver.Query, skill string) bool {
	return q.Level(skill) > 0 || slices.ContainsFunc(q.Pins, func(pin solver.Placement) bool { return carries(set, pin.Card, skill) })
}

func avoided(set *dataset.Set, q solver.Query, skill string) bool {
	ofOtherSide := func(side dataset.Side) bool { return side.Skill == skill && q.Side != "" && q.Side != side.Name }
	return slices.Contains(q.Avoid, skill) || slices.ContainsFunc(set.Notes.Sides, ofOtherSide) && !asked(set, q, skill)
}

// Excluding returns the query with the carriers of its avoided skills excluded by name.
func Excluding(set *dataset.Set, q solver.Query) solver.Query {
	q.Exclude = slices.Clone(q.Exclude)
	for _, skill := range set.Skills {
		for _, carrier := range skill.Carriers {
			if avoided(set, q, skill.Nickname) {
				q.Exclude = append(q.Exclude, carrier.CardID)
			}
		}
	}
	return q
}

// Pairs returns those that no deck for the query may hold.
func Pairs(set *dataset.Set, q solver.Query) []dataset.Pair {
	var pairs []dataset.Pair
	for _, pair := range set.Notes.Opposed {
		lifted := q.AllowOpposed || asked(set, q, pair[0]) && asked(set, q, pair[1])
		if !lifted {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// Held returns how many of the pairs a deck has carriers of both skills of.
func Held(set *dataset.Set, pairs []dataset.Pair, deck []solver.Placed) (held int) {
	holds := func(skill string) bool {
		return slices.ContainsFunc(deck, func(card solver.Placed) bool { return carries(set, card.CardID, skill) })
	}
	for _, pair := range pairs {
		if holds(pair[0]) && holds(pair[1]) {
			held++
		}
	}
	return held
}

// Weight returns that of a skill in the score.
func Weight(set *dataset.Set, q solver.Query, skill string) int {
	wants := q.Wants
	if len(wants) == 0 && len(set.Notes.Presets) > 0 {
		wants = set.Notes.Presets[0].Wants
	}
	at := slices.IndexFunc(wants, func(want solver.Want) bool { return want.Skill == skill })
	switch {
	case avoided(set, q, skill):
		return 0
	case at >= 0:
		return wants[at].Weight
	case len(wants) == 0 || slices.Contains(set.Notes.Sides, dataset.Side{Name: q.Side, Skill: skill}):
		return 1
	}
	return 0
}

// Free reports whether a skill breaks ties of cost: it is not wanted, and has no opposite.
func Free(set *dataset.Set, q solver.Query, skill string) bool {
	inPair := func(pair dataset.Pair) bool { return slices.Contains(pair[:], skill) }
	return Weight(set, q, skill) == 0 && !slices.ContainsFunc(Pairs(set, q), inPair)
}
