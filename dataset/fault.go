package dataset

import (
	"fmt"
	"strings"
)

// A Fault is a flaw in a file, with its place.
type Fault struct {
	File  string
	Line  int // from 1, or 0 if the fault is in the file as a whole
	Cause string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %s", f.File, f.Cause)
	}
	return fmt.Sprintf("%s, line %d: %s", f.File, f.Line, f.Cause)
}

// Faults is the error of a refused file. It lists at least one fault.
type Faults []Fault

// Error gives each fault a line.
func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// maxFaults keeps the refusal of a wrong file quick and readable.
const maxFaults = 100

type faultLog struct{ faults Faults }

// A line is tidied text, with its place.
type line struct {
	file   string
	number int
	text   string
	// raw is the text before it was tidied.
	raw string
}

func (l *faultLog) fault(at line, format string, args ...any) {
	if !l.gaveUp() {
		l.faults = append(l.faults, Fault{File: at.file, Line: at.number, Cause: fmt.Sprintf(format, args...)})
	}
}

func (l *faultLog) gaveUp() bool { return len(l.faults) >= maxFaults }
