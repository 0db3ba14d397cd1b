package handicap

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

const rateOption = "PALPlayerRate"

// A hostConfig is PHost's pconfig.src.
type hostConfig struct {
	file
	rateLine statement
	rates    [Players]int
}

// hostAssignments lists what is meant for PHost. A line that starts with ";"
// needs no rule: no option has such a name.
func hostAssignments(f file, beforeSections bool) []statement {
	var found []statement
	inside := beforeSections
	for s := range statements(f) {
		if s.kind == sectionStart {
			inside = s.is(sectionStart, "PHOST")
		} else if inside && s.kind == assignment {
			found = append(found, s)
		}
	}
	return found
}

func parseHostConfig(f file) (config hostConfig, err error) {
	lines := slices.DeleteFunc(hostAssignments(f, true), func(s statement) bool { return !s.is(assignment, rateOption) })
	switch {
	case len(lines) == 0 && bytes.Contains(f.content, []byte{0}):
		return config, f.errorf("%s is absent, and the file is not plain text; if it is UTF-16, save it as UTF-8", rateOption)
	case len(lines) == 0:
		return config, f.errorf("%s is absent; add the line %q to the PHOST section", rateOption, rateOption+" = 100")
	case len(lines) > 1:
		return config, lines[1].errorf("%s is repeated from line %d", rateOption, lines[0].number)
	}
	config = hostConfig{file: f, rateLine: lines[0]}
	config.rates, err = config.rateLine.perPlayer(0, math.MaxInt16)
	return config, err
}

func (c hostConfig) replace(old span, replacement []byte) []byte {
	return slices.Concat(c.content[:old.start], replacement, c.content[old.end:])
}

func (c hostConfig) withRates(rates [Players]int) []byte {
	return c.replace(c.rateLine.valueSpan, []byte(joinRates(rates)))
}

// savedLine returns the content of pqboost.tmp: a pconfig.src of just the rate line.
func (c hostConfig) savedLine() []byte {
	return c.content[c.rateLine.line.start : c.rateLine.line.end+len(c.rateLine.ending)]
}

func (c hostConfig) withLineOf(saved hostConfig) []byte {
	return c.replace(c.rateLine.line, saved.content[saved.rateLine.line.start:saved.rateLine.line.end])
}

func joinRates(rates [Players]int) string {
	texts := make([]string, Players)
	for i, rate := range rates {
		texts[i] = strconv.Itoa(rate)
	}
	return strings.Join(texts, ",")
}

func (s statement) perPlayer(least, most int) (values [Players]int, err error) {
	items := strings.Fields(strings.ReplaceAll(s.value, ",", " "))
	if len(items) == 0 || len(items) > Players {
		return values, s.errorf("%s has %d values, but must have 1 to %d", s.name, len(items), Players)
	}
	for i := range values {
		item := items[min(i, len(items)-1)]
		values[i], err = strconv.Atoi(item)
		if err != nil || values[i] < least || values[i] > most {
			return values, s.errorf("%s has %.40q, which is not a whole number from %d to %d", s.name, item, least, most)
		}
	}
	return values, nil
}

func (s statement) boolean() (bool, error) {
	switch strings.ToLower(s.value) {
	case "yes", "true":
		return true, nil
	case "no", "false":
		return false, nil
	}
	return false, s.errorf("%s is %.40q, but must be Yes, No, True or False", s.name, s.value)
}

// combatRules say what PHost adds to a hull's mass in combat. The zero value adds nothing.
type combatRules struct {
	shieldBonus, fedBonus bool
	shieldPercent, race   [Players]int
}

func parseCombatRules(config, shipList file) (combatRules, error) {
	rules := combatRules{fedBonus: true, race: [Players]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}
	var faults []error
	seen := map[string]bool{}
	for _, s := range slices.Concat(hostAssignments(config, true), hostAssignments(shipList, false)) {
		name := strings.ToLower(s.name)
		if seen[name] {
			continue
		}
		seen[name] = true
		var err error
		switch name {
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
