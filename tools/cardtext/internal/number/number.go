// Package number writes numbers as encoded text has them, and reads them back.
//
// A net can learn to count marks, but digits tell it nothing. So 0 to 20 are "&"
// and that many "^", and the few larger numbers are words.
package number

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const largestUnary = 20

var (
	units  = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens   = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	scales = []struct {
		size int64
		word string
	}{{1e12, "trillion"}, {1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}}

	decimal = regexp.MustCompile(`^(?:\d{1,3}(?:,\d{3})+\b|\d+)`)
	unary   = regexp.MustCompile(`&\^*`)
)

// Unary returns "&^^" for 2.
func Unary(n int) string { return "&" + strings.Repeat("^", n) }

// Words returns "one hundred twenty~five" for 125. N must not be negative.
func Words(n int64) string {
	for _, scale := range scales {
		if n >= scale.size {
			return withRest(Words(n/scale.size)+" "+scale.word, " ", n%scale.size)
		}
	}
	if n >= 20 {
		return withRest(tens[n/10-2], "~", n%10)
	}
	return units[n]
}

func withRest(words, joint string, rest int64) string {
	if rest == 0 {
		return words
	}
	return words + joint + Words(rest)
}

// IsWord reports whether a word is part of some number's name.
func IsWord(word string) bool {
	_, ok := valueOf(word)
	return ok
}

func valueOf(word string) (int64, bool) {
	if i := slices.Index(units, word); i >= 0 {
		return int64(i), true
	}
	if i := slices.Index(tens, word); i >= 0 {
		return int64(20 + 10*i), true
	}
	for _, scale := range scales {
		if scale.word == word {
			return scale.size, true
		}
	}
	return 0, false
}

// FromWords undoes [Words], and reports whether that could have made the text.
func FromWords(text string) (int64, bool) {
	var total, group int64
	for word := range strings.SplitSeq(strings.ReplaceAll(text, "~", " "), " ") {
		switch value, _ := valueOf(word); {
		case value < 100:
			group += value
		case value == 100:
			group *= value
		default:
			total, group = total+group*value, 0
		}
	}
	total += group
	return total, total >= 0 && Words(total) == text
}

// Encode replaces each number in a text with marks, or with words if it is large.
func Encode(text string) string {
	return replaceDecimals(text, func(n int64) string {
		if n <= largestUnary {
			return Unary(int(n))
		}
		return Words(n)
	})
}

// Spell replaces each number in a text with words.
func Spell(text string) string { return replaceDecimals(text, Words) }

func replaceDecimals(text string, write func(int64) string) string {
	var replaced strings.Builder
	for {
		start := strings.IndexAny(text, "0123456789")
		if start < 0 {
			return replaced.String() + text
		}
		written := decimal.FindString(text[start:])
		digits := strings.ReplaceAll(written, ",", "")
		replaced.WriteString(text[:start])
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			replaced.WriteString(write(n))
		} else {
			replaced.WriteString(digitByDigit(digits))
		}
		text = text[start+len(written):]
	}
}

func digitByDigit(digits string) string {
	words := make([]string, len(digits))
	for i, digit := range digits {
		words[i] = units[digit-'0']
	}
	return strings.Join(words, " ")
}

// Decode replaces the marks in a text with digits. Words stay, since cards
// spell many numbers themselves.
func Decode(text string) string {
	return unary.ReplaceAllStringFunc(text, func(marks string) string { return strconv.Itoa(len(marks) - 1) })
}
