package lineup

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/internal/table"
)

var challengeColumns = []string{"round", "max_rq", "track", "opponent", "state"}

// A ListedRound is a round as a file has it, sound or not.
type ListedRound struct {
	// Round has as much as could be read. MaxRQ is negative if it is in doubt.
	Round
	// Fault names the file, the line and the cause of the round's first fault, or is "".
	Fault string
	// Rows are the round's cells in the order round, max_rq, track, opponent, state.
	Rows [][]string

	line int
}

// ReadChallenge reads CSV with the columns round, max_rq, track, opponent and
// state, and five rows for each round. Any fault is an error.
func (c *Cars) ReadChallenge(file string, text io.Reader) ([]Round, error) {
	listed, err := c.ListRounds(file, text)
	if err != nil {
		return nil, err
	}
	rounds := make([]Round, len(listed))
	for i, round := range listed {
		if round.Fault != "" {
			return nil, errors.New(round.Fault)
		}
		rounds[i] = round.Round
	}
	return rounds, nil
}

// ListRounds is [Cars.ReadChallenge], but a fault stays with its round. Only one
// that belongs to no round is an error.
func (c *Cars) ListRounds(file string, text io.Reader) ([]ListedRound, error) {
	t, err := table.Open(file, text, challengeColumns...)
	if err != nil {
		return nil, err
	}
	var rounds []ListedRound
	positions := map[string]int{}
	for r := range t.Rows() {
		for i, cell := range r.Cells {
			r.Cells[i] = fromSpreadsheet(cell)
		}
		name := r.Text(0)
		if name == "" {
			return nil, r.Err
		}
		key := table.Key(name)
		if _, known := positions[key]; !known {
			positions[key] = len(rounds)
			rounds = append(rounds, ListedRound{Round: Round{Name: name}, line: r.Line})
		}
		c.addRace(&rounds[positions[key]], r)
	}
	for i, round := range rounds {
		if round.Fault == "" && len(round.Rows) < Races {
			rounds[i].Fault = fmt.Sprintf("%s, line %d: round %.60q has %d races, and needs %d", file, round.line, round.Name, len(round.Rows), Races)
		}
	}
	if len(rounds) == 0 {
		return nil, t.Errorf("no round follows the header")
	}
	return rounds, nil
}

// addRace moves the row's error to the round, so that reading goes on.
func (c *Cars) addRace(round *ListedRound, r *table.Row) {
	number := len(round.Rows)
	round.Rows = append(round.Rows, slices.Clone(r.Cells))

	limit := r.Whole(1, MaxHandRQ)
	if number > 0 && limit != round.MaxRQ {
		r.Fail("max_rq is %d, but %d on line %d of the same round", limit, round.MaxRQ, round.line)
	}
	round.MaxRQ = limit
	if r.Err != nil {
		round.MaxRQ = -1
	}

	race := Race{r.Text(2), Entry{r.Text(3), r.Text(4)}}
	if _, _, err := c.findRace(race); err != nil {
		r.Fail("%v", err)
	}
	if track, known := c.trackNumbers[table.Key(race.Track)]; known {
		race.Track = c.tracks[track]
	}
	if number < Races {
		round.Races[number] = race
	} else {
		r.Fail("round %.60q has more than %d races", round.Name, Races)
	}

	if r.Err != nil && round.Fault == "" {
		round.Fault = r.Err.Error()
	}
	r.Err = nil
}

// WriteChallenge writes a challenge file. A round with a fault keeps the rows that it was read from.
func WriteChallenge(w io.Writer, rounds []ListedRound) error {
	records := [][]string{challengeColumns}
	for _, round := range rounds {
		rows := round.Rows
		if round.Fault == "" {
			rows = round.rows()
		}
		for _, cells := range rows {
			record := make([]string, len(cells))
			for i, cell := range cells {
				record[i] = toSpreadsheet(cell)
			}
			records = append(records, record)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

func (r Round) rows() (rows [][]string) {
	for _, race := range r.Races {
		rows = append(rows, []string{r.Name, strconv.Itoa(r.MaxRQ), race.Track, race.Opponent.Car, race.Opponent.State})
	}
	return rows
}

// toSpreadsheet puts an apostrophe before what a spreadsheet would run as a formula.
func toSpreadsheet(cell string) string {
	cell = strings.TrimSpace(cell)
	if looksLikeFormula(cell) {
		return "'" + cell
	}
	return cell
}

func fromSpreadsheet(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// looksLikeFormula looks past apostrophes, so that taking one off always gives the name back.
func looksLikeFormula(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, "'"), "=+-@") == 0
}
