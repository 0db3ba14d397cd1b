// Package cell reads numbers and signs as spreadsheets and people write them.
package cell

import (
	"strconv"
	"strings"

	"supportdeck/dataset/internal/names"
)

// WithoutZeroFraction reads 4.0 and 4E+00 as 4. It leaves 1.000 alone, which could
// be a thousand, and 2.05E+03, which a spreadsheet may have rounded.
func WithoutZeroFraction(number string) string {
	if mantissa, _, found := strings.Cut(strings.ToUpper(number), "E+"); found {
		value, err := strconv.ParseFloat(number, 64)
		plain := strconv.FormatFloat(value, 'f', -1, 64)
		if err == nil && len(plain) <= max(3, len(mantissa)-len(".")) {
			return plain
		}
	}
	for _, fraction := range []string{".0", ",0", ".00", ",00"} {
		if whole, found := strings.CutSuffix(number, fraction); found {
			return whole
		}
	}
	return number
}

// Number reads 4 or 4.0.
func Number(text string) (number int, ok bool) {
	number, err := strconv.Atoi(WithoutZeroFraction(strings.TrimSpace(text)))
	return number, err == nil
}

// Times reads a count that is marked as one: 3x, x3 or 3 ×.
func Times(text string) (count int, ok bool) {
	for _, sign := range []string{"x", "X", "×"} {
		if digits, marked := strings.CutSuffix(text, sign); marked {
			return Number(digits)
		}
		if digits, marked := strings.CutPrefix(text, sign); marked {
			return Number(digits)
		}
	}
	return 0, false
}

var starSigns = strings.NewReplacer("★", "*", "⭐", "*", "☆", "", "\ufe0f", "", "-star", "*", "stars", "*", "star", "*")

// Stars reads a rarity that is marked as one: 4*, ★4, 4 stars or ★★★★☆.
func Stars(text string) (rarity int, ok bool) {
	text = starSigns.Replace(strings.ToLower(text))
	digits := strings.Trim(text, "* ")
	switch stars := strings.Count(text, "*"); {
	case stars == 0:
		return 0, false
	case digits == "":
		return stars, true
	}
	return Number(digits)
}

var (
	yes = []string{"yes", "y", "true", "x", "✓", "✔", "✔\ufe0f", "☑", "✅"}
	no  = []string{"no", "n", "false", "none", "-", "–", "—", "☐"}
)

// Tick reads a cell of a checklist.
func Tick(text string) (ticked, ok bool) {
	ticked = names.Among(text, yes)
	return ticked, ticked || names.Among(text, no)
}
