package handicap

import (
	"encoding/binary"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// The layouts of the files with fixed records: sizes, and offsets in bytes.
const (
	wordSize = 2

	shipsStart, shipSize            = 2, 107
	fewestShips, mostShips          = 500, 999
	shipOwner, shipEngine, shipHull = 2, 17, 19
	shipBeams, shipBays, shipTubes  = 23, 25, 31

	hullCount, hullSize, hullMass       = 105, 60, 46
	engineCount, engineSize, engineCost = 9, 66, 20

	namesSize, shortNames, shortNameSize = 682, 330, 20

	turnOffset   = 18
	activeOffset = 46
)

func word(content []byte, offset int) int { return int(binary.LittleEndian.Uint16(content[offset:])) }

// column returns the number at one offset of each record.
func column(f file, count, size, offset int) ([]int, error) {
	if err := f.atLeast(count * size); err != nil {
		return nil, err
	}
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = word(f.content, i*size+offset)
	}
	return numbers, nil
}

func parseHullMasses(f file) ([]int, error)  { return column(f, hullCount, hullSize, hullMass) }
func parseEngineCosts(f file) ([]int, error) { return column(f, engineCount, engineSize, engineCost) }

type ship struct{ id, owner, engine, hull, beams, bays, tubes int }

// parseShips leaves out the empty slots.
func parseShips(f file) ([]ship, error) {
	if err := f.atLeast(shipsStart + fewestShips*shipSize); err != nil {
		return nil, err
	}
	slots := (len(f.content) - shipsStart) / shipSize
	if slots > mostShips {
		return nil, f.errorf("the file has %d records, but a game has %d at most", slots, mostShips)
	}
	var ships []ship
	for i := range slots {
		if record := f.content[shipsStart+i*shipSize:]; word(record, shipOwner) != 0 {
			ships = append(ships, ship{
				id: i + 1, owner: word(record, shipOwner), engine: word(record, shipEngine), hull: word(record, shipHull),
				beams: word(record, shipBeams), bays: word(record, shipBays), tubes: word(record, shipTubes),
			})
		}
	}
	return ships, nil
}

func parseNames(f file) (names [Players]string, err error) {
	if !f.exists {
		for i := range names {
			names[i] = "Player " + strconv.Itoa(i+1)
		}
		return names, nil
	}
	if err := f.atLeast(namesSize); err != nil {
		return names, err
	}
	for i := range names {
		padded, err := charmap.CodePage437.NewDecoder().Bytes(f.content[shortNames+i*shortNameSize:][:shortNameSize])
		if err != nil {
			return names, f.errorf("%w", err)
		}
		names[i] = strings.TrimRight(string(padded), " \x00")
	}
	return names, nil
}

func parseTurn(f file) (int, error) {
	if len(f.content) == 0 {
		return 0, nil
	}
	if err := f.atLeast(turnOffset + wordSize); err != nil {
		return 0, err
	}
	return word(f.content, turnOffset), nil
}

func parseActive(f file) (active [Players]bool, err error) {
	if err := f.atLeast(activeOffset + Players*wordSize); f.exists && err != nil {
		return active, err
	}
	for i := range active {
		active[i] = !f.exists || word(f.content, activeOffset+i*wordSize) != 0
	}
	return active, nil
}
