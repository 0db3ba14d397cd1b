package advise

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// An edit is one way to loosen a query, and how to say it.
type edit struct {
	text    string
	changes []query.Change
}

func newEdit(text string, changes ...query.Change) edit { return edit{text, changes} }

// joinEdits returns the edit that makes all of those.
func joinEdits(edits []edit) edit {
	joined := edit{text: lists.InWords(lists.Map(edits, func(e edit) string { return e.text }))}
	for _, e := range edits {
		joined.changes = append(joined.changes, e.changes...)
	}
	return joined
}

// A requirement is one part of a query, with ever larger edits to it. Once an
// edit gives a deck, every larger one does.
type requirement struct {
	// subject names what it loosens. A fix loosens one subject only once.
	subject string
	edits   []edit
}

func (r requirement) loosest() edit { return r.edits[len(r.edits)-1] }

// capSubject's one edit lifts the cap. A fix then sets it to what is needed.
const capSubject = "cap"

func capEdit(maxCost int) edit {
	return newEdit(fmt.Sprintf("raise the cap to %d", maxCost), query.Change{Do: query.SetMaxCost, Value: maxCost})
}

// skillRequirements lower or drop a skill. Dropping is a requirement of its own, because it
// narrows what min matches counts and so can fail where lowering works.
func skillRequirements(q query.Query) []requirement {
	var requirements []requirement
	for _, goal := range q.Skills {
		requirements = appendStepwise(requirements, "lower "+goal.Skill, query.Change{Do: query.SetLevel, Skill: goal.Skill}, goal.Level, 1)
	}
	for _, goal := range q.Skills {
		text := "drop " + goal.Skill
		requirements = append(requirements, requirement{text, []edit{newEdit(text, query.Change{Do: query.SetLevel, Skill: goal.Skill})}})
	}
	return requirements
}

// sizeRequirements has a requirement for each size, the nearest first. A deck fills its slots
// exactly, so a cap or a small collection can make a larger size fail.
func sizeRequirements(q query.Query) []requirement {
	var requirements []requirement
	add := func(size int, text string) {
		requirements = append(requirements, requirement{"size", []edit{newEdit(text, query.Change{Do: query.SetSize, Value: size})}})
	}
	for size := q.Size + 1; size <= query.MaxSize; size++ {
		add(size, "add "+lists.Counted(size-q.Size, "slot"))
	}
	for size := q.Size - 1; size > 0; size-- {
		add(size, "leave "+lists.Counted(q.Size-size, "slot")+" empty")
	}
	return requirements
}

// optionRequirements relax everything but the skills and the size.
func (d *diagnoser) optionRequirements() []requirement {
	q := d.asked
	var requirements []requirement
	single := func(text string, change query.Change) {
		requirements = append(requirements, requirement{text, []edit{newEdit(text, change)}})
	}
	// This is first, so that a clash keeps the rule only if that is needed.
	if d.reading == query.AsBest && !q.AllowOpposed && len(d.catalog.Set.Notes.Opposed) > 0 {
		single("allow opposed skills", query.Change{Do: query.AllowOpposed})
	}
	if q.Capped() {
		requirements = append(requirements, requirement{capSubject, []edit{capEdit(query.NoCap)}})
	}
	requirements = appendStepwise(requirements, "lower min rarity", query.Change{Do: query.SetMinRarity}, q.MinRarity, dataset.MinRarity)
	requirements = appendStepwise(requirements, "raise max rarity", query.Change{Do: query.SetMaxRarity}, q.MaxRarity, dataset.MaxRarity)
	requirements = appendStepwise(requirements, "lower min matches", query.Change{Do: query.SetMinMatches}, q.MinMatches, 0)
	if q.BaseOnly {
		single("allow evolved cards", query.Change{Do: query.AllowEvolved})
	}
	if q.NoAwakening {
		single("allow awakened cards", query.Change{Do: query.AllowAwakened})
	}
	if q.Side != "" {
		single("allow the other side's skill", query.Change{Do: query.LeaveSide})
	}
	for _, skill := range q.Avoid {
		single("stop avoiding "+skill, query.Change{Do: query.Unavoid, Skill: skill})
	}
	for _, card := range q.Ignore {
		single("allow "+card.String()+" as a carrier", query.Change{Do: query.Unignore, Card: card})
	}
	for _, card := range q.Exclude {
		single("bring back "+card.String(), query.Change{Do: query.Unexclude, Card: card})
	}
	return append(requirements, pinRequirements(q)...)
}

// pinRequirements has a requirement for each number of a pin's repeats to take out, the fewest
// first. A pin passes every filter, so taking out more can fail where fewer work.
func pinRequirements(q query.Query) []requirement {
	var requirements []requirement
	for i, pin := range q.Pins {
		copies := lists.Count(q.Pins[:i+1], pin)
		text := "unpin " + pin.Card.String()
		if slices.ContainsFunc(q.Pins, func(other query.Placement) bool { return other.Card == pin.Card && other != pin }) {
			text = "unpin " + pin.String()
		}
		if lists.Count(q.Pins, pin) > copies {
			text += " in " + lists.Counted(copies, "slot")
		}
		changes := slices.Repeat([]query.Change{{Do: query.Unpin, Card: pin.Card, State: pin.State}}, copies)
		requirements = append(requirements, requirement{"pin " + pin.String(), []edit{{text, changes}}})
	}
	return requirements
}

// appendStepwise appends a requirement that moves a change's number step by step to its loosest
// value, unless it is there already.
func appendStepwise(requirements []requirement, text string, change query.Change, value, loosest int) []requirement {
	if value == loosest {
		return requirements
	}
	r := requirement{subject: text}
	step := max(-1, min(1, loosest-value))
	change.Value = value
	for change.Value != loosest {
		change.Value += step
		r.edits = append(r.edits, newEdit(fmt.Sprintf("%s to %d", text, change.Value), change))
	}
	return append(requirements, r)
}
