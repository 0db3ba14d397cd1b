package handicap

import (
	"bytes"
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

// abbreviates reports whether the value is the start of a word, in any case, with
// at least that many letters. That is how the PHost Development Kit reads keywords.
func (s statement) abbreviates(word string, least int) bool {
	value := strings.TrimRight(s.value, ","+blanks)
	return len(value) >= least && len(value) <= len(word) && strings.EqualFold(value, word[:len(value)])
}

// booleans has the two further words that PHost's tools take for yes.
var booleans = map[string]bool{"No": false, "False": false, "Yes": true, "True": true, "Allies": true, "External": true}

func (s statement) boolean() (bool, error) {
	for word, meaning := range booleans {
		if s.abbreviates(word, 1) {
			return meaning, nil
		}
	}
	return false, s.errorf("%s is %.40q, but must be Yes, No, True or False, or the start of one", s.name, s.value)
}

// allZero is false for the zero statement, which stands for an option that is not set.
func (s statement) allZero() bool {
	_, err := s.perPlayer(0, 0)
	return err == nil
}
