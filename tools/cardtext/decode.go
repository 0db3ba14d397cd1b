package cardtext

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"supportdeck/tools/cardtext/internal/prose"
)

// A Format is a kind of file that [Decode] writes.
type Format int

// The formats.
const (
	Text Format = iota
	// HTML is one page that needs no other file, with the cards grouped by colour.
	HTML
	// MSE is the text of a set for Magic Set Editor 2. See [PackMSE].
	MSE
)

// DecodeOptions say how [Decode] writes cards.
type DecodeOptions struct {
	Format Format
	// Gatherer gives capitals, and fills in the name and the kind of counter.
	Gatherer bool
	// Forum marks symbols and names up as BBCode. HTML has its own markup.
	Forum bool
	// Dump shows what is wrong with a card, what it lacks, and its leftover fields.
	Dump bool
	// Nearest, if not nil, has each card followed by the cards and names that it is most like.
	Nearest *Index
}

// Decode writes cards for people to read, bad ones too.
func Decode(ctx context.Context, w io.Writer, cards []Card, options DecodeOptions) error {
	write := options.writeText
	switch options.Format {
	case HTML:
		write = options.writeHTML
	case MSE:
		write = options.writeMSE
	}
	// It keeps its first error for the Flush, so the writers need no checks.
	out := bufio.NewWriterSize(w, bufferBytes)
	if err := write(ctx, out, cards); err != nil {
		return err
	}
	return out.Flush()
}

func (o *DecodeOptions) writeText(ctx context.Context, out io.Writer, cards []Card) error {
	separator := ""
	for _, card := range cards {
		if err := ctx.Err(); err != nil {
			return err
		}
		if text := o.text(card); text != "" {
			fmt.Fprint(out, separator, text)
			separator = "\n"
		}
	}
	return nil
}

// text ends each line, and has no blank one.
func (o *DecodeOptions) text(card Card) string {
	markup, nameFormat := plainMarkup, "%s: %.3f\n"
	if o.Forum {
		markup, nameFormat = forumMarkup, "[card]%s[/card]: %.3f\n"
	}
	var text strings.Builder
	for i, lines := range o.spoiler(card) {
		if i > 0 {
			text.WriteString("~~~~~~~~\n")
		}
		for _, line := range lines {
			if line != nil {
				text.WriteString(markUp(line, markup) + "\n")
			}
		}
	}
	for _, list := range o.likenesses(card) {
		fmt.Fprintf(&text, "~~ %s ~~\n", list.heading)
		for _, match := range list.matches {
			fmt.Fprintf(&text, nameFormat, match.Name, match.Score)
		}
	}
	return text.String()
}

func markUp(line prose.Line, markup func(prose.Span) string) string {
	var text strings.Builder
	for _, span := range line {
		text.WriteString(markup(span))
	}
	return text.String()
}

func plainMarkup(span prose.Span) string {
	if span.Kind == prose.Symbols {
		return "{" + strings.Join(span.Symbols, "}{") + "}"
	}
	return span.Text
}

func forumMarkup(span prose.Span) string {
	switch span.Kind {
	case prose.Heading:
		return "[b]" + span.Text + "[/b]"
	case prose.Symbols:
		var symbols strings.Builder
		for _, symbol := range span.Symbols {
			if len(symbol) > 1 && strings.Trim(symbol, "0123456789") != "" {
				symbol = "{" + strings.ReplaceAll(symbol, "/", "") + "}"
			}
			symbols.WriteString(symbol)
		}
		return "[mana]" + symbols.String() + "[/mana]"
	}
	return span.Text
}

type likeness struct {
	heading string
	matches []Match
}

func (o *DecodeOptions) likenesses(card Card) []likeness {
	const cardsPerFace, names = 5, 3
	if o.Nearest == nil {
		return nil
	}
	var cards []Match
	for _, face := range card.Faces {
		cards = append(cards, o.Nearest.Cards(face, cardsPerFace)...)
	}
	return []likeness{{"closest cards", cards}, {"closest names", o.Nearest.Names(card.Faces[0].Name, names)}}
}
