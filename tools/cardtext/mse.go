package cardtext

import (
	"archive/zip"
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"supportdeck/tools/cardtext/internal/prose"
)

// PackMSE writes the .mse-set file for a set's text, which [Decode] gives in the format [MSE].
func PackMSE(w io.Writer, set []byte) error {
	archive := zip.NewWriter(w)
	// A fixed date makes equal sets equal files.
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: "set", Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err != nil {
		return err
	}
	if _, err := entry.Write(set); err != nil {
		return err
	}
	return archive.Close()
}

func (o *DecodeOptions) writeMSE(ctx context.Context, out io.Writer, cards []Card) error {
	fmt.Fprint(out, "mse version: 0.3.8\ngame: magic\nstylesheet: m15\n")
	set := mseSet{out}
	for _, card := range cards {
		if err := ctx.Err(); err != nil {
			return err
		}
		fmt.Fprintln(out, "card:")
		switch front := &card.Faces[0]; {
		case len(card.Faces) > 1:
			// No style has room for a third face, so that is only in the notes.
			set.value("stylesheet", "m15-split-fusable")
			set.face(front, "", ruleLines(front))
			set.face(&card.Faces[1], " 2", ruleLines(&card.Faces[1]))
		case hasType(front.Types, "planeswalker"):
			set.planeswalker(front)
		default:
			set.face(front, "", ruleLines(front))
		}
		notes := encoder{}.card(card) + "\n\n" + strings.TrimSuffix(o.text(card), "\n")
		set.lines("notes", strings.Split(untag.Replace(notes), "\n"))
	}
	return nil
}

type mseSet struct{ out io.Writer }

// untag keeps a card's text from passing for the editor's tags or indents.
var untag = strings.NewReplacer("<", "(", ">", ")", "\t", " ")

func (s mseSet) value(key, value string) {
	if value != "" {
		fmt.Fprintf(s.out, "\t%s: %s\n", key, untag.Replace(value))
	}
}

func (s mseSet) lines(key string, lines []string) {
	fmt.Fprintf(s.out, "\t%s:\n", key)
	for _, line := range lines {
		fmt.Fprintf(s.out, "\t\t%s\n", line)
	}
}

func (s mseSet) face(f *Face, suffix string, rules []string) {
	power, toughness, _ := strings.Cut(prose.Figures(f.PowerToughness), "/")
	s.value("name"+suffix, titled(f.Name))
	s.value("rarity"+suffix, strings.ToLower(f.rarityName()))
	s.value("casting cost"+suffix, markUp(prose.Cost(f.Cost), func(span prose.Span) string { return span.Text + strings.Join(span.Symbols, "") }))
	s.value("super type"+suffix, titled(strings.TrimSpace(f.Supertypes+" "+f.Types)))
	s.value("sub type"+suffix, titled(strings.TrimSpace(f.Subtypes)))
	s.value("power"+suffix, power)
	s.value("toughness"+suffix, toughness)
	s.value("loyalty"+suffix, prose.Figures(f.Loyalty))
	s.lines("rule text"+suffix, rules)
}

const planeswalkerBoxes = 8

var loyaltyAbility = regexp.MustCompile(`^([-+]?(?:\d+|X)): *(.*)`)

// planeswalker puts the abilities with a cost first, because the style draws cost n beside line n.
func (s mseSet) planeswalker(f *Face) {
	s.value("stylesheet", "m15-mainframe-planeswalker")
	var abilities, others []string
	// An ability's options must share its line.
	for line := range strings.Lines(strings.ReplaceAll(strings.Join(ruleLines(f), "\n"), "\n•", " •")) {
		line = strings.TrimSuffix(line, "\n")
		if parts := loyaltyAbility.FindStringSubmatch(line); parts != nil {
			abilities = append(abilities, parts[2])
			s.value(fmt.Sprint("loyalty cost ", len(abilities)), parts[1])
		} else {
			others = append(others, line)
		}
	}
	rules := slices.Concat(abilities, others)
	s.face(f, "", rules)
	// This style has a text box for each line. The rule text is for any other that the user may choose.
	boxes := min(len(rules), planeswalkerBoxes)
	for box := 1; box <= boxes; box++ {
		lines := rules[box-1 : box]
		if box == boxes {
			lines = rules[box-1:]
		}
		s.lines(fmt.Sprintf("level %d text", box), lines)
	}
}

func ruleLines(f *Face) (lines []string) {
	for _, line := range prose.Polished(f.Text, titled(f.Name)) {
		lines = append(lines, markUp(prose.Printed(line), mseMarkup))
	}
	return lines
}

func mseMarkup(span prose.Span) string {
	switch span.Kind {
	case prose.Mention:
		return "<atom-cardname><nospellcheck>" + untag.Replace(span.Text) + "</nospellcheck></atom-cardname>"
	case prose.Symbols:
		var symbols strings.Builder
		for _, symbol := range span.Symbols {
			symbols.WriteString("<sym-auto>" + untag.Replace(symbol) + "</sym-auto>")
		}
		return symbols.String()
	}
	return untag.Replace(span.Text)
}
