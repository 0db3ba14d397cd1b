package postlink

import (
	"testing"
)

func TestSegmentsMergeIntoTheSameMemory(t *testing.T) {
	// The later segment comes first, as the linker may have it.
	const split = "\x02" + "\x00\x41\x05\x0b\x01z" + "\x00\x41\x01\x0b\x02xy"
	const want = "\x01" + "\x00\x41\x00\x0b\x06\x00xy\x00\x00z"
	memory, err := initialMemory([]byte(split))
	if got := string(oneSegment(memory)); err != nil || got != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}
