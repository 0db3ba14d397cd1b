// Package usertext turns the bytes of users' files into text.
//
// A byte order mark says that a file is UTF-8 or UTF-16. Without one, all that is
// valid UTF-8 is read as such, and any other byte as Windows-1252. So Windows-1252
// is misread only where it is also valid UTF-8, as "Ã©" is.
package usertext

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"supportdeck/dataset"
)

// NewReader streams a file's text as UTF-8. The file may be of any length.
func NewReader(file io.Reader) io.Reader {
	// runes.If tests an invalid byte as RuneError, and then passes the byte itself on.
	invalid := runes.Predicate(func(r rune) bool { return r == utf8.RuneError })
	return transform.NewReader(file, unicode.BOMOverride(runes.If(invalid, charmap.Windows1252.NewDecoder(), nil)))
}

// Read returns the text of a file of at most [dataset.MaxFileBytes].
func Read(file io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(file, dataset.MaxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(content) > dataset.MaxFileBytes {
		return "", fmt.Errorf("the file passes the limit of %d MiB", dataset.MaxFileBytes>>20)
	}
	text, err := io.ReadAll(NewReader(bytes.NewReader(content)))
	return string(text), err
}
