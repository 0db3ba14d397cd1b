package card

import (
	"regexp"
	"strings"

	"supportdeck/tools/duel/internal/grammar"
)

// foilMark is the rarity that follows the number in a foil's code, as in W01-E001SP.
var foilMark = regexp.MustCompile(`\d([A-Z]{1,5}\+?)$`)

// Spellings returns a code in capitals, and then the codes to try if no card has it.
// A foil plays as the plain card does, whose code is the same without the last letters.
func Spellings(code string) []string {
	code = strings.ToUpper(grammar.Tidy(code))
	spellings := []string{code}
	if mark := foilMark.FindStringSubmatch(code); mark != nil {
		for cut := 1; cut <= len(mark[1]); cut++ {
			spellings = append(spellings, code[:len(code)-cut])
		}
	}
	return spellings
}
