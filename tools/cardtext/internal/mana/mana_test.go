package mana

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestParseUndoesEncode(t *testing.T) {
	symbols := strings.Fields("W U B R G C S X P E W/U U/W 2/G G/2 B/P G/U/P C/W Y TK")
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		printed := []string{strconv.Itoa(1 + random.IntN(15))}
		for range random.IntN(6) {
			printed = append(printed, symbols[random.IntN(len(symbols))])
		}
		encoded := Encode("{" + strings.Join(printed, "}{") + "}")
		if cost, good := Parse(encoded); !good || cost.String() != encoded || !slices.Equal(cost.Printed(), printed) {
			t.Fatalf("%v is encoded as %s, and read as %v, %t", printed, encoded, cost.Printed(), good)
		}
	}
}

func TestCosts(t *testing.T) {
	for _, test := range []struct {
		encoded, printed, colours string
		value                     int
		good                      bool
	}{
		{"{}", "0", "", 0, true},
		{"{GG^XXWU^}", "2 G X W/U", "WUG", 4, true},
		{"{2WBP}", "2/W B/P", "WB", 3, true},
		{"{(G/U/P)(TK)CC}", "G/U/P TK C", "UG", 3, true},
		{"{^W}", "1 W?", "", 2, false},
		{"{2P}", "2? P?", "", 2, false},
		{"{()é}", "(? )? é?", "", 3, false},
	} {
		cost, good := Parse(test.encoded)
		if printed := strings.Join(cost.Printed(), " "); printed != test.printed || cost.Colours() != test.colours || cost.Value() != test.value || good != test.good {
			t.Errorf("%s gives %q, %q, %d, %t", test.encoded, printed, cost.Colours(), cost.Value(), good)
		}
	}
}
