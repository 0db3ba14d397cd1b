package cardtext

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// Unlike JSON, all of an encoded file is kept, so it has limits.
const (
	maxEncodedBytes = 128 << 20
	maxEncodedLines = 2_000_000
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readEncoded(file io.Reader, encoding Encoding) (Corpus, error) {
	var text strings.Builder
	switch size, err := io.Copy(&text, io.LimitReader(file, maxEncodedBytes+1)); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Corpus{}, errors.New("the gzip file is cut short")
	case err != nil:
		return Corpus{}, err
	case size > maxEncodedBytes:
		return Corpus{}, fmt.Errorf("the encoded text passes the limit of %d MiB", maxEncodedBytes>>20)
	}
	lines := lineEnds.Replace(strings.ToValidUTF8(text.String(), "\uFFFD"))
	if strings.Count(lines, "\n") > maxEncodedLines {
		return Corpus{}, fmt.Errorf("the encoded text passes the limit of %d lines", maxEncodedLines)
	}
	var (
		corpus Corpus
		faces  []Face
	)
	for line := range strings.SplitSeq(lines+"\n", "\n") {
		line = strings.TrimSpace(line)
		if line != "" {
			faces = append(faces, parseFace(line, encoding))
		} else if faces != nil {
			corpus.Cards, faces = append(corpus.Cards, newCard(faces, encoding)), nil
		}
	}
	return corpus, nil
}

func parseFace(line string, encoding Encoding) (face Face) {
	order := encoding.labels()
	for position, value := range strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|") {
		var meaning label
		if value != "" && face.field(value[0]) != nil {
			meaning, value = value[0], value[1:]
		} else if position < len(order) {
			meaning = order[position]
		}
		switch field := face.field(meaning); {
		case strings.TrimSpace(value) == "":
		case field != nil && *field == "":
			*field = value
		default:
			face.leftovers = append(face.leftovers, leftover{position, meaning, value})
		}
	}
	return face
}
