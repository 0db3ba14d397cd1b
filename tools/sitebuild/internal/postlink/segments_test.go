package postlink

import (
	"bytes"
	"errors"
	"testing"
)

func TestSegmentsMergeIntoTheSameMemory(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x00\x02ab"
	// The later segment comes first, as the linker may have it.
	split := header + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01z" + "\x00\x41\x01\x0b\x02xy" + other
	want := header + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00xy\x00\x00z" + other
	got, err := Rewrite([]byte(split))
	if err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	for _, damaged := range []string{split[:12], header + "\x0b\x04\x01\x01\x01z"} {
		if _, err := Rewrite([]byte(damaged)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%q gives %v", damaged, err)
		}
	}
}
