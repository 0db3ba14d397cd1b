package ui

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Grouped returns a count with commas between its thousands. The library that the
// CLI uses for this would add 76 KB to the main binary.
func Grouped(count *big.Int) string {
	digits := count.String()
	for end := len(digits) - 3; end > 0; end -= 3 {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}

// Thousands is [Grouped] for a small count.
func Thousands(count int) string { return Grouped(big.NewInt(int64(count))) }

// Counted returns "1 deck" or "1,200 decks".
func Counted(count *big.Int, noun string) string {
	if count.IsInt64() && count.Int64() == 1 {
		return "1 " + noun
	}
	return Grouped(count) + " " + noun + "s"
}

// Few is [Counted] for a small count.
func Few(count int, noun string) string { return Counted(big.NewInt(int64(count)), noun) }

// Capitalized returns a name from the data as a label.
func Capitalized(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}

// Int returns a number as text.
func Int(number int) Node { return g.Text(strconv.Itoa(number)) }

// Hint returns a line of small print.
func Hint(text string) Node { return h.P(h.Class("hint"), g.Text(text)) }

// Hidden returns text that only screen readers get.
func Hidden(text string) Node { return h.Span(h.Class("sr-only"), g.Text(text)) }

// ParseWhole reads a typed number from 0 up, whose digits may be in groups of three.
func ParseWhole(text string) (int, error) {
	text = strings.TrimSpace(text)
	for _, separator := range []string{",", ".", " ", "'", "\u00a0", "\u202f"} {
		groups := strings.Split(text, separator)
		if groups[0] != "" && len(groups[0]) <= 3 && !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
			text = strings.Join(groups, "")
		}
	}
	number, err := strconv.ParseUint(text, 10, 31)
	return int(number), err
}
