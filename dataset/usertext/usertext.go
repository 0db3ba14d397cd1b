// Package usertext turns the bytes of users' files into text.
//
// A byte order mark decides the encoding. Without one the first 1,024 bytes do:
// the text is UTF-8 if they hold a UTF-8 accent, and else Windows-1252. So UTF-8
// whose first accent comes later needs a byte order mark.
package usertext

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supportdeck/dataset"
)

// NewReader returns a file's text as UTF-8.
func NewReader(file io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(file, 64<<10)
	// A short file is no error, and any other comes again with the first read.
	start, _ := buffered.Peek(1024)
	encoding, _, _ := charset.DetermineEncoding(start, "")
	return transform.NewReader(buffered, unicode.BOMOverride(encoding.NewDecoder()))
}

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
