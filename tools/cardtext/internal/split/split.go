// Package split cuts rules text into its lines or options.
package split

import "strings"

// Trimmed returns the trimmed pieces between separators. It drops the empty
// ones, because an empty line would part a card in two.
func Trimmed(text, separator string) []string {
	var pieces []string
	for piece := range strings.SplitSeq(text, separator) {
		piece = strings.TrimSpace(piece)
		if piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
