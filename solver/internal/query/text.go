package query

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// ParseQuery is described at solver.ParseQuery.
func ParseQuery(set *dataset.Set, values url.Values) (Query, error) {
	q := NewQuery()
	var errs []error
	each := func(key string, parse func(text string) error) {
		for _, text := range values[key] {
			if err := parse(strings.TrimSpace(text)); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", key, err))
			}
		}
	}
	each("skills", func(text string) error {
		goals, err := parseList(text, func(text string) (Goal, error) { return parseGoal(set, text) })
		q.Skills = append(q.Skills, goals...)
		return err
	})
	each("want", func(text string) error {
		wants, err := parseWants(set, text)
		q.Wants = append(q.Wants, wants...)
		return err
	})
	each("preset", func(text string) error {
		preset, err := set.FindPreset(text)
		if len(q.Wants) > 0 {
			return errors.New("give either weights or one preset")
		}
		q.Wants = preset.Wants
		return err
	})
	each("side", func(text string) error {
		side, err := set.FindSide(text)
		q.Side = side.Name
		return err
	})
	each("avoid", func(text string) error {
		skills, err := parseList(text, func(text string) (dataset.Skill, error) { return findSkill(set, text) })
		q.Avoid = append(q.Avoid, lists.Map(skills, func(skill dataset.Skill) string { return skill.Nickname })...)
		return err
	})
	for _, number := range q.numbers() {
		each(number.key, func(text string) error { return parseNumber(text, number.value) })
	}
	for _, on := range q.switches() {
		each(on.key, func(text string) error { return parseSwitch(text, on.value) })
	}
	for _, list := range q.cardLists() {
		each(list.key, func(text string) error {
			card, err := set.FindCard(text)
			if err == nil {
				*list.value = append(*list.value, card.CardID)
			}
			return err
		})
	}
	for _, list := range q.placementLists() {
		each(list.key, func(text string) error {
			placement, err := ParsePlacement(set, text)
			if err == nil {
				*list.value = append(*list.value, placement)
			}
			return err
		})
	}
	return q, errors.Join(errs...)
}

// SettingKeys returns the keys that [ParseQuery] reads.
func SettingKeys() []string {
	var q Query
	return slices.Concat([]string{"skills", "want", "preset", "side", "avoid"},
		keys(q.numbers()), keys(q.switches()), keys(q.cardLists()), keys(q.placementLists()))
}

// A Setting is one flag of the CLI, or one pair in a URL.
type Setting struct{ Key, Value string }

// Settings returns what [ParseQuery] needs to read the query back, in a fixed
// order and without defaults. The collection is not among them.
func (q Query) Settings() []Setting {
	var settings []Setting
	if len(q.Skills) > 0 {
		settings = append(settings, Setting{"skills", strings.Join(lists.Map(q.Skills, Goal.String), ",")})
	}
	if len(q.Wants) > 0 {
		settings = append(settings, Setting{"want", strings.Join(lists.Map(q.Wants, Want.String), ",")})
	}
	if q.Side != "" {
		settings = append(settings, Setting{"side", q.Side})
	}
	for _, skill := range q.Avoid {
		settings = append(settings, Setting{"avoid", skill})
	}
	defaults := NewQuery()
	for i, number := range q.numbers() {
		if *number.value != *defaults.numbers()[i].value {
			settings = append(settings, Setting{number.key, strconv.Itoa(*number.value)})
		}
	}
	for _, on := range q.switches() {
		if *on.value {
			settings = append(settings, Setting{on.key, "1"})
		}
	}
	for _, list := range q.cardLists() {
		for _, card := range *list.value {
			settings = append(settings, Setting{list.key, card.String()})
		}
	}
	for _, list := range q.placementLists() {
		for _, placement := range *list.value {
			settings = append(settings, Setting{list.key, placement.String()})
		}
	}
	return settings
}

// A field ties a setting's key to its place in a query.
type field[T any] struct {
	key   string
	value *T
}

func keys[T any](fields []field[T]) []string {
	return lists.Map(fields, func(f field[T]) string { return f.key })
}

func (q *Query) numbers() []field[int] {
	return []field[int]{
		{"size", &q.Size}, {"max-cost", &q.MaxCost},
		{"min-rarity", &q.MinRarity}, {"max-rarity", &q.MaxRarity}, {"min-matches", &q.MinMatches},
	}
}

func (q *Query) switches() []field[bool] {
	return []field[bool]{{"base-only", &q.BaseOnly}, {"no-awakening", &q.NoAwakening}, {"allow-opposed", &q.AllowOpposed}}
}

func (q *Query) cardLists() []field[[]dataset.CardID] {
	return []field[[]dataset.CardID]{{"ignore", &q.Ignore}, {"exclude", &q.Exclude}}
}

func (q *Query) placementLists() []field[[]Placement] {
	return []field[[]Placement]{{"pin", &q.Pins}, {"obtain", &q.Obtain}, {"evolve", &q.Evolve}}
}

func parseNumber(text string, into *int) error {
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, 1<<31-1)
	}
	*into = int(number)
	return nil
}

func parseSwitch(text string, into *bool) error {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return fmt.Errorf("%q is neither 1 nor 0", text)
	}
	*into = on
	return nil
}

// String returns the goal as "HP:5", or as "Null" at level 1.
func (g Goal) String() string {
	if g.Level == 1 {
		return g.Skill
	}
	return g.Skill + ":" + strconv.Itoa(g.Level)
}

// parseList reads the entries of a list of skills. A name may hold commas, so the longest
// run of pieces between them that is an entry wins.
func parseList[Entry any](text string, parse func(text string) (Entry, error)) ([]Entry, error) {
	// These are far more than all names hold, and than one does. They bound the work.
	const maxPieces, maxRun = 4 * dataset.MaxSkills, 32
	pieces := strings.Split(text, ",")
	if len(pieces) > maxPieces {
		return nil, fmt.Errorf("a set has at most %d skills", dataset.MaxSkills)
	}
	var entries []Entry
	var errs []error
	for len(pieces) > 0 {
		used := min(len(pieces), maxRun)
		entry, err := parse(strings.Join(pieces[:used], ","))
		for err != nil && used > 1 {
			used--
			entry, err = parse(strings.Join(pieces[:used], ","))
		}
		if err == nil {
			entries = append(entries, entry)
		} else if strings.TrimSpace(pieces[0]) != "" {
			errs = append(errs, err)
		}
		pieces = pieces[used:]
	}
	return entries, errors.Join(errs...)
}

// cutSkill reads a skill, and returns the text after the separator. Without one
// that text is "1".
func cutSkill(set *dataset.Set, text, separator string) (skill dataset.Skill, after string, err error) {
	skill, err = findSkill(set, text)
	at := strings.LastIndex(text, separator)
	if err == nil || at < 0 {
		return skill, "1", err
	}
	skill, err = findSkill(set, text[:at])
	return skill, text[at+len(separator):], err
}

func parseGoal(set *dataset.Set, text string) (Goal, error) {
	skill, digits, err := cutSkill(set, text, ":")
	if err != nil {
		return Goal{}, err
	}
	level, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil {
		return Goal{}, fmt.Errorf("the level of %s must be a number, not %q", skill.Nickname, digits)
	}
	return Goal{skill.Nickname, level}, checkLevel(skill, level)
}

func checkLevel(skill dataset.Skill, level int) error {
	if level < 1 || level > skill.MaxLevel {
		return fmt.Errorf("%s has no level %d; its highest is %d", skill.Nickname, level, skill.MaxLevel)
	}
	return nil
}
