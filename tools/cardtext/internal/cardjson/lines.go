package cardjson

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

var lineEnd = []byte{'\n'}

// A lineCounter counts the line ends that are read through it. The decoder knows only offsets.
type lineCounter struct {
	file io.Reader
	ends int
}

func (c *lineCounter) Read(into []byte) (int, error) {
	size, err := c.file.Read(into)
	c.ends += bytes.Count(into[:size], lineEnd)
	return size, err
}

// lineOf returns the line of a decoder's error. The decoder has read further than that.
func (c *lineCounter) lineOf(err error, decoder *jsontext.Decoder) int {
	ahead := decoder.UnreadBuffer()
	if syntax, placed := errors.AsType[*jsontext.SyntacticError](err); placed {
		sound := max(syntax.ByteOffset-decoder.InputOffset(), 0)
		ahead = ahead[min(sound, int64(len(ahead))):]
	}
	return 1 + c.ends - bytes.Count(ahead, lineEnd)
}
