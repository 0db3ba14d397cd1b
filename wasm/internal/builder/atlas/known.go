package atlas

import (
	"bytes"
	"net/url"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
)

// kept is how many atlases stay in memory. The game's whole one takes about 2 MB.
const kept = 4

// asked is a search, and the set that it names.
type asked struct {
	worker.Search
	set *dataset.Set
}

// An atlas is all rows of a search, by rising cost.
type atlas struct {
	asked
	rows []cards.AtlasRow
}

// knownAtlases answer a narrower search by filtering, which is instant.
type knownAtlases struct {
	// asked is what the link wants.
	asked  asked
	latest []*atlas
}

// add keeps the answer to what is asked.
func (k *knownAtlases) add(answer *worker.Atlas) {
	var packed []byte
	for number := range len(answer.Parts) {
		packed = append(packed, answer.Parts[number]...)
	}
	answer.Parts = nil
	k.latest = append(k.latest, &atlas{k.asked, cards.SplitAtlas(k.asked.set, packed)})
	k.latest = k.latest[max(0, len(k.latest)-kept):]
}

// covering returns an atlas that has every row that is asked for, or nil.
func (k *knownAtlases) covering(maximalOnly bool) *atlas {
	for _, known := range k.latest {
		if known.covers(k.asked, maximalOnly) {
			return known
		}
	}
	return nil
}

// covers allows higher levels and a lower cap. Whether a choice is a row depends
// only on higher choices and their costs, and neither filter hides one that costs
// the same. A lower cap does change which rows are maximal, and asking for a skill may
// let in cards that were kept out.
func (a *atlas) covers(wanted asked, maximalOnly bool) bool {
	had, want := a.Query, wanted.Query
	if a.Set.ID != wanted.Set.ID || a.Mine != wanted.Mine {
		return false
	}
	if !slices.Equal(had.Opposed(a.set), want.Opposed(a.set)) || !slices.Equal(had.Avoided(a.set), want.Avoided(a.set)) {
		return false
	}
	if slices.ContainsFunc(had.Skills, func(goal solver.Goal) bool { return want.Level(goal.Skill) < goal.Level }) {
		return false
	}
	if !maximalOnly && want.Capped() && !had.OverCap(want.MaxCost) {
		want.MaxCost = had.MaxCost
	}
	want.Skills = had.Skills
	return slices.Equal(want.Settings(), had.Settings())
}

// within returns the rows that reach a query's levels, and fit its cap.
func (a *atlas) within(q solver.Query) []cards.AtlasRow {
	least := leastLevels(a.set, q)
	return slices.DeleteFunc(slices.Clone(a.rows), func(row cards.AtlasRow) bool { return !isWithin(row, least, q.MaxCost) })
}

// row returns the one with exactly the levels of a setting such as "HP:5,Null", or nil.
func (a *atlas) row(setting string) cards.AtlasRow {
	q, err := solver.ParseQuery(a.set, url.Values{"skills": {setting}})
	levels := leastLevels(a.set, q)
	at := slices.IndexFunc(a.rows, func(row cards.AtlasRow) bool { return bytes.Equal(row.Levels(), levels) })
	if err != nil || at < 0 {
		return nil
	}
	return a.rows[at]
}

// leastLevels returns a query's levels as a row has them.
func leastLevels(set *dataset.Set, q solver.Query) []byte {
	levels := make([]byte, len(set.Skills))
	for i, skill := range set.Skills {
		levels[i] = byte(q.Level(skill.Nickname))
	}
	return levels
}

func isWithin(row cards.AtlasRow, least []byte, maxCost int) bool {
	for i, level := range row.Levels() {
		if level < least[i] {
			return false
		}
	}
	return maxCost == solver.NoCap || row.Cost() <= maxCost
}
