package handicap

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
)

// hostSettings are the assignments that count, by their names in lower case.
type hostSettings map[string]statement

// newHostSettings keeps the first assignment to each name.
func newHostSettings(config, shipList file) hostSettings {
	settings := hostSettings{}
	for _, s := range slices.Backward(slices.Concat(hostAssignments(config, true), hostAssignments(shipList, false))) {
		settings[strings.ToLower(s.name)] = s
	}
	return settings
}

// combatRules say what PHost adds to a hull's mass in combat. The zero value adds nothing.
type combatRules struct {
	shieldBonus, fedBonus bool
	shieldPercent, race   [Players]int
}

func (h hostSettings) combatRules() (combatRules, error) {
	rules := combatRules{fedBonus: true, race: [Players]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(h)) {
		var err error
		switch s := h[name]; name {
		case "allowengineshieldbonus":
			rules.shieldBonus, err = s.boolean()
		case "engineshieldbonusrate":
			rules.shieldPercent, err = s.perPlayer(0, math.MaxInt16)
		case "allowfedcombatbonus":
			rules.fedBonus, err = s.boolean()
		case "playerrace":
			rules.race, err = s.perPlayer(1, math.MaxUint8)
		}
		faults = append(faults, err)
	}
	return rules, errors.Join(faults...)
}

// queueWarnings says if the build queue makes no use of the rates. PHost's manual
// has them only in the PAL queue, the default, where each boost is multiplied by them.
func (h hostSettings) queueWarnings() []string {
	const remedy = "; the rates work with BuildQueue = PAL"
	warn := func(s statement, text string) []string { return []string{s.errorf("%s", text).Error()} }
	switch queue, set := h["buildqueue"]; {
	case !set || queue.abbreviates("PALs", 3):
	case queue.abbreviates("FIFO", 1):
		return warn(queue, "the FIFO build queue goes by the order of submission, so the rates have no effect"+remedy)
	case queue.abbreviates("PBPs", 3):
		return warn(queue, "the PBP build queue goes by build points and submission, and PHost's manual gives the rates no part in it"+remedy)
	default:
		return warn(queue, "BuildQueue is not PAL, PBP or FIFO"+remedy)
	}
	if boost := h["sbqbuildpalboost"]; boost.allZero() && h["sbqnewbuildpalboost"].allZero() {
		return warn(boost, "SBQBuildPALBoost and SBQNewBuildPALBoost are 0, so the rates have no effect on the build queue")
	}
	return nil
}
