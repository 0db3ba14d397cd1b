// Package grammar reads a line of a card's text as abilities.
//
// It accepts a line only if every word outside its reminders is accounted for, and
// the engine can play the result. The rules are tables of patterns, one for each of
// filters, cards, amounts, conditions, effects, changes, triggers and whole lines.
package grammar

import (
	"math"
	"slices"
	"strings"
	"sync"

	"supportdeck/tools/duel/internal/ability"
)

// maxLineBytes is about three times the longest printed line.
const maxLineBytes = 2500

// The rules are compiled on first use, so that the other commands start sooner.
var wordings = sync.OnceValue(func() map[string][]wording {
	return compile(filterRules, cardRules, amountRules, conditionRules, effectRules, changeRules, triggerRules, abilityRules)
})

// A Line is what one line of text gives its card. A reminder gives nothing.
type Line struct {
	Abilities []ability.Ability
	Backup    Backup
	Copies    Copies
	// Assist and Counter say that the line has that keyword.
	Assist, Counter bool
}

// Backup is a counter played from the hand. Its Power is 0 on a card that has none.
type Backup struct{ Power, Level, Cost int }

// Copies is a card's own limit on the copies in a deck. Its Limit is 0 on a card that has none.
type Copies struct {
	Limit int
	// Shared has the other names that count towards the limit.
	Shared []string
}

// Covers reports whether a name is one of the others.
func (c Copies) Covers(name string) bool {
	return slices.ContainsFunc(c.Shared, func(shared string) bool { return NameTag(shared) == NameTag(name) })
}

// Parse reads a tidy line, and reports whether the engine plays all of it.
// Only an event has text with no 【keyword】 before it.
func Parse(text string, onEvent bool) (line Line, modelled bool) {
	if len(text) > maxLineBytes {
		return Line{}, false
	}
	p, plainText := parser{wordings: wordings()}, Plain(text)
	tokens := tokenize(plainText)
	if len(tokens) == 0 {
		return Line{}, true
	}
	if found := p.whole("<backup>", plainText); found != nil && found.amounts[0].Plus > 0 {
		power, level, cost := found.amounts[0], found.amounts[1], firstOr(found.amounts[2:], number(0))
		return Line{Backup: Backup{power.Plus, level.Plus, cost.Plus}}, true
	}
	if found := p.whole("<copies>", plainText); found != nil {
		limit := firstOr(found.amounts, number(math.MaxInt32)).Plus
		if limit == 0 {
			return Line{}, false
		}
		return Line{Copies: Copies{limit, found.texts}}, true
	}
	found := p.whole("<ability>", plainText)
	if found == nil && onEvent {
		found = p.whole("<event-text>", plainText)
	}
	if found == nil {
		return Line{}, false
	}
	for i := range found.abilities {
		found.abilities[i].Text = text
		if !link(&found.abilities[i]) {
			return Line{}, false
		}
	}
	line = Line{Abilities: found.abilities, Counter: tokens[0].word == "【counter】"}
	line.Assist = strings.HasPrefix(fold(text), "【cont】assist")
	return line, true
}

// iconEffects has what the trigger icons do, but for SOUL and SHOT, which change the attack itself.
var iconEffects = map[string]string{
	"DRAW":     "You may draw a card.",
	"POOL":     "You may put the top card of your deck into your stock.",
	"COMEBACK": "You may return a character from your waiting room to your hand.",
	"GATE":     "You may return a climax from your waiting room to your hand.",
	"RETURN":   "You may choose one of your opponent's characters, and return it to their hand.",
	"TREASURE": "Return this card to your hand. You may put the top card of your deck into your stock.",
	"CHOICE":   "You may choose a character with 【SOUL】 in its trigger icon in your waiting room, and put it into your hand or into your stock.",
	"STANDBY":  "You may choose a character with a level equal to or less than your level +1 in your waiting room, and put it on any position of your stage as 【REST】.",
}

// IconEffect returns what a trigger icon does as an ability, or nil.
func IconEffect(icon string) *ability.Ability {
	text, known := iconEffects[icon]
	if !known {
		return nil
	}
	line, _ := Parse(text, true)
	return &line.Abilities[0]
}
