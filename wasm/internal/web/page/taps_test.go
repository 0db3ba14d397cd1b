package page_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"supportdeck/wasm/internal/web/page"
)

func TestSteadyTapsAllCount(t *testing.T) {
	var filter page.TapFilter
	for i := range 6 {
		tap := page.Tap{Control: fmt.Sprint("undo ", i), Kind: "undo", Time: time.Duration(i+2) * 300 * time.Millisecond, Box: image.Rect(0, 0, 36, 36)}
		if !filter.Accept(tap) {
			t.Errorf("tap %d is dropped", i+1)
		}
	}
}

func TestADroppedTapDoesNotRestartTheWait(t *testing.T) {
	var filter page.TapFilter
	var got []bool
	for i := range 3 {
		got = append(got, filter.Accept(page.Tap{Control: fmt.Sprint(i), Time: time.Duration(i+2) * 300 * time.Millisecond, Box: image.Rect(0, 0, 36, 36)}))
	}
	if fmt.Sprint(got) != "[true false true]" {
		t.Errorf("accepted: %v", got)
	}
}

func TestOnlyTheStrayHalfOfADoubleTapIsDropped(t *testing.T) {
	first := page.Tap{Control: "delete a", Time: time.Minute, At: image.Pt(30, 20), Box: image.Rect(0, 0, 36, 36)}
	for name, test := range map[string]struct {
		control string
		after   time.Duration
		x       int
		want    bool
	}{
		"the next row has moved up": {"delete b", 200 * time.Millisecond, 25, false},
		"the same control":          {"delete a", 200 * time.Millisecond, 30, true},
		"its neighbour":             {"delete b", 200 * time.Millisecond, 38, true},
		"after a pause":             {"delete b", 600 * time.Millisecond, 30, true},
	} {
		var filter page.TapFilter
		filter.Accept(first)
		if got := filter.Accept(page.Tap{Control: test.control, Time: first.Time + test.after, At: image.Pt(test.x, 20)}); got != test.want {
			t.Errorf("%s: accepted is %v", name, got)
		}
	}
}
