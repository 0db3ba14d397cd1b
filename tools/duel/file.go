package duel

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
)

const maxFileBytes = 8 << 20

// A File is text that is already decoded. Errors call it by its name.
type File struct{ Name, Text string }

// ReadFile reads a file that may be gzipped. Decode turns its bytes into text, and must limit their number.
func ReadFile(name string, content io.Reader, decode func(io.Reader) (string, error)) (File, error) {
	var text string
	unpacked, err := unpack(content)
	if err == nil {
		text, err = decode(unpacked)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return File{}, fmt.Errorf("%s: the file is cut short", name)
	case err != nil:
		return File{}, fmt.Errorf("%s: %w", name, err)
	}
	return File{name, text}, nil
}

var gzipStart = []byte{0x1f, 0x8b}

func unpack(file io.Reader) (io.Reader, error) {
	content := bufio.NewReader(file)
	// A short file is no error, and any other comes again with the next read.
	if start, _ := content.Peek(len(gzipStart)); !bytes.Equal(start, gzipStart) {
		return content, nil
	}
	return gzip.NewReader(content)
}

// content returns the text with plain line ends.
func (f File) content() (string, error) {
	if len(f.Text) > maxFileBytes {
		return "", fmt.Errorf("%s: the file passes the limit of %d MiB", f.Name, maxFileBytes>>20)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(f.Text, "\ufeff")), nil
}

func (f File) fault(line int, cause error) error {
	return fmt.Errorf("%s, line %d: %w", f.Name, line, cause)
}
