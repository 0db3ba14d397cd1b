package handicap

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Report is the outcome of a run.
type Report struct {
	Turn            int             `json:"turn"`
	Phase           Phase           `json:"phase"`
	Applied         bool            `json:"applied"`
	Options         Options         `json:"config"`
	TotalBattlemass int             `json:"total_battlemass"`
	Rates           [Players]int    `json:"rates"`
	Players         [Players]Player `json:"players"`
	// Messages are those that the phase sends, or would send.
	Messages []Message `json:"messages"`
	// PlannedFiles are those that applying makes, changes or deletes. ChangedFiles
	// is the same once it is done, and empty before.
	PlannedFiles []string `json:"-"`
	ChangedFiles []string `json:"changed_files"`
	// Backup is the folder of the copies, relative to the game. It is nil unless applied.
	Backup   *string  `json:"backup"`
	Warnings []string `json:"warnings"`
}

// A Player is one row of a report.
type Player struct {
	Number      int    `json:"player"`
	Name        string `json:"name"`
	Ships       int    `json:"ships"`
	Battleships int    `json:"battleships"`
	Battlemass  int    `json:"battlemass"`
	// Rank counts only active players, and is nil for the others.
	Rank *int `json:"rank"`
	// OldRate is what pconfig.src had before the run.
	OldRate int    `json:"old_rate"`
	Rate    int    `json:"rate"`
	Allies  []Ally `json:"allies"`
}

// An Ally is a player whose strength counts against another's rate, by a weight from 0 to 1.
type Ally struct {
	Player int     `json:"player"`
	Weight float64 `json:"weight"`
}

// A Message is a ranking for one player. Each line of its text ends with "\n".
type Message struct {
	To   int    `json:"to"`
	Text string `json:"text"`
}

// String returns the report as pqboost.log has it, but for the warnings.
func (r Report) String() string {
	var text strings.Builder
	phase := "no phase"
	if r.Phase != NoPhase {
		phase = fmt.Sprint("phase ", r.Phase)
	}
	fmt.Fprintf(&text, "Turn %d, %s, power %g, total battlemass %d\n", r.Turn, phase, r.Options.RelativePower, r.TotalBattlemass)
	writeRow(&text, "#", "Player", "Ships", "Battleships", "Battlemass", "Rank", "Old rate", "Rate", "Allies")
	for _, p := range r.Players {
		rank := "-"
		if p.Rank != nil {
			rank = strconv.Itoa(*p.Rank)
		}
		var allies []string
		for _, ally := range p.Allies {
			allies = append(allies, fmt.Sprintf("%d (%.2f)", ally.Player, ally.Weight))
		}
		writeRow(&text, p.Number, printable(p.Name), p.Ships, p.Battleships, p.Battlemass, rank, p.OldRate, p.Rate, strings.Join(allies, ", "))
	}
	fmt.Fprintf(&text, "Rates: %s\nMessages: %d\n", joinRates(r.Rates), len(r.Messages))
	if r.Backup != nil {
		fmt.Fprintf(&text, "Changed: %s\nBackup: %s\n", strings.Join(r.ChangedFiles, ", "), *r.Backup)
	} else {
		fmt.Fprintf(&text, "Nothing was written. Applying would change: %s\n", strings.Join(r.PlannedFiles, ", "))
	}
	return text.String()
}

func writeRow(text *strings.Builder, cells ...any) {
	fmt.Fprintln(text, strings.TrimRight(fmt.Sprintf("%2v  %-20v  %5v  %11v  %10v  %4v  %8v  %4v  %v", cells...), " "))
}

// printable keeps a name, which its player chooses, from breaking lines or steering a terminal.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, name)
}

func (r Report) logEntry() string {
	var text strings.Builder
	text.WriteString(r.String())
	for _, warning := range r.Warnings {
		fmt.Fprintln(&text, "warning:", warning)
	}
	return text.String() + "\n"
}
