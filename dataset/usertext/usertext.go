// Package usertext turns the bytes of users' files into text.
//
// A file may be UTF-8, Windows-1252, or UTF-16 with a byte order mark. Package
// chardet judges which, from the whole file. Without a mark that is a guess, which
// can refuse a few words in Windows-1252, and can garble UTF-8 that is mostly prose
// and has under four characters beyond ASCII.
package usertext

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supportdeck/dataset"
)

// encodings are those that a file may have, by chardet's names for them.
var encodings = map[string]encoding.Encoding{
	"UTF-8":        unicode.UTF8,
	"UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"windows-1252": charmap.Windows1252,
	"ISO-8859-1":   charmap.Windows1252,
}

var errUnknownEncoding = errors.New("the encoding of this file cannot be told; if it is text, save it as UTF-8")

// likeliestEncoding goes by the library's ranking, for it cannot be told which encodings to consider.
func likeliestEncoding(content []byte) (encoding.Encoding, error) {
	// Its only error is that the ranking is empty.
	ranking, _ := chardet.NewTextDetector().DetectAll(content)
	for _, judged := range ranking {
		if encoding, allowed := encodings[judged.Charset]; allowed {
			return encoding, nil
		}
	}
	return nil, errUnknownEncoding
}

// NewReader returns a file's text as UTF-8. The file may be of any length. One
// that passes [dataset.MaxFileBytes] is judged by that many bytes, and then streamed.
func NewReader(file io.Reader) io.Reader {
	start, err := io.ReadAll(io.LimitReader(file, dataset.MaxFileBytes))
	if err != nil {
		return failedReader{err}
	}
	encoding, err := likeliestEncoding(start)
	if err != nil {
		return failedReader{err}
	}
	return transform.NewReader(io.MultiReader(bytes.NewReader(start), file), unicode.BOMOverride(encoding.NewDecoder()))
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// Read returns the text of a file of at most [dataset.MaxFileBytes].
func Read(file io.Reader) (string, error) { return readAll(file, NewReader) }

// ReadJSON is [Read] for a format that is UTF-8 by its standard. Only a byte
// order mark says otherwise.
func ReadJSON(file io.Reader) (string, error) {
	return readAll(file, func(content io.Reader) io.Reader {
		return transform.NewReader(content, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	})
}

func readAll(file io.Reader, decode func(io.Reader) io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(file, dataset.MaxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(content) > dataset.MaxFileBytes {
		return "", fmt.Errorf("the file passes the limit of %d MiB", dataset.MaxFileBytes>>20)
	}
	text, err := io.ReadAll(decode(bytes.NewReader(content)))
	return string(text), err
}
