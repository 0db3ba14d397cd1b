package dataset

import (
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/names"
)

// The range of a card's rarity, in stars.
const (
	MinRarity = 1
	MaxRarity = 5
)

// FormationShare is the game's rule that a support deck may cost a third of the formation CAP.
const FormationShare = 3

// A CardID identifies a card, within a set and across editions.
type CardID struct {
	Name   string
	Rarity int
}

// String returns the form that [Set.FindCard] reads, such as "4* Agen Kolar".
func (id CardID) String() string {
	return strconv.Itoa(id.Rarity) + "* " + id.Name
}

// written is String, but leaves out a rarity that was not given.
func (id CardID) written() string {
	if id.Rarity == 0 {
		return id.Name
	}
	return id.String()
}

// allowsRarity takes rarity 0 for any.
func (id CardID) allowsRarity(card Card) bool { return id.Rarity == 0 || id.Rarity == card.Rarity }

// A Card is a character card.
type Card struct {
	CardID
	Cost         int // in every state but Awakened
	Affiliations Affiliations
	CanAwaken    bool
}

// BestState returns the last state that the card can reach.
func (c Card) BestState() State {
	if c.CanAwaken {
		return Awakened
	}
	return Emax
}

// ValueAt returns what the card adds to each of its affiliations in that state.
func (c Card) ValueAt(state State) Tenths {
	return Whole(c.Rarity) + Tenths(state)
}

// CostAt returns the card's cost in that state. Awakening adds a tenth, rounded up.
func (c Card) CostAt(state State) int {
	if state == Awakened {
		return (11*c.Cost + 9) / 10
	}
	return c.Cost
}

// A State says how far a card has evolved.
type State int

// The states, in order. Each adds a tenth to a card's value.
const (
	Base State = iota
	Evo1
	Evo2
	Emax
	Awakened
)

var stateNames = []string{"base", "evo1", "evo2", "emax", "awakened"}

// stateSpellings holds the [NameKey] of each name that players have for a state.
var stateSpellings = [][]string{
	Base:     {"base", "basic", "unevolved", "notevolved", "noevo", "evo0", "evolution0", "e0"},
	Evo1:     {"evo1", "evolution1", "evolved1", "e1", "ev1", "1stevo", "firstevo"},
	Evo2:     {"evo2", "evolution2", "evolved2", "e2", "ev2", "2ndevo", "secondevo"},
	Emax:     {"emax", "evomax", "evolutionmax", "maxevo", "max", "maxed", "fullyevolved", "evo3", "evolution3", "e3"},
	Awakened: {"awakened", "awaken", "awake", "awoken", "awakening", "awk"},
}

// ParseState returns the state of that name. It also takes the spellings that
// players use, such as "Evo Max" and "evo 1".
func ParseState(name string) (State, error) {
	for state, spellings := range stateSpellings {
		if names.Among(name, spellings) {
			return State(state), nil
		}
	}
	return Base, fmt.Errorf("no state is called %s: use one of %s", names.Quote(name), strings.Join(stateNames, ", "))
}

// String returns the name that [ParseState] reads.
func (s State) String() string {
	if s < Base || s > Awakened {
		return "State(" + strconv.Itoa(int(s)) + ")"
	}
	return stateNames[s]
}

// Tenths is a value or a total in tenths of a point, so that comparing one
// with a threshold is exact.
type Tenths int

// Whole returns that many whole points.
func Whole(points int) Tenths { return Tenths(10 * points) }

// String returns the points as "12" or "12.9".
func (t Tenths) String() string {
	if t%10 == 0 {
		return strconv.Itoa(int(t / 10))
	}
	return strconv.FormatFloat(float64(t)/10, 'f', 1, 64)
}
