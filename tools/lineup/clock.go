package lineup

import (
	"regexp"
	"strconv"
	"strings"

	"supportdeck/tools/internal/table"
)

// clockForms capture hours, minutes, seconds and decimals. None takes 12:41, which
// is 12.41 seconds to a player and over twelve minutes to a stopwatch.
var clockForms = []*regexp.Regexp{
	// The game's: 01:02:50 is a minute and 2.50 seconds.
	regexp.MustCompile(`^()(\d\d?):([0-5]\d):(\d\d\d?)$`),
	// A stopwatch's or a spreadsheet's: 1:02.5 or 0:01:02.500.
	regexp.MustCompile(`^(?:(\d\d?):)?(\d\d?):([0-5]\d)[.,](\d{1,3})0*$`),
}

// readTime reads a cell of seconds or of a clock time.
func readTime(r *table.Row, column int, track string) lapTime {
	r.Need(column)
	var time lapTime
	switch cell := r.Cells[column]; {
	case cell == "" || isDNF(cell):
		return noFinish
	case strings.Contains(cell, ":"):
		var isClock bool
		time, isClock = parseClock(cell)
		if !isClock {
			r.Fail("%s is %.40q, but a clock time must be like 01:02:50 or 1:02.50, which are both 62.5 seconds", track, cell)
		}
	default:
		time = lapTime(r.Thousandths(column))
	}
	if time == 0 {
		r.Fail("the time on %.60q is 0; leave it empty if the car does not finish", track)
	}
	return time
}

func isDNF(cell string) bool { return strings.EqualFold(cell, "DNF") }

func parseClock(text string) (time lapTime, isClock bool) {
	number := func(digits string) lapTime {
		value, _ := strconv.Atoi(digits) // a part that is left out is 0
		return lapTime(value)
	}
	for _, form := range clockForms {
		if parts := form.FindStringSubmatch(text); parts != nil {
			seconds := 3600*number(parts[1]) + 60*number(parts[2]) + number(parts[3])
			return 1000*seconds + number((parts[4] + "00")[:3]), true
		}
	}
	return 0, false
}
