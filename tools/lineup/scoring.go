package lineup

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"

	"supportdeck/tools/internal/table"
)

// A lapTime is in milliseconds. Where the higher figure wins it is that figure
// negated, so that on every track the lower one is faster.
type lapTime int32

const (
	noFinish  lapTime = math.MaxInt32
	minPoints         = 50
	// noFinishPoints go to a car that finishes against one that does not.
	noFinishPoints = 250
)

// A scoring turns the margin of a win into points, which are at most top.
type scoring struct{ factor, top int }

// defaultScoring holds without a tracks file.
var defaultScoring = scoring{factor: 500, top: 250}

// points is what a car scores against an opponent. Among cars that finish, it
// never falls as the car gets faster.
func (s scoring) points(car, opponent lapTime) int {
	switch {
	case car == opponent:
		return 0
	case car > opponent:
		return -s.points(opponent, car)
	case opponent == noFinish:
		return noFinishPoints
	}
	largerFigure := max(opponent, -car)
	points := int64(s.factor) * int64(opponent-car) / int64(largerFigure)
	return max(minPoints, min(s.top, int(points)))
}

var trackColumns = []string{"track", "factor", "higher_wins"}

// A trackRule is a row of a tracks file.
type trackRule struct {
	factor     int
	higherWins bool
}

// ReadTracks returns the same cars, scored with each track's factor and no top.
// It reads CSV with the columns track, factor and higher_wins, which must have
// every track of the cars and may have more.
func (c *Cars) ReadTracks(file string, text io.Reader) (*Cars, error) {
	rules, err := readTrackRules(file, text)
	if err != nil {
		return nil, err
	}
	scored := *c
	scored.scorings, scored.times = nil, slices.Clone(c.times)
	for track, name := range c.tracks {
		rule, listed := rules[table.Key(name)]
		if !listed {
			return nil, fmt.Errorf("%s: no row has the track %.60q, which the cars have", file, name)
		}
		scored.scorings = append(scored.scorings, scoring{factor: rule.factor, top: math.MaxInt})
		scored.times[track] = signed(c.times[track], rule.higherWins)
	}
	return &scored, nil
}

// signed copies the times only if their sign must change.
func signed(times []lapTime, negative bool) []lapTime {
	wrong := func(time lapTime) bool { return time != noFinish && (time < 0) != negative }
	if !slices.ContainsFunc(times, wrong) {
		return times
	}
	times = slices.Clone(times)
	for row, time := range times {
		if wrong(time) {
			times[row] = -time
		}
	}
	return times
}

// readTrackRules returns them by [table.Key].
func readTrackRules(file string, text io.Reader) (map[string]trackRule, error) {
	t, err := table.Open(file, text, trackColumns...)
	if err != nil {
		return nil, err
	}
	rules := map[string]trackRule{}
	for r := range t.Rows() {
		key := table.Key(r.Text(0))
		if _, twice := rules[key]; twice {
			r.Fail("%.60q is already listed", r.Cells[0])
		}
		rule := trackRule{factor: readFactor(r, 1), higherWins: readSwitch(r, 2)}
		if r.Err != nil {
			return nil, r.Err
		}
		rules[key] = rule
	}
	return rules, nil
}

// groupedThousands is how spreadsheets show a thousand. No factor has decimals, so 1.000 is one too.
var groupedThousands = regexp.MustCompile(`^(\d)[,.'\p{Zs}](\d{3})$`)

func readFactor(r *table.Row, column int) int {
	r.Cells[column] = groupedThousands.ReplaceAllString(r.Cells[column], "$1$2")
	factor := r.Whole(column, MaxFactor)
	if factor <= 1 {
		// A spreadsheet may have saved 1,000 or 1.000 as 1.
		r.Fail("factor is %d, but must be from 2 to %d; most tracks have 1000", factor, MaxFactor)
	}
	return factor
}

func readSwitch(r *table.Row, column int) bool {
	switch table.Key(r.Cells[column]) {
	case "yes", "y", "true", "1", "x":
		return true
	case "no", "n", "false", "0", "":
		return false
	}
	r.Fail("%s is %.40q, but must be yes, no or empty", trackColumns[column], r.Cells[column])
	return false
}
