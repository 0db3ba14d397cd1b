package worker

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// Cards are a deck's. They travel as one text with a line for each, since the
// page would spend a tenth of a tap on reading them as JSON objects.
type Cards []solver.Placed

// A card's line has this many numbers, and then its name.
const numbersOfCard = 5

// MarshalText implements [encoding.TextMarshaler].
func (cards Cards) MarshalText() ([]byte, error) {
	var text []byte
	for _, card := range cards {
		var canAwaken uint64
		if card.CanAwaken {
			canAwaken = 1
		}
		for _, number := range [numbersOfCard]uint64{uint64(card.Rarity), uint64(card.Cost), uint64(card.Affiliations), canAwaken, uint64(card.State)} {
			text = append(strconv.AppendUint(text, number, 10), ' ')
		}
		text = append(append(text, card.Name...), '\n')
	}
	return text, nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (cards *Cards) UnmarshalText(text []byte) error {
	*cards = make(Cards, 0, solver.MaxSize)
	for line := range strings.Lines(string(text)) {
		card, err := parseCard(strings.TrimSuffix(line, "\n"))
		if err != nil {
			return fmt.Errorf("the card %q: %w", line, err)
		}
		*cards = append(*cards, card)
	}
	return nil
}

func parseCard(line string) (card solver.Placed, err error) {
	fields := strings.SplitN(line, " ", numbersOfCard+1)
	if len(fields) <= numbersOfCard {
		return card, errors.New("it has no name")
	}
	var numbers [numbersOfCard]uint64
	for i := range numbers {
		numbers[i], err = strconv.ParseUint(fields[i], 10, 64)
		if err != nil {
			return card, err
		}
	}
	card.Rarity, card.Cost, card.Affiliations = int(numbers[0]), int(numbers[1]), dataset.Affiliations(numbers[2])
	card.CanAwaken, card.State, card.Name = numbers[3] == 1, dataset.State(numbers[4]), fields[numbersOfCard]
	return card, nil
}
