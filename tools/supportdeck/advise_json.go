package main

import (
	"math/big"
	"slices"

	"supportdeck/solver"
)

type adviceJSON struct {
	Levels     map[string]int    `json:"levels"`
	Clash      []string          `json:"clash,omitempty"`
	Fixes      []fixJSON         `json:"fixes"`
	Tradeoffs  []tradeoffJSON    `json:"tradeoffs"`
	LevelCosts map[string][]*int `json:"level_costs"`
	Sizes      []sizeJSON        `json:"sizes"`
	Histogram  []costCountJSON   `json:"histogram"`
}

type costsJSON struct {
	Cheapest      int  `json:"cheapest"`
	CheapestBuild int  `json:"cheapest_build"`
	OverCap       bool `json:"over_cap"`
}

type fixJSON struct {
	Text  string   `json:"text"`
	Count *big.Int `json:"count"`
	costsJSON
	Args    []string        `json:"args"`
	Changes []fixChangeJSON `json:"changes"`
}

// A fixChangeJSON has only the keys that count for its kind.
type fixChangeJSON struct {
	Do     solver.ChangeKind `json:"do"`
	Skill  string            `json:"skill,omitempty"`
	Value  *int              `json:"value,omitempty"`
	Name   string            `json:"name,omitempty"`
	Rarity int               `json:"rarity,omitempty"`
	From   string            `json:"from,omitempty"`
	State  string            `json:"state,omitempty"`
}

type tradeoffJSON struct {
	Levels map[string]int `json:"levels"`
	costsJSON
}

type sizeJSON struct {
	Size int `json:"size"`
	costsJSON
}

type costCountJSON struct {
	Cost  int      `json:"cost"`
	Count *big.Int `json:"count"`
}

func newAdviceJSON(advice *advice, flags *queryFlags) adviceJSON {
	out := adviceJSON{
		Levels: goalsJSON(advice.levels), LevelCosts: levelCostsJSON(advice.levelCosts),
		Fixes: []fixJSON{}, Tradeoffs: []tradeoffJSON{}, Sizes: []sizeJSON{}, Histogram: []costCountJSON{},
	}
	if diagnosis := advice.diagnosis; diagnosis != nil {
		out.Clash = flags.args(diagnosis.Clash)
		for _, fix := range slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions) {
			costs := variant{fix.Query, fix.Cheapest, fix.CheapestBuild}.costsJSON()
			out.Fixes = append(out.Fixes, fixJSON{fix.Text, fix.Count, costs, flags.args(fix.Query), newFixChangesJSON(fix.Changes)})
		}
	}
	for _, tradeoff := range advice.tradeoffs {
		out.Tradeoffs = append(out.Tradeoffs, tradeoffJSON{goalsJSON(tradeoff.Skills), tradeoff.costsJSON()})
	}
	for _, size := range advice.sizes {
		out.Sizes = append(out.Sizes, sizeJSON{size.Size, size.costsJSON()})
	}
	for _, bar := range advice.histogram {
		out.Histogram = append(out.Histogram, costCountJSON{bar.Cost, bar.Decks})
	}
	return out
}

func newFixChangesJSON(changes []solver.Change) []fixChangeJSON {
	out := make([]fixChangeJSON, len(changes))
	for i, change := range changes {
		out[i] = fixChangeJSON{Do: change.Do, Skill: change.Skill, Name: change.Card.Name, Rarity: change.Card.Rarity}
		switch change.Do {
		case solver.SetLevel, solver.SetSize, solver.SetMaxCost, solver.SetMinRarity, solver.SetMaxRarity, solver.SetMinMatches:
			out[i].Value = &change.Value
		case solver.EvolveCard:
			out[i].From, out[i].State = change.From.String(), change.State.String()
		case solver.ObtainCard, solver.FreeCard, solver.Unpin:
			if change.State != solver.BestState {
				out[i].State = change.State.String()
			}
		}
	}
	return out
}

func (v variant) costsJSON() costsJSON {
	return costsJSON{v.cheapest, v.cheapestBuild, v.OverCap(v.cheapestBuild)}
}

func levelCostsJSON(all []solver.SkillCosts) map[string][]*int {
	out := map[string][]*int{}
	for _, skill := range all {
		costs := make([]*int, len(skill.Costs))
		for i, cost := range skill.Costs {
			if cost != solver.Unreached {
				costs[i] = &cost
			}
		}
		out[skill.Skill] = costs
	}
	return out
}
