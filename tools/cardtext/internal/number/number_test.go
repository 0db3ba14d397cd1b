package number

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for n, want := range map[int64]string{0: "zero", 19: "nineteen", 40: "forty", 101: "one hundred one", 1996: "one thousand nine hundred ninety~six", 2e6: "two million"} {
		if got := Words(n); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
	if got, want := Spell(strings.Repeat("9", 20)), strings.TrimSpace(strings.Repeat("nine ", 20)); got != want {
		t.Errorf("an overflowing number is %q", got)
	}
}

func TestFromWordsUndoesWords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		n := random.Int64N(1e15) >> random.IntN(50)
		if got, ok := FromWords(Words(n)); got != n || !ok {
			t.Fatalf("%d comes back as %d, %t", n, got, ok)
		}
	}
	for _, text := range []string{"", "frog", "one one", "hundred", "twenty five", "nine" + strings.Repeat(" hundred", 12)} {
		if n, ok := FromWords(text); ok {
			t.Errorf("%q is read as %d", text, n)
		}
	}
}
