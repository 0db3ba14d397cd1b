package duel

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/game"
	"supportdeck/tools/duel/internal/grammar"
)

const (
	maxClimaxes = 8
	usualCopies = 4
)

// A Check says whether a deck may be played. It ignores titles and ban lists.
type Check struct {
	Legal      bool         `json:"legal"`
	Cards      int          `json:"cards"`
	Climaxes   int          `json:"climaxes"`
	Violations []Violation  `json:"violations"`
	Unmodelled []Unmodelled `json:"unmodelled"`
}

// A Violation is a broken rule of deck building.
type Violation struct {
	// Rule is "size", "climaxes" or "copies".
	Rule    string `json:"rule"`
	Message string `json:"message"`
}

// Unmodelled is a line of text, or an icon, that a card plays without.
type Unmodelled = DeckLine

// A DeckLine is a line of a card in a deck.
type DeckLine struct {
	// Deck is "a" or "b", or in a [Check] the name of the deck's file.
	Deck string `json:"deck"`
	Code string `json:"code"`
	Text string `json:"text"`
}

// Check lists every violation.
func (d *Deck) Check() Check {
	check := Check{Cards: len(d.cards), Violations: []Violation{}, Unmodelled: d.unmodelled(d.name)}
	for _, c := range d.cards {
		if c.Type == card.Climax {
			check.Climaxes++
		}
	}
	violate := func(rule, message string) { check.Violations = append(check.Violations, Violation{rule, message}) }
	if check.Cards != game.DeckSize {
		violate("size", fmt.Sprintf("the deck needs exactly %d cards, and has %d", game.DeckSize, check.Cards))
	}
	if check.Climaxes > maxClimaxes {
		violate("climaxes", fmt.Sprintf("the deck may have %d climaxes, and has %d", maxClimaxes, check.Climaxes))
	}
	for _, message := range d.excessCopies() {
		violate("copies", message)
	}
	check.Legal = len(check.Violations) == 0
	return check
}

// excessCopies words each limit on copies that the deck passes. A card's own limit covers every name that it lists.
func (d *Deck) excessCopies() (messages []string) {
	copies, limits := map[string]int{}, map[string]grammar.Copies{}
	// Reprints often space or quote a name in another way, so its first spelling stands for all.
	spellings := map[string]string{}
	for _, c := range d.cards {
		tag := grammar.NameTag(c.Name)
		name := cmp.Or(spellings[tag], c.Name)
		spellings[tag] = name
		copies[name]++
		if c.Copies.Limit > limits[name].Limit {
			limits[name] = c.Copies
		}
	}
	names := slices.Sorted(maps.Keys(copies))
	for _, name := range names {
		own, total := limits[name], 0
		together := slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other != name && !own.Covers(other) })
		for _, other := range together {
			total += copies[other]
		}
		covered := own.Limit == 0 && slices.ContainsFunc(names, func(other string) bool { return limits[other].Covers(name) })
		limit := cmp.Or(own.Limit, usualCopies)
		message := fmt.Sprintf("the deck may have %d cards named [%s], and has %d", limit, strings.Join(together, "] or ["), total)
		// Two cards may each state the limit that they share.
		if total > limit && !covered && !slices.Contains(messages, message) {
			messages = append(messages, message)
		}
	}
	return messages
}

func (d *Deck) unmodelled(label string) []Unmodelled {
	lines := []Unmodelled{}
	for _, c := range slices.Compact(slices.Clone(d.cards)) {
		for _, text := range c.Unmodelled {
			lines = append(lines, Unmodelled{label, c.Code, text})
		}
		for _, icon := range c.UnknownIcons {
			lines = append(lines, Unmodelled{label, c.Code, "Trigger icon " + icon})
		}
	}
	return lines
}

// Refusal returns why the deck cannot be played, or nil. Strict also refuses unmodelled text.
func (d *Deck) Refusal(strict bool) error {
	var causes []error
	check := d.Check()
	for _, violation := range check.Violations {
		causes = append(causes, fmt.Errorf("%s is illegal: %s", d.name, violation.Message))
	}
	if strict {
		for _, line := range check.Unmodelled {
			causes = append(causes, fmt.Errorf("%s is refused: %s has unmodelled text: %s", d.name, line.Code, line.Text))
		}
	}
	return errors.Join(causes...)
}

// seat puts two playable decks at a table, and lists their unmodelled text.
func seat(a, b *Deck, strict bool) (*game.Table, []Unmodelled, error) {
	if err := errors.Join(a.Refusal(strict), b.Refusal(strict)); err != nil {
		return nil, nil, err
	}
	return game.NewTable([2][]*card.Card{a.cards, b.cards}), append(a.unmodelled(sideNames[0]), b.unmodelled(sideNames[1])...), nil
}

var sideNames = []string{"a", "b"}
