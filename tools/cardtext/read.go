package cardtext

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadOptions say how [Read] takes a file.
type ReadOptions struct {
	// Encoding gives the meaning of encoded fields that have no label.
	Encoding Encoding
	// Classic gives JSON cards the wording of 2016.
	Classic bool
	// KeepLineOrder leaves the lines of a JSON card's text in their printed order.
	KeepLineOrder bool
}

// A Corpus is what a file held.
type Corpus struct {
	// Cards has one valid printing of each JSON card, sorted by name, or else
	// every encoded card, good or bad, in the order of the file.
	Cards []Card
	// Dropped are the bad JSON cards.
	Dropped []Card
	// Skipped counts the JSON cards that are jokes, tokens and the like in every printing.
	Skipped int
	// FromJSON is set if the file was JSON, on which [ReadOptions.Encoding] has no effect.
	FromJSON bool
}

// Counts say how many cards of each status a file held.
type Counts struct {
	Valid    int `json:"valid"`
	Skipped  int `json:"skipped"`
	Invalid  int `json:"invalid"`
	Unparsed int `json:"unparsed"`
}

// Counts counts the cards, dropped ones too.
func (c Corpus) Counts() Counts {
	var byStatus [Unparsed + 1]int
	for _, cards := range [][]Card{c.Cards, c.Dropped} {
		for _, card := range cards {
			byStatus[card.Status]++
		}
	}
	return Counts{Valid: byStatus[Valid], Skipped: c.Skipped, Invalid: byStatus[Invalid], Unparsed: byStatus[Unparsed]}
}

func (c Counts) String() string {
	return fmt.Sprintf("%d valid, %d skipped, %d invalid, %d unparsed", c.Valid, c.Skipped, c.Invalid, c.Unparsed)
}

const bufferBytes = 64 << 10

var (
	gzipStart = []byte{0x1f, 0x8b}
	// MTGJSON also offers its files packed in these ways.
	otherPackings = map[string]string{"zip": "PK\x03\x04", "xz": "\xfd7zXZ\x00", "bzip2": "BZh9"}
	// Encoded text never has a key after a brace. JSON with junk before it is
	// matched too, so that it gets an error and is not read as broken cards.
	jsonStart = regexp.MustCompile(`^[^|]*\{\s*"[^"|]*"\s*:|^\s*\{\s*"[^|]*$|^\s*(\{\s*\}?|\[\s*\])\s*$`)
)

// Read reads MTGJSON, Scryfall's JSON or encoded text, plain or gzipped, and tells
// which by the content. Text is UTF-8 unless a byte order mark says otherwise.
func Read(ctx context.Context, file io.Reader, options ReadOptions) (Corpus, error) {
	content, start := peek(interruptible{ctx, file})
	for packing, mark := range otherPackings {
		if bytes.HasPrefix(start, []byte(mark)) {
			return Corpus{}, fmt.Errorf("it is packed with %s; unpack it, or use gzip", packing)
		}
	}
	if bytes.HasPrefix(start, gzipStart) {
		unpacked, err := gzip.NewReader(content)
		if err != nil {
			return Corpus{}, fmt.Errorf("bad gzip file: %w", err)
		}
		content = unpacked
	}
	text, start := peek(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
	if jsonStart.Match(start) {
		return readJSON(text, options)
	}
	return readEncoded(text, options.Encoding)
}

// peek returns a file whole, and how it starts.
func peek(file io.Reader) (whole io.Reader, start []byte) {
	buffered := bufio.NewReaderSize(file, bufferBytes)
	// A short file is no error, and any other comes again with the next read.
	start, _ = buffered.Peek(1024)
	return buffered, start
}

type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(into []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(into)
}
