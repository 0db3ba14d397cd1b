package cardtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/prose"
)

// A spoiler is a card as lines for people, before any markup.

// titled gives a name or a list of types its capitals and hyphens.
func titled(encoded string) string { return prose.Title(strings.ReplaceAll(encoded, "~", "-")) }

func (f *Face) rarityName() string { return cmp.Or(rarities[f.Rarity], f.Rarity) }

var statusMarks = map[Status]string{Invalid: "_INVALID_", Unparsed: "_UNPARSED_"}

// spoiler returns each face's lines. The first is its heading, even if that is empty.
func (o *DecodeOptions) spoiler(card Card) [][]prose.Line {
	faces := make([][]prose.Line, len(card.Faces))
	for i := range card.Faces {
		face := &card.Faces[i]
		if o.Gatherer {
			faces[i] = o.gathererFace(face)
		} else {
			faces[i] = o.plainFace(face)
		}
		if o.Dump {
			faces[i] = append(faces[i], leftoverLines(face)...)
		}
	}
	faces[0][0] = spaced(faces[0][0], words(o.inDump(statusMarks[card.Status])))
	return faces
}

func (o *DecodeOptions) plainFace(f *Face) []prose.Line {
	return slices.Concat(
		[]prose.Line{
			spaced(words(cmp.Or(f.Name, o.inDump("_NONAME_"))), o.cost(f)),
			spaced(o.types(f, strings.TrimSpace), enclosed("(", f.rarityName(), ")")),
		},
		prose.Plain(f.Text),
		[]prose.Line{enclosed("(", prose.Figures(f.PowerToughness), ")"), enclosed("((", prose.Figures(f.Loyalty), "))")})
}

func (o *DecodeOptions) gathererFace(f *Face) []prose.Line {
	var name prose.Line
	title := titled(f.Name)
	if heading := cmp.Or(title, o.inDump("_NONAME_")); heading != "" {
		name = prose.Line{{Kind: prose.Heading, Text: heading}}
	}
	return append([]prose.Line{
		spaced(name, o.cost(f), enclosed("(", prose.Title(f.rarityName()), ")")),
		spaced(o.types(f, prose.Title), enclosed("(", prose.Figures(f.PowerToughness), ")"), enclosed("((", prose.Figures(f.Loyalty), "))")),
	}, prose.Polished(f.Text, title)...)
}

func (o *DecodeOptions) cost(f *Face) prose.Line {
	if f.Cost == "" {
		return words(o.inDump("_NOCOST_"))
	}
	return prose.Cost(f.Cost)
}

func (o *DecodeOptions) types(f *Face, style func(string) string) prose.Line {
	return spaced(words(style(f.Supertypes)), words(cmp.Or(style(f.Types), o.inDump("_NOTYPE_"))), enclosed("~ ", style(f.Subtypes), ""))
}

func (o *DecodeOptions) inDump(mark string) string {
	if o.Dump {
		return mark
	}
	return ""
}

func leftoverLines(f *Face) (lines []prose.Line) {
	if f.leftovers != nil {
		lines = append(lines, words("~~"))
	}
	for _, extra := range f.leftovers {
		lines = append(lines, words(fmt.Sprintf("(%d) %s", extra.position, extra.value)))
	}
	return lines
}

// These three make nothing of nothing, which is how empty parts are left out.

func words(text string) prose.Line { return enclosed("", text, "") }

func enclosed(open, text, shut string) prose.Line {
	if text == "" {
		return nil
	}
	return prose.Line{{Text: open + text + shut}}
}

func spaced(parts ...prose.Line) (line prose.Line) {
	for _, part := range parts {
		if line != nil && part != nil {
			line = append(line, prose.Span{Text: " "})
		}
		line = append(line, part...)
	}
	return line
}
