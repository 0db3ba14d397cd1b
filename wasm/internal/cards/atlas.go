package cards

import (
	"encoding/binary"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// An AtlasRow is a [solver.AtlasRow] of one set, packed. An atlas has too many to
// send from a worker as JSON objects.
//
// It holds the cost in four bytes, whether it is maximal, the number of cards, three
// bytes for each of seven cards, and then the level of each of the set's skills.
type AtlasRow []byte

const (
	maximalAt = 4
	sizeAt    = maximalAt + 1
	cardsAt   = sizeAt + 1
	cardBytes = 3
	levelsAt  = cardsAt + cardBytes*solver.MaxSize
)

// PackAtlas returns rows one after another.
func PackAtlas(set *dataset.Set, rows []solver.AtlasRow) []byte {
	indexes := map[dataset.CardID]int{}
	for index, card := range set.Cards {
		indexes[card.CardID] = index
	}
	packed := make([]byte, len(rows)*(levelsAt+len(set.Skills)))
	for i, into := range SplitAtlas(set, packed) {
		row := &rows[i]
		binary.LittleEndian.PutUint32(into, uint32(row.Cost))
		if row.Maximal {
			into[maximalAt] = 1
		}
		into[sizeAt] = byte(len(row.Cards))
		for slot, card := range row.Cards {
			// A set has fewer than 65,536 cards.
			binary.LittleEndian.PutUint16(into.card(slot), uint16(indexes[card.CardID]))
			into.card(slot)[2] = byte(card.State)
		}
		for index, skill := range set.Skills {
			into.Levels()[index] = byte(row.Level(skill.Nickname))
		}
	}
	return packed
}

// SplitAtlas returns the rows that [PackAtlas] has packed.
func SplitAtlas(set *dataset.Set, packed []byte) []AtlasRow {
	width := levelsAt + len(set.Skills)
	rows := make([]AtlasRow, len(packed)/width)
	for i := range rows {
		rows[i] = packed[i*width:][:width]
	}
	return rows
}

func (r AtlasRow) card(slot int) []byte { return r[cardsAt+slot*cardBytes:] }

// Cost returns the deck's true cost.
func (r AtlasRow) Cost() int { return int(binary.LittleEndian.Uint32(r)) }

// Maximal reports whether no deck within the atlas's cap beats this one.
func (r AtlasRow) Maximal() bool { return r[maximalAt] == 1 }

// Levels are in the order of the set's skills. No two rows have the same.
func (r AtlasRow) Levels() []byte { return r[levelsAt:] }

// Unpack returns the row as the solver has it, but without skills of level 0.
func (r AtlasRow) Unpack(set *dataset.Set) solver.AtlasRow {
	row := solver.AtlasRow{Maximal: r.Maximal()}
	row.Cost = r.Cost()
	for slot := range int(r[sizeAt]) {
		card := set.Cards[binary.LittleEndian.Uint16(r.card(slot))]
		row.Cards = append(row.Cards, solver.Placed{Card: card, State: dataset.State(r.card(slot)[2])})
	}
	for index, level := range r.Levels() {
		if level > 0 {
			row.Levels = append(row.Levels, solver.Goal{Skill: set.Skills[index].Nickname, Level: int(level)})
		}
	}
	return row
}
