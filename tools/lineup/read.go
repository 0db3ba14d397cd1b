package lineup

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"supportdeck/tools/internal/table"
)

// Cars is a table of cars, their upgrade states and their times. It is read-only.
type Cars struct {
	tracks       []string
	trackNumbers map[string]int
	cars, states names
	rows         []row
	rowNumbers   map[rowKey]int32
	times        [][]lapTime // by track, then row
}

type rowKey struct{ car, state int32 }

type row struct {
	rowKey
	rq, rarity, upgrades uint8
}

// names numbers the names that it is given, whatever their letter case.
type names struct {
	list    []string
	numbers map[string]int32 // by table.Key, and as written
}

func (n *names) find(name string) (number int32, known bool) {
	number, known = n.numbers[name]
	if !known {
		number, known = n.numbers[table.Key(name)]
	}
	return number, known
}

func (n *names) add(name string) int32 {
	number, known := n.find(name)
	if !known {
		name, number = strings.Clone(name), int32(len(n.list))
		n.list, n.numbers[name], n.numbers[table.Key(name)] = append(n.list, name), number, number
	}
	return number
}

// ReadCars reads CSV with the columns car, state, rq, rarity and upgrades. Each
// other column is a track. Its errors name the file, the line and the cause.
func ReadCars(file string, text io.Reader) (*Cars, error) {
	columns := []string{"car", "state", "rq", "rarity", "upgrades"}
	t, err := table.Open(file, text, columns...)
	if err != nil {
		return nil, err
	}
	if len(t.Others) == 0 || len(t.Others) > MaxTracks {
		return nil, t.Errorf("there are %d tracks, but must be from 1 to the limit of %d", len(t.Others), MaxTracks)
	}
	c := &Cars{
		tracks: t.Others, trackNumbers: map[string]int{}, times: make([][]lapTime, len(t.Others)),
		cars: names{numbers: map[string]int32{}}, states: names{numbers: map[string]int32{}}, rowNumbers: map[rowKey]int32{},
	}
	for number, track := range c.tracks {
		c.trackNumbers[table.Key(track)] = number
	}
	for r := range t.Rows() {
		c.addRow(r, len(columns))
		if r.Err != nil {
			return nil, r.Err
		}
	}
	if len(c.rows) == 0 {
		return nil, t.Errorf("no car follows the header")
	}
	return c, nil
}

func (c *Cars) addRow(r *table.Row, firstTrack int) {
	key := rowKey{c.cars.add(r.Text(0)), c.states.add(r.Text(1))}
	if _, twice := c.rowNumbers[key]; twice {
		r.Fail("%.60q is already listed in the state %.60q", r.Cells[0], r.Cells[1])
	}
	if len(c.rows) == MaxRows {
		r.Fail("the file passes the limit of %d rows", MaxRows)
	}
	c.rowNumbers[key] = int32(len(c.rows))
	c.rows = append(c.rows, row{key, uint8(r.Whole(2, MaxCarRQ)), uint8(r.Whole(3, MaxRarity)), uint8(r.Whole(4, MaxUpgrades))})
	for track := range c.tracks {
		time := noFinish
		if cell := r.Cells[firstTrack+track]; cell != "" && !strings.EqualFold(cell, "DNF") {
			time = lapTime(r.Thousandths(firstTrack + track))
			if time == 0 {
				r.Fail("the time on %.60q is 0; leave it empty if the car does not finish", c.tracks[track])
			}
		}
		c.times[track] = append(c.times[track], time)
	}
}

// Tracks returns the tracks' names.
func (c *Cars) Tracks() []string { return slices.Clone(c.tracks) }

// Names returns the names of the cars, and of the states that any of them has.
func (c *Cars) Names() (cars, states []string) {
	return slices.Clone(c.cars.list), slices.Clone(c.states.list)
}

// Len returns the number of rows.
func (c *Cars) Len() int { return len(c.rows) }

// Entry returns the names of a row, counted from 0.
func (c *Cars) Entry(row int) Entry {
	return Entry{c.cars.list[c.rows[row].car], c.states.list[c.rows[row].state]}
}

func (c *Cars) find(entry Entry) (row int32, err error) {
	car, known := c.cars.find(entry.Car)
	if !known {
		return 0, fmt.Errorf("no car is called %.60q", entry.Car)
	}
	state, stateKnown := c.states.find(entry.State)
	row, known = c.rowNumbers[rowKey{car, state}]
	if !known || !stateKnown {
		return 0, fmt.Errorf("%.60q has no state %.60q", entry.Car, entry.State)
	}
	return row, nil
}

func (c *Cars) findRace(race Race) (track int, opponent lapTime, err error) {
	track, known := c.trackNumbers[table.Key(race.Track)]
	if !known {
		return 0, 0, fmt.Errorf("no track is called %.60q", race.Track)
	}
	row, err := c.find(race.Opponent)
	return track, c.times[track][row], err
}

// ReadGarage reads CSV with the columns car and state. The list is never nil.
func (c *Cars) ReadGarage(file string, text io.Reader) ([]Entry, error) {
	t, err := table.Open(file, text, "car", "state")
	if err != nil {
		return nil, err
	}
	garage := []Entry{}
	for r := range t.Rows() {
		entry := Entry{r.Text(0), r.Text(1)}
		if _, err := c.find(entry); err != nil {
			r.Fail("%v", err)
		}
		garage = append(garage, entry)
		if r.Err != nil {
			return nil, r.Err
		}
	}
	return garage, nil
}

var challengeColumns = []string{"round", "max_rq", "track", "opponent", "state"}

// ReadChallenge reads CSV with the columns round, max_rq, track, opponent and
// state, and five rows for each round.
func (c *Cars) ReadChallenge(file string, text io.Reader) ([]Round, error) {
	t, err := table.Open(file, text, challengeColumns...)
	if err != nil {
		return nil, err
	}
	type progress struct{ position, races, line int }
	var rounds []Round
	read := map[string]*progress{}
	for r := range t.Rows() {
		name, limit := r.Text(0), r.Whole(1, MaxHandRQ)
		race := Race{r.Text(2), Entry{r.Text(3), r.Text(4)}}
		if read[table.Key(name)] == nil {
			read[table.Key(name)], rounds = &progress{position: len(rounds), line: r.Line}, append(rounds, Round{Name: name, MaxRQ: limit})
		}
		so := read[table.Key(name)]
		switch track, _, err := c.findRace(race); {
		case err != nil:
			r.Fail("%v", err)
		case so.races == Races:
			r.Fail("round %.60q has more than %d races", name, Races)
		case limit != rounds[so.position].MaxRQ:
			r.Fail("max_rq is %d, but %d on line %d of the same round", limit, rounds[so.position].MaxRQ, so.line)
		default:
			race.Track = c.tracks[track]
			rounds[so.position].Races[so.races] = race
			so.races++
		}
		if r.Err != nil {
			return nil, r.Err
		}
	}
	for _, round := range rounds {
		if so := read[table.Key(round.Name)]; so.races < Races {
			return nil, fmt.Errorf("%s, line %d: round %.60q has %d races, and needs %d", file, so.line, round.Name, so.races, Races)
		}
	}
	if len(rounds) == 0 {
		return nil, t.Errorf("no round follows the header")
	}
	return rounds, nil
}
