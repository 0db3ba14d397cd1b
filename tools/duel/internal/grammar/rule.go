package grammar

import (
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/ability"
)

// parts is the meaning of a phrase: what its own phrases mean, in their order.
type parts struct {
	texts      []string
	amounts    []ability.Amount
	bounds     []ability.Bound
	filter     ability.Filter
	cards      []ability.Cards
	places     []ability.Place
	conditions []ability.Condition
	triggers   []ability.Trigger
	modifiers  []ability.Modifier
	durations  []ability.Duration
	steps      []ability.Step
	abilities  []ability.Ability
}

func (p *parts) add(more *parts) {
	p.texts = append(p.texts, more.texts...)
	p.amounts = append(p.amounts, more.amounts...)
	p.bounds = append(p.bounds, more.bounds...)
	p.filter = append(p.filter, more.filter...)
	p.cards = append(p.cards, more.cards...)
	p.places = append(p.places, more.places...)
	p.conditions = append(p.conditions, more.conditions...)
	p.triggers = append(p.triggers, more.triggers...)
	p.modifiers = append(p.modifiers, more.modifiers...)
	p.durations = append(p.durations, more.durations...)
	p.steps = append(p.steps, more.steps...)
	p.abilities = append(p.abilities, more.abilities...)
}

// A rule is one way to word a symbol. In its pattern, <name> is a symbol,
// {a|b} is a choice of wordings, and {a|} is a wording that may be left out.
type rule struct {
	pattern string
	// build gives the phrase's meaning. Without it, the meaning is that of the phrase's symbols.
	build func(parts) parts
}

// A table has the rules of each symbol.
type table map[string][]rule

func plain(pattern string) rule { return rule{pattern: pattern} }

func fixed(pattern string, meaning parts) rule {
	return rule{pattern, func(parts) parts { return meaning }}
}

// These make the rules that mean one thing.

func amount(pattern string, build func(parts) ability.Amount) rule {
	return rule{pattern, func(p parts) parts { return parts{amounts: []ability.Amount{build(p)}} }}
}

func test(pattern string, build func(parts) ability.Test) rule {
	return rule{pattern, func(p parts) parts { return parts{filter: ability.Filter{build(p)}} }}
}

func cards(pattern string, build func(parts) ability.Cards) rule {
	return rule{pattern, func(p parts) parts { return parts{cards: []ability.Cards{build(p)}} }}
}

func condition(pattern string, build func(parts) ability.Condition) rule {
	return rule{pattern, func(p parts) parts { return parts{conditions: []ability.Condition{build(p)}} }}
}

func step(pattern string, build func(parts) ability.Step) rule {
	return rule{pattern, func(p parts) parts { return parts{steps: []ability.Step{build(p)}} }}
}

// firstOr is for a symbol that a phrase may leave out.
func firstOr[T any](values []T, fallback T) T {
	if len(values) == 0 {
		return fallback
	}
	return values[0]
}

// always builds the same value whatever the phrase holds.
func always[T any](value T) func(parts) T { return func(parts) T { return value } }

// A wording is a rule with its choices made: a list of words and <symbols>.
type wording struct {
	words []string
	build func(parts) parts
}

func compile(tables ...table) map[string][]wording {
	wordings := map[string][]wording{}
	for _, rules := range tables {
		for name, alternatives := range rules {
			symbol := "<" + name + ">"
			for _, r := range alternatives {
				for _, text := range expand(r.pattern) {
					wordings[symbol] = append(wordings[symbol], wording{patternWords(text), r.build})
				}
			}
		}
	}
	return wordings
}

// expand lists each way to make a pattern's choices. Choices do not nest.
func expand(pattern string) []string {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return []string{pattern}
	}
	choices, after, _ := strings.Cut(rest, "}")
	var texts []string
	for choice := range strings.SplitSeq(choices, "|") {
		texts = slices.Concat(texts, expand(before+choice+after))
	}
	return texts
}

func patternWords(text string) (words []string) {
	for field := range strings.FieldsSeq(text) {
		if isSymbol(field) {
			words = append(words, field)
			continue
		}
		for _, t := range tokenize(field) {
			words = append(words, t.word)
		}
	}
	return words
}

func isSymbol(word string) bool { return word[0] == '<' }
