package grammar

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// This file says which abilities, steps and costs the engine can play.

// changesOnlyThis reports whether a continuous ability changes the stats of its own card, and nothing else.
func changesOnlyThis(a *ability.Ability) bool {
	grants := func(m ability.Modifier) bool { return m.Grant != nil }
	return !slices.ContainsFunc(a.Steps, func(s ability.Step) bool {
		return s.Cards.From != ability.This || slices.ContainsFunc(s.Modifiers, grants)
	})
}

// needsHiddenCards reports whether a player would have to tell apart cards that are face down. A search may.
func needsHiddenCards(c *ability.Cards) bool {
	chosen := c.Pick == ability.ByChoice
	switch c.Zone {
	case ability.Deck:
		return chosen && c.Opponent || !chosen && len(c.Filter) > 0
	case ability.Stock:
		return chosen || len(c.Filter) > 0
	case ability.Hand:
		return c.Opponent && (chosen || len(c.Filter) > 0)
	}
	return false
}

// isPlayable reports whether the engine has a way to take the step.
func isPlayable(s *ability.Step) bool {
	fromAnEnd := s.Cards.Pick == ability.Top || s.Cards.Pick == ability.Bottom
	switch {
	case s.Op == 0:
		return false
	case fromAnEnd:
		stacked := slices.Contains([]ability.Zone{ability.Deck, ability.Stock, ability.Clock}, s.Cards.Zone)
		return stacked && (s.Op == ability.Move || s.Op == ability.Look || s.Op == ability.Reveal)
	case s.Op == ability.Look:
		return false
	case s.To.Zone == ability.Markers && s.Cards.From == ability.This:
		return false
	}
	// A level never falls.
	return s.Cards.Zone != ability.LevelZone
}

// isPayable reports whether each part of a cost can be checked alone, because no two could need the same card.
func isPayable(cost []ability.Step) bool {
	var used []ability.Zone
	usesThis := slices.ContainsFunc(cost, func(s ability.Step) bool { return s.Cards.From == ability.This })
	for _, s := range cost {
		c := s.Cards
		if c.From != ability.InZone || s.Op == ability.Shuffle {
			continue
		}
		sparesThis := slices.ContainsFunc(c.Filter, func(t ability.Test) bool { return t.Check == ability.Other })
		searches := c.Zone == ability.Deck && c.Pick == ability.ByChoice
		if searches || slices.Contains(used, c.Zone) || c.Zone == ability.Stage && usesThis && !sparesThis {
			return false
		}
		used = append(used, c.Zone)
	}
	return true
}
