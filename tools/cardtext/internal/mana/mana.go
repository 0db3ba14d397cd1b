// Package mana encodes and reads mana costs.
//
// The printed {2}{W/U}{G} is encoded as {^^WUGG}: one pair of braces, a "^" for
// each generic mana, two letters for each usual symbol, and parentheses around
// any other.
package mana

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Colours are the letters of the five colours, in the game's order.
const Colours = "WUBRG"

const (
	generic = "^"
	// doubled are the symbols of one letter.
	doubled = Colours + "CSXPE"
	// A larger generic cost goes in parentheses, so that a few digits cannot fill the memory.
	largestGeneric = 100
)

// Split cuts a text into prose and pairs of braces, and says which pieces are pairs.
// A stray brace is prose.
func Split(text string) iter.Seq2[string, bool] {
	return func(yield func(piece string, braced bool) bool) {
		start, open := 0, -1
		for i := range len(text) {
			switch {
			case text[i] == '{':
				open = i
			case text[i] == '}' && open >= 0:
				if start < open && !yield(text[start:open], false) || !yield(text[open:i+1], true) {
					return
				}
				start, open = i+1, -1
			}
		}
		if start < len(text) {
			yield(text[start:], false)
		}
	}
}

// Encode encodes the printed symbols in a text, whatever their case. Those for
// tapping and untapping are no mana, and become T and Q.
func Encode(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var encoded []byte
	afterMana := false
	for piece, braced := range Split(text) {
		if braced {
			piece = strings.ToUpper(piece[1 : len(piece)-1])
		}
		isMana := braced && piece != "T" && piece != "Q"
		switch {
		case !isMana:
			encoded = append(encoded, piece...)
		case afterMana:
			encoded = append(encoded[:len(encoded)-1], encodeSymbol(piece)+"}"...)
		default:
			encoded = append(encoded, "{"+encodeSymbol(piece)+"}"...)
		}
		afterMana = isMana
	}
	return string(encoded)
}

func encodeSymbol(printed string) string {
	if n, err := strconv.ParseUint(printed, 10, 64); err == nil && n <= largestGeneric {
		return strings.Repeat(generic, int(n))
	}
	switch {
	case len(printed) == 1 && strings.Contains(doubled, printed):
		return printed + printed
	case len(printed) == 3 && printed[1] == '/' && isHybrid(printed[0], printed[2]):
		return printed[:1] + printed[2:]
	}
	return "(" + printed + ")"
}

func isColour(letter byte) bool { return strings.IndexByte(Colours, letter) >= 0 }

func isHybrid(a, b byte) bool {
	pairsWithColour := func(letter byte) bool { return isColour(letter) || letter == 'P' || letter == '2' }
	return a != b && (isColour(a) && pairsWithColour(b) || isColour(b) && pairsWithColour(a))
}

// A Cost holds the encoded symbols of one pair of braces, in order.
type Cost []string

// Parse reads the symbols of an encoded cost, and reports whether all are good.
// Each character that starts no symbol is kept as one.
func Parse(braced string) (cost Cost, good bool) {
	good = true
	for rest := strings.TrimSuffix(strings.TrimPrefix(braced, "{"), "}"); rest != ""; {
		size := symbolSize(rest)
		if size == 0 {
			_, size = utf8.DecodeRuneInString(rest)
			good = false
		}
		cost, rest = append(cost, rest[:size]), rest[size:]
	}
	return cost, good
}

// symbolSize returns the length of the symbol that starts a text, or 0.
func symbolSize(text string) int {
	switch {
	case text[0] == generic[0]:
		return 1
	case len(text) < 2:
		return 0
	case text[0] == text[1] && strings.Contains(doubled, text[:1]), isHybrid(text[0], text[1]):
		return 2
	case text[0] == '(':
		if end := 1 + strings.IndexAny(text[1:], "()"); end > 1 && text[end] == ')' {
			return end + 1
		}
	}
	return 0
}

// String returns the cost encoded.
func (c Cost) String() string { return "{" + strings.Join(c, "") + "}" }

// Printed returns the symbols as on a card, without braces. The generic part
// comes first. A bad symbol gets a "?", since half of "WW" would else look whole.
func (c Cost) Printed() []string {
	var printed []string
	for _, symbol := range c {
		switch {
		case symbol == generic:
		case len(symbol) > 2 && symbol[0] == '(':
			printed = append(printed, symbol[1:len(symbol)-1])
		case len(symbol) == 2 && symbol[0] == symbol[1]:
			printed = append(printed, symbol[:1])
		case len(symbol) == 2 && isHybrid(symbol[0], symbol[1]):
			printed = append(printed, symbol[:1]+"/"+symbol[1:])
		default:
			printed = append(printed, symbol+"?")
		}
	}
	if amount := len(c) - len(printed); amount > 0 || len(c) == 0 {
		return slices.Insert(printed, 0, strconv.Itoa(amount))
	}
	return printed
}

// Value returns the mana value. A hybrid symbol counts as its larger half.
func (c Cost) Value() int {
	total := 0
	for _, symbol := range c.Printed() {
		largest := 0
		for half := range strings.SplitSeq(symbol, "/") {
			if n, err := strconv.ParseUint(half, 10, 30); err == nil {
				largest = max(largest, int(n))
			} else if half != "X" && half != "Y" && half != "Z" {
				largest = max(largest, 1)
			}
		}
		total += largest
	}
	return total
}

// Colours returns the letters of the cost's colours, in the game's order.
func (c Cost) Colours() string {
	halves := strings.Split(strings.Join(c.Printed(), "/"), "/")
	return strings.Map(func(colour rune) rune {
		if slices.Contains(halves, string(colour)) {
			return colour
		}
		return -1
	}, Colours)
}
