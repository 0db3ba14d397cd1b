package cardtext

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var mseLine = regexp.MustCompile(`^(card:|\t[a-z 0-9]+:.*|\t\t.*)\n$`)

// FuzzDecode reads any bytes, and writes them in every way.
func FuzzDecode(f *testing.F) {
	set, generated := Sample()
	for card := range strings.SplitSeq(generated+"\n"+newt+setOf(`"code": "A"`, newtJSON), "\n\n") {
		f.Add(card)
	}
	f.Add("[" + scryfallNewt + "]")
	known := index(f, cardsOf(f, set))
	f.Fuzz(func(t *testing.T, file string) {
		corpus, err := Read(t.Context(), strings.NewReader(file), ReadOptions{})
		if err != nil {
			return
		}
		counts := Summarize(corpus).Counts
		equal(t, counts.Valid+counts.Invalid+counts.Unparsed, len(corpus.Cards)+len(corpus.Dropped))
		encoded := encode(t, corpus.Cards, EncodeOptions{ShuffleMana: true})
		equal(t, len(cardsOf(t, encoded)), len(corpus.Cards))
		for _, options := range []DecodeOptions{{Dump: true}, {Dump: true, Gatherer: true, Forum: true, Nearest: known}} {
			text := decode(t, corpus.Cards, options)
			if !utf8.ValidString(text) || strings.Count(text, "\n\n") != max(0, len(corpus.Cards)-1) {
				t.Errorf("%d cards become %q", len(corpus.Cards), text)
			}
		}
		equal(t, strings.Count(decode(t, corpus.Cards, DecodeOptions{Format: HTML}), "<article>"), len(corpus.Cards))
		_, cards, _ := strings.Cut(decode(t, corpus.Cards, DecodeOptions{Format: MSE}), "stylesheet: m15\n")
		for line := range strings.Lines(cards) {
			if !mseLine.MatchString(line) {
				t.Errorf("the set has the line %q", line)
			}
		}
	})
}

// FuzzEncode checks that whatever is printed on a card, its encoding is ASCII that reads back the same.
func FuzzEncode(f *testing.F) {
	f.Add("Orla, Tide Clerk", "{2}{W/U}", "Choose one —\n• Counter target spell. (Now.)\n• Put 1,000 wick counters on Orla.\nFlying, equip {0}")
	f.Add("Æon 7", "{X}", "[−2]: This creature gets -x/-1.\nLEVEL 1-2\n1—9 | \"Tap this land.\"")
	f.Fuzz(func(t *testing.T, name, cost, text string) {
		fields, err := json.Marshal(map[string]string{"faceName": name, "manaCost": cost, "text": text})
		equal(t, err, nil)
		cards := read(t, `{"data": `+setOf(`"code": "A"`, spell("", string(fields[1:len(fields)-1])))+`}`, ReadOptions{Classic: true}).Cards
		if encoded := encode(t, cards, EncodeOptions{}); strings.ContainsFunc(encoded, func(r rune) bool { return r > '~' }) {
			t.Errorf("%q is not ASCII", encoded)
		}
		checkRoundTrips(t, cards)
	})
}
