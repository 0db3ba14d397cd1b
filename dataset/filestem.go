package dataset

import (
	"slices"
	"strings"
	"unicode"
)

// maxStemBytes leaves room for the rest of a name within the usual 255.
const maxStemBytes = 200

// FileStem joins names from a card set with "_", as the start of a file name.
// Whatever they hold, that is a plain name on Linux, macOS and Windows.
func FileStem(parts ...string) string {
	stem := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || !unicode.IsPrint(r) {
			return '-'
		}
		return r
	}, strings.Join(parts, "_"))
	if len(stem) > maxStemBytes {
		stem = strings.ToValidUTF8(stem[:maxStemBytes], "")
	}
	device, _, _ := strings.Cut(strings.ToUpper(stem), ".")
	// A leading dot hides a file, and Windows takes these names for devices.
	if device == "" || slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "COM", "LPT"}, strings.TrimRight(device, "0123456789")) {
		return "_" + stem
	}
	return stem
}
