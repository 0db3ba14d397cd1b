package lineup

import (
	"cmp"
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
	// remarks are the other columns, by table.Key, each with the first cell that is no time, or nil.
	remarks      map[string]error
	cars, states names
	rows         []row
	rowNumbers   map[rowKey]int32
	times        [][]lapTime // by track, then row
	scorings     []scoring   // by track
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
// other column is a track if most of its filled cells are figures, and is else
// left out. Its errors name the file, the line and the cause.
func ReadCars(file string, text io.Reader) (*Cars, error) {
	columns := []string{"car", "state", "rq", "rarity", "upgrades"}
	t, err := table.Open(file, text, columns...)
	if err != nil {
		return nil, err
	}
	if len(t.Others) > MaxTracks {
		return nil, t.Errorf("there are %d tracks, but must be from 1 to the limit of %d", len(t.Others), MaxTracks)
	}
	c := &Cars{
		trackNumbers: map[string]int{}, remarks: map[string]error{},
		cars: names{numbers: map[string]int32{}}, states: names{numbers: map[string]int32{}}, rowNumbers: map[rowKey]int32{},
	}
	others := make([]otherColumn, len(t.Others))
	for r := range t.Rows() {
		c.addRow(r)
		if r.Err != nil {
			return nil, r.Err
		}
		for i, name := range t.Others {
			others[i].add(*r, len(columns)+i, name)
		}
	}
	if len(c.rows) == 0 {
		return nil, t.Errorf("no car follows the header")
	}
	if err := c.addTracks(t, others); err != nil {
		return nil, err
	}
	return c, nil
}

// An otherColumn is read as a track. Only the whole file tells whether it is one, or holds remarks.
type otherColumn struct {
	times          []lapTime
	figures, words int
	// fault is that of the first cell that is no time.
	fault error
}

// add takes a copy of the row, so that a fault stays with the column.
func (o *otherColumn) add(r table.Row, column int, name string) {
	switch cell := r.Cells[column]; {
	case table.IsFigure(cell) || isDNF(cell):
		o.figures++
	case cell != "":
		o.words++
	}
	if o.fault == nil {
		o.times = append(o.times, readTime(&r, column, name))
		o.fault = r.Err
	}
}

func (c *Cars) addTracks(t *table.Table, others []otherColumn) error {
	var firstFault error
	for i, other := range others {
		name := t.Others[i]
		key := table.Key(name)
		_, twice := c.trackNumbers[key]
		switch {
		case other.figures <= other.words:
			c.remarks[key] = other.fault
			firstFault = cmp.Or(firstFault, other.fault)
		case twice:
			return t.Errorf("two columns are called %.60q", name)
		case other.fault != nil:
			return other.fault
		default:
			c.trackNumbers[key] = len(c.tracks)
			c.tracks = append(c.tracks, name)
			c.times = append(c.times, other.times)
			c.scorings = append(c.scorings, defaultScoring)
		}
	}
	if len(c.tracks) == 0 {
		return cmp.Or(firstFault, t.Errorf("there are 0 tracks, for no further column holds a figure"))
	}
	return nil
}

func (c *Cars) addRow(r *table.Row) {
	key := rowKey{c.cars.add(r.Text(0)), c.states.add(r.Text(1))}
	if _, twice := c.rowNumbers[key]; twice {
		r.Fail("%.60q is already listed in the state %.60q", r.Cells[0], r.Cells[1])
	}
	if len(c.rows) == MaxRows {
		r.Fail("the file passes the limit of %d rows", MaxRows)
	}
	c.rowNumbers[key] = int32(len(c.rows))
	c.rows = append(c.rows, row{key, uint8(r.Whole(2, MaxCarRQ)), uint8(r.Whole(3, MaxRarity)), uint8(r.Whole(4, MaxUpgrades))})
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
		return 0, 0, c.noTrack(race.Track)
	}
	row, err := c.find(race.Opponent)
	return track, c.times[track][row], err
}

// noTrack says why a name is no track's. Its column may have been taken for remarks.
func (c *Cars) noTrack(name string) error {
	fault, isColumn := c.remarks[table.Key(name)]
	switch {
	case fault != nil:
		return fmt.Errorf("%.60q is no track, for its column is not one of figures: %w", name, fault)
	case isColumn:
		return fmt.Errorf("%.60q is no track, for its column is empty; write DNF if no car finishes", name)
	}
	return fmt.Errorf("no track is called %.60q", name)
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
