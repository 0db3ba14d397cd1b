package postlink

import (
	"strings"
	"testing"
)

// The program needs the tables that are kept: it grows its stack, collects, and recovers,
// also from a method that is called on nil.
func TestABinaryRunsWithoutItsLines(t *testing.T) {
	output := run(t, rewritten(t, compile(t, "./testdata/deep")))
	for _, want := range []string{"sum 125250\n", "recovered first\n", "recovered true\n", "panic: second", "main.(*_)._("} {
		if !strings.Contains(output, want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
	if strings.Contains(output, "main.go") {
		t.Errorf("the trace still has files, so this Go's symbol table is of a new layout:\n%s", output)
	}
}
