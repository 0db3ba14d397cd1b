// Package prose turns encoded rules text back into lines for people. It takes
// any text: what it cannot make sense of stays as it is.
package prose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
	"supportdeck/tools/cardtext/internal/number"
	"supportdeck/tools/cardtext/internal/split"
)

// A Kind says how a span may be marked up.
type Kind int

// The kinds of span.
const (
	Words Kind = iota
	// Symbols are mana, tapping or untapping.
	Symbols
	// Heading is a card's name at its top, and Mention the name in its text.
	Heading
	Mention
)

// A Span is a piece of a line. It has Symbols if that is its kind, and else Text.
type Span struct {
	Kind    Kind
	Text    string
	Symbols []string
}

// A Line is a line of a decoded card.
type Line []Span

// Plain decodes the numbers, symbols and choices of a text, and the verb "counter".
func Plain(text string) []Line {
	var lines []Line
	for _, line := range split.Trimmed(unfoldChoices(restoreVerb(text), "[", "]"), `\`) {
		lines = append(lines, spans(line))
	}
	return lines
}

// fits keeps a runaway name or kind, marked often, from making a card of gigabytes.
func fits(lines []string, mark, filling string) bool {
	const mostBytes = 8 << 10
	marks := 0
	for _, line := range lines {
		marks += strings.Count(line, mark)
	}
	return filling != "" && marks <= mostBytes/len(filling)
}

// Polished is [Plain] with capitals, and with the name and the kind of counter filled in.
func Polished(text, name string) []Line {
	var lines []Line
	texts := fillInCounters(split.Trimmed(unfoldChoices(restoreVerb(text), "", ""), `\`))
	named := fits(texts, "@", name)
	for _, text := range texts {
		line := spans(text)
		restoreCapitals(line)
		if named {
			line = fillInName(line, name)
		}
		lines = append(lines, line)
	}
	return lines
}

var uncast = regexp.MustCompile(`\buncast(s|ed)?\b`)

// restoreVerb takes only whole words, so a suncaster stays one.
func restoreVerb(text string) string {
	if !strings.Contains(text, "uncast") {
		return text
	}
	return uncast.ReplaceAllString(text, "counter$1")
}

var foldedChoice = regexp.MustCompile(`(opponent |player )?\[&(\^*)([^][=]*)=([^][]*)\]`)

func unfoldChoices(text, open, shut string) string {
	if !strings.Contains(text, "[&") {
		return text
	}
	return foldedChoice.ReplaceAllStringFunc(text, func(folded string) string {
		parts := foldedChoice.FindStringSubmatch(folded)
		chooser, count, rest := parts[1], len(parts[2]), strings.TrimRight(parts[3], " ")
		options := split.Trimmed(strings.ReplaceAll(parts[4], "=", `\`), `\`)
		heading := "choose "
		if chooser != "" {
			heading = "chooses "
		}
		switch {
		case count > 0:
			heading += number.Words(int64(count)) + rest
		case len(options) == 2:
			heading += "one or both" + rest
		default:
			heading += "one or more" + rest
		}
		if !strings.HasSuffix(heading, ".") {
			heading += " ~"
		}
		return chooser + open + strings.Join(slices.Insert(options, 0, heading), `\= `) + shut
	})
}

// fillInCounters uses the first line that names a kind, and leaves any other.
func fillInCounters(lines []string) []string {
	const prefix = "countertype % "
	namesKind := func(line string) bool { return strings.HasPrefix(line, prefix) }
	first := slices.IndexFunc(lines, namesKind)
	if first < 0 || !fits(lines, "%", lines[first][len(prefix):]) {
		return lines
	}
	kind := lines[first][len(prefix):]
	for i, line := range lines {
		if !namesKind(line) {
			lines[i] = strings.ReplaceAll(line, "%", kind)
		}
	}
	return slices.Delete(lines, first, first+1)
}

func spans(text string) (line Line) {
	words := func(text string) {
		if text != "" {
			line = append(line, Span{Text: number.Decode(text)})
		}
	}
	for piece, braced := range mana.Split(text) {
		if braced {
			cost, _ := mana.Parse(piece)
			line = append(line, Span{Kind: Symbols, Symbols: cost.Printed()})
			continue
		}
		start := 0
		for i := range len(piece) {
			// A capital that starts a word is no symbol, though only broken text has one.
			if startsWord := i+1 < len(piece) && isLower(piece[i+1]); (piece[i] == 'T' || piece[i] == 'Q') && !startsWord {
				words(piece[start:i])
				line, start = append(line, Span{Kind: Symbols, Symbols: []string{piece[i : i+1]}}), i+1
			}
		}
		words(piece[start:])
	}
	return line
}

// Cost decodes a cost field, which may be broken in any way.
func Cost(encoded string) Line { return spans(encoded) }

// Figures decodes a loyalty, or a power and toughness. Words there can only be numbers.
func Figures(encoded string) string {
	figures := strings.Split(encoded, "/")
	for i, figure := range figures {
		if value, spelled := number.FromWords(figure); spelled {
			figures[i] = strconv.FormatInt(value, 10)
		}
	}
	return number.Decode(strings.Join(figures, "/"))
}

func fillInName(line Line, name string) (filled Line) {
	for _, span := range line {
		for span.Kind == Words && strings.Contains(span.Text, "@") {
			var before string
			before, span.Text, _ = strings.Cut(span.Text, "@")
			filled = append(filled, Span{Text: before}, Span{Kind: Mention, Text: name})
		}
		filled = append(filled, span)
	}
	return filled
}
