package pass

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"supportdeck/tools/cardtext/internal/number"
)

// These passes work on single characters.

func encodeNumbers(text string) string { return outsideMana(text, number.Encode) }

var levelRange = regexp.MustCompile(`(level &\^*)[-+]`)

// markXAndDashes sets the variable apart from the letter, and the hyphen from the minus.
func markXAndDashes(text string) string {
	return outsideMana(text, func(prose string) string {
		chars := []byte(replaceWords(prose, "x", "X", anywhere))
		for i, char := range chars {
			if char != '-' {
				continue
			}
			if isMinus := i > 0 && chars[i-1] == '/' || i+1 < len(chars) && (chars[i+1] == '&' || chars[i+1] == 'X'); !isMinus {
				chars[i] = '~'
			}
		}
		prose = string(chars)
		if strings.Contains(prose, "level &") {
			return levelRange.ReplaceAllString(prose, "$1~")
		}
		return prose
	})
}

var lookalikes = strings.NewReplacer("—", "~", "|", "~", "•", "=", "−", "-", "‘", "'", "’", "'", "æ", "ae")

// toASCII also keeps bars and line breaks, which part fields and faces, out of a field.
func toASCII(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '|' }) {
		return text
	}
	// Decomposing makes an accent a character of its own, which is then dropped.
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r >= utf8.RuneSelf:
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, lookalikes.Replace(norm.NFD.String(text))))
}
