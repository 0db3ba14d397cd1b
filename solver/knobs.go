package solver

import (
	"fmt"

	"supportdeck/dataset"
)

// A change is one way to loosen a query, and how to say it.
type change struct {
	text  string
	apply func(Query) Query
}

// A knob is one requirement of a query, with ever larger changes to it. Once a
// change gives a deck, every larger one does.
type knob struct {
	// subject names what it turns. A fix turns one subject only once.
	subject string
	changes []change
}

func (k knob) loosest() change { return k.changes[len(k.changes)-1] }

// capSubject's one change lifts the cap. A fix then sets it to what is needed.
const capSubject = "cap"

// skillKnobs lower or drop a skill. Dropping is a knob of its own, because it
// narrows what min matches counts and so can fail where lowering works.
func skillKnobs(q Query) []knob {
	var knobs []knob
	for _, goal := range q.Skills {
		knobs = appendKnob(knobs, "skill "+goal.Skill, goal.Level, 1, func(level int) change {
			return change{fmt.Sprintf("lower %s to %d", goal.Skill, level), func(q Query) Query { return q.WithLevel(goal.Skill, level) }}
		})
	}
	for _, goal := range q.Skills {
		drop := change{"drop " + goal.Skill, func(q Query) Query { return q.WithLevel(goal.Skill, 0) }}
		knobs = append(knobs, knob{"drop " + goal.Skill, []change{drop}})
	}
	return knobs
}

// sizeKnobs has a knob for each size, the nearest first. A deck fills its slots
// exactly, so a cap or a small collection can make a larger size fail.
func sizeKnobs(q Query) []knob {
	var knobs []knob
	add := func(size int, text string) {
		knobs = append(knobs, knob{"size", []change{{text, func(q Query) Query { return q.withSize(size) }}}})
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
func optionKnobs(q Query) []knob {
	var knobs []knob
	single := func(subject, text string, edit func(*Query)) {
		knobs = append(knobs, knob{subject, []change{{text, edited(edit)}}})
	}
	if q.Capped() {
		single(capSubject, "", func(q *Query) { q.MaxCost = NoCap })
	}
	knobs = appendKnob(knobs, "min rarity", q.MinRarity, dataset.MinRarity, func(rarity int) change {
		return change{fmt.Sprintf("lower min rarity to %d", rarity), edited(func(q *Query) { q.MinRarity = rarity })}
	})
	knobs = appendKnob(knobs, "max rarity", q.MaxRarity, dataset.MaxRarity, func(rarity int) change {
		return change{fmt.Sprintf("raise max rarity to %d", rarity), edited(func(q *Query) { q.MaxRarity = rarity })}
	})
	knobs = appendKnob(knobs, "min matches", q.MinMatches, 0, func(matches int) change {
		return change{fmt.Sprintf("lower min matches to %d", matches), edited(func(q *Query) { q.MinMatches = matches })}
	})
	if q.BaseOnly {
		single("base only", "allow evolved cards", func(q *Query) { q.BaseOnly = false })
	}
	if q.NoAwakening {
		single("no awakening", "allow awakened cards", func(q *Query) { q.NoAwakening = false })
	}
	for _, card := range q.Ignore {
		single("ignore "+card.String(), "allow "+card.String()+" as a carrier", func(q *Query) { q.Ignore = without(q.Ignore, card) })
	}
	for _, card := range q.Exclude {
		single("exclude "+card.String(), "bring back "+card.String(), func(q *Query) { q.Exclude = without(q.Exclude, card) })
	}
	for _, pin := range q.Pins {
		single("pin "+pin.String(), "unpin "+pin.Card.String(), func(q *Query) { q.Pins = without(q.Pins, pin) })
	}
	return knobs
}

// appendKnob appends a knob that moves a number step by step to its loosest
// value, unless it is there already.
func appendKnob(knobs []knob, subject string, value, loosest int, changeTo func(value int) change) []knob {
	if value == loosest {
		return knobs
	}
	k := knob{subject: subject}
	for step := max(-1, min(1, loosest-value)); value != loosest; {
		value += step
		k.changes = append(k.changes, changeTo(value))
	}
	return append(knobs, k)
}

func edited(edit func(*Query)) func(Query) Query {
	return func(q Query) Query {
		edit(&q)
		return q
	}
}
