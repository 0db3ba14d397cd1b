package solver

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
)

// An edit is one way to loosen a query, and how to say it.
type edit struct {
	text    string
	changes []Change
}

func newEdit(text string, changes ...Change) edit { return edit{text, changes} }

// joinEdits returns the edit that makes all of those.
func joinEdits(edits []edit) edit {
	joined := edit{text: inWords(mapped(edits, func(e edit) string { return e.text }))}
	for _, e := range edits {
		joined.changes = append(joined.changes, e.changes...)
	}
	return joined
}

// A knob is one requirement of a query, with ever larger edits to it. Once an
// edit gives a deck, every larger one does.
type knob struct {
	// subject names what it turns. A fix turns one subject only once.
	subject string
	edits   []edit
}

func (k knob) loosest() edit { return k.edits[len(k.edits)-1] }

// capSubject's one edit lifts the cap. A fix then sets it to what is needed.
const capSubject = "cap"

func capEdit(maxCost int) edit {
	return newEdit(fmt.Sprintf("raise the cap to %d", maxCost), Change{Do: SetMaxCost, Value: maxCost})
}

// skillKnobs lower or drop a skill. Dropping is a knob of its own, because it
// narrows what min matches counts and so can fail where lowering works.
func skillKnobs(q Query) []knob {
	var knobs []knob
	for _, goal := range q.Skills {
		knobs = appendKnob(knobs, "lower "+goal.Skill, Change{Do: SetLevel, Skill: goal.Skill}, goal.Level, 1)
	}
	for _, goal := range q.Skills {
		text := "drop " + goal.Skill
		knobs = append(knobs, knob{text, []edit{newEdit(text, Change{Do: SetLevel, Skill: goal.Skill})}})
	}
	return knobs
}

// sizeKnobs has a knob for each size, the nearest first. A deck fills its slots
// exactly, so a cap or a small collection can make a larger size fail.
func sizeKnobs(q Query) []knob {
	var knobs []knob
	add := func(size int, text string) {
		knobs = append(knobs, knob{"size", []edit{newEdit(text, Change{Do: SetSize, Value: size})}})
	}
	for size := q.Size + 1; size <= MaxSize; size++ {
		add(size, "add "+counted(size-q.Size, "slot"))
	}
	for size := q.Size - 1; size > 0; size-- {
		add(size, "leave "+counted(q.Size-size, "slot")+" empty")
	}
	return knobs
}

// optionKnobs relax everything but the skills and the size.
func (d *diagnoser) optionKnobs() []knob {
	q := d.asked
	var knobs []knob
	single := func(text string, change Change) {
		knobs = append(knobs, knob{text, []edit{newEdit(text, change)}})
	}
	// This is first, so that a clash keeps the rule only if that is needed.
	if d.rules == bestRules && !q.AllowOpposed && len(d.catalog.set.Notes.Opposed) > 0 {
		single("allow opposed skills", Change{Do: AllowOpposed})
	}
	if q.Capped() {
		knobs = append(knobs, knob{capSubject, []edit{capEdit(NoCap)}})
	}
	knobs = appendKnob(knobs, "lower min rarity", Change{Do: SetMinRarity}, q.MinRarity, dataset.MinRarity)
	knobs = appendKnob(knobs, "raise max rarity", Change{Do: SetMaxRarity}, q.MaxRarity, dataset.MaxRarity)
	knobs = appendKnob(knobs, "lower min matches", Change{Do: SetMinMatches}, q.MinMatches, 0)
	if q.BaseOnly {
		single("allow evolved cards", Change{Do: AllowEvolved})
	}
	if q.NoAwakening {
		single("allow awakened cards", Change{Do: AllowAwakened})
	}
	if q.Side != "" {
		single("allow the other side's skill", Change{Do: LeaveSide})
	}
	for _, skill := range q.Avoid {
		single("stop avoiding "+skill, Change{Do: Unavoid, Skill: skill})
	}
	for _, card := range q.Ignore {
		single("allow "+card.String()+" as a carrier", Change{Do: Unignore, Card: card})
	}
	for _, card := range q.Exclude {
		single("bring back "+card.String(), Change{Do: Unexclude, Card: card})
	}
	return append(knobs, pinKnobs(q)...)
}

// pinKnobs has a knob for each number of a pin's repeats to take out, the fewest
// first. A pin passes every filter, so taking out more can fail where fewer work.
func pinKnobs(q Query) []knob {
	var knobs []knob
	for i, pin := range q.Pins {
		copies := count(q.Pins[:i+1], pin)
		text := "unpin " + pin.Card.String()
		if slices.ContainsFunc(q.Pins, func(other Placement) bool { return other.Card == pin.Card && other != pin }) {
			text = "unpin " + pin.String()
		}
		if count(q.Pins, pin) > copies {
			text += " in " + counted(copies, "slot")
		}
		changes := slices.Repeat([]Change{{Do: Unpin, Card: pin.Card, State: pin.State}}, copies)
		knobs = append(knobs, knob{"pin " + pin.String(), []edit{{text, changes}}})
	}
	return knobs
}

// appendKnob appends a knob that moves a change's number step by step to its loosest
// value, unless it is there already.
func appendKnob(knobs []knob, text string, change Change, value, loosest int) []knob {
	if value == loosest {
		return knobs
	}
	k := knob{subject: text}
	step := max(-1, min(1, loosest-value))
	change.Value = value
	for change.Value != loosest {
		change.Value += step
		k.edits = append(k.edits, newEdit(fmt.Sprintf("%s to %d", text, change.Value), change))
	}
	return append(knobs, k)
}
