package cardtext

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	newtJSON = `{"name": "Bog-Lamp Newt", "manaCost": "{1}{G}", "types": ["Creature"], "subtypes": ["Newt"], "power": "2", "toughness": 1,
		"rarity": "COMMON", "loyalty": null, "text": "Reach, haste (It is quick.)\n{T}: Bog-Lamp Newt gets +2/-1."}`
	scryfallNewt = `{"object": "card", "name": "Bog-Lamp Newt", "mana_cost": "{1}{G}", "type_line": "Creature — Newt", "power": "2", "toughness": "1",
		"rarity": "common", "all_parts": [{"name": "Egg", "type_line": "Token"}], "prices": {"usd": null},
		"oracle_text": "Reach, haste (It is quick.)\n{T}: This creature gets +2/-1."}`
	newt = `|5creature|4|6newt|7|8&^^/&^|9reach\haste\T: @ gets +&^^/-&^.|3{^GG}|0O|1bog~lamp newt|` + "\n\n"
)

// spell returns a JSON card. Later keys replace earlier ones.
func spell(name, more string) string {
	return fmt.Sprintf(`{"name": %q, "layout": "normal", "rarity": "rare", "types": ["Instant"], %s}`, name, more)
}

func setOf(more string, cards ...string) string {
	return `{"cards": [` + strings.Join(cards, ",") + `], ` + more + `}`
}

// brief lists each face as its name, rarity and text.
func brief(t *testing.T, corpus Corpus) string {
	t.Helper()
	return strings.TrimSpace(encode(t, corpus.Cards, EncodeOptions{Encoding: Encoding{order: "109"}, NoLabels: true}))
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write([]byte(text)); errors.Join(err, writer.Close()) != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestEveryLayoutAndWayOfSavingGivesTheSameCard(t *testing.T) {
	set := setOf(`"booster": {"default": {"sheets": {"a": {"cards": {"id": 1}}}}}, "tokens": [`+spell("Token", `"text": ""`)+`]`, newtJSON)
	for _, clean := range []string{
		set,
		`{"AAA": ` + set + `, "BBB": {"cards": []}}`,
		`{"meta": {"version": "5"}, "data": ` + set + `}`,
		`{"data": {"AAA": ` + set + `}, "meta": {}}`,
		set + "\n" + set,
		`{"meta": {}, "data": {"Bog-Lamp Newt": [` + newtJSON + `]}}`,
		`{"data": {"tokens": [` + spell("Token", `"text": ""`) + `], "cards": [` + newtJSON + `]}}`,
		"[\n" + scryfallNewt + "\n]",
		scryfallNewt + "\n" + scryfallNewt,
		`{"object": "list", "data": [` + scryfallNewt + `]}`,
		newt,
		strings.TrimSpace(newt),
	} {
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range []string{
			clean, "\uFEFF" + clean, " \n\n" + clean, utf16, gzipped(t, clean), gzipped(t, utf16),
			strings.ReplaceAll(clean, "\n", " \r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		} {
			equal(t, encode(t, cardsOf(t, file), EncodeOptions{}), newt)
		}
	}
}

func TestOnlyVersion5HasTodaysWordingAndBasicRarity(t *testing.T) {
	set := setOf(`"code": "A"`, spell("Bog", `"supertypes": ["Basic"], "text": "Tap this land."`))
	equal(t, brief(t, read(t, set, ReadOptions{})), "|bog|A|tap this land.|")
	equal(t, brief(t, read(t, `{"data": `+set+`}`, ReadOptions{})), "|bog|L|tap @.|")
}

func TestFaces(t *testing.T) {
	face := func(name, number, side string) string {
		return spell("X // Y", fmt.Sprintf(`"faceName": %q, "layout": "split", "number": %q, "side": %q`, name, number, side))
	}
	const unnumbered = `"layout": "split", "names": ["Old Ebb", "Old Flow"]`
	corpus := read(t, setOf(`"code": "A"`,
		face("Dusk", "1b", ""), face("Dawn", "1a", ""),
		face("Low", "2p", "b"), face("High", "2s", "a"), face("High", "2p", "a"), face("Low", "2s", "b"),
		spell("Alone", `"number": "1c"`), spell("Token", `"layout": "token", "number": "1"`),
		spell("Old Flow", unnumbered), spell("Old Ebb", unnumbered), spell("Saga", `"layout": "saga", "defense": "3"`),
	), ReadOptions{})
	equal(t, brief(t, corpus), "|alone|A||\n\n|dawn|A||\n|dusk|A||\n\n|high|A||\n|low|A||\n\n|old ebb|A||\n|old flow|A||\n\n|saga|A||")
	equal(t, corpus.Cards[4].Faces[0].Loyalty, "&^^^")
}

func TestReprintsAndSkippedCards(t *testing.T) {
	corpus := read(t, `{
		"C": `+setOf(`"releaseDate": "2003-01-01"`, spell("Date", `"text": "late"`), spell("Promo", `"rarity": "Mythic Rare"`), spell("Joke", `"text": "real"`))+`,
		"B": `+setOf(`"releaseDate": "2001-01-01"`, spell("DATE", `"text": "early"`), spell("Code", `"text": "b"`), spell("Promo", `"rarity": "bonus"`))+`,
		"Z": `+setOf(`"releaseDate": "2001-01-01", "code": "A"`, spell("Code", `"text": "first"`), spell("Code", `"text": "second"`))+`,
		"U": `+setOf(`"name": "Unglued"`, spell("Joke", `"text": "joke"`), spell("Only Joke", `"text": ""`))+`,
		"V": `+setOf(`"name": "Variants"`, spell("Funny", `"isFunny": true`), spell("A-Date", `"isRebalanced": true`), spell("Grave", `"isFunny": false`),
		spell("Plot", `"types": ["Conspiracy"]`), spell("Realm", `"layout": "planar"`))+`}`, ReadOptions{})
	equal(t, brief(t, corpus), "|code|A|first|\n\n|date|A|early|\n\n|grave|A||\n\n|joke|A|real|\n\n|promo|Y||")
	equal(t, corpus.Counts(), Counts{Valid: 5, Skipped: 5})
}

func TestAtomicCardsJoinFacesAndSkipAsSetsDo(t *testing.T) {
	face := func(name, side string) string {
		return spell("Ebb // Flow", fmt.Sprintf(`"faceName": %q, "layout": "split", "side": %q, "rarity": null`, name, side))
	}
	corpus := read(t, `{"data": {"Ebb // Flow": [`+face("Flow", "b")+","+face("Ebb", "a")+`],
		"Joke": [`+spell("Joke", `"isFunny": true`)+`], "A-Ebb": [`+spell("A-Ebb", `"text": ""`)+`]}}`, ReadOptions{})
	equal(t, brief(t, corpus), "|ebb|||\n|flow|||")
	equal(t, corpus.Counts(), Counts{Valid: 1, Skipped: 2})
}

func TestScryfallFacesReprintsAndSkippedCards(t *testing.T) {
	card := func(name, more string) string {
		return fmt.Sprintf(`{"name": %q, "layout": "normal", "type_line": "Instant", "rarity": "rare", %s}`, name, more)
	}
	cards := []string{
		card("Flow // Ebb", `"layout": "adventure", "mana_cost": "{G} // {U}", "card_faces": [
			{"name": "Flow", "mana_cost": "{G}", "type_line": "Instant", "oracle_text": "A."}, {"name": "Ebb", "type_line": "Sorcery", "oracle_text": "B."}]`),
		card("Twin // Twin", `"layout": "reversible_card", "type_line": null, "card_faces": [{"name": "Twin", "type_line": "Land"}, {"name": "Twin", "type_line": "Land"}]`),
		card("Date", `"released_at": "2020-01-01", "rarity": "mythic"`), card("Date", `"released_at": "2010-01-01", "rarity": "common"`),
		card("Fen", `"type_line": "Basic Snow Land — Swamp"`),
		card("Fair", `"set_type": "funny", "legalities": {"modern": "not_legal", "legacy": "legal"}`),
		card("Joke", `"set_type": "funny", "legalities": {"legacy": "not_legal"}`),
		card("Art", `"layout": "art_series"`), card("Sign", `"layout": "emblem"`), card("Odd", `"power": []`),
	}
	for _, file := range []string{"[" + strings.Join(cards, ",") + "]", strings.Join(cards, "\n")} {
		corpus := read(t, file, ReadOptions{})
		equal(t, brief(t, corpus), "|date|O||\n\n|fair|A||\n\n|fen|L||\n\n|flow|A|a.|\n|ebb|A|b.|\n\n|twin|A||")
		equal(t, corpus.Counts(), Counts{Valid: 5, Skipped: 3, Unparsed: 1})
		fen := corpus.Cards[2].Faces[0]
		equal(t, []string{fen.Supertypes, fen.Types, fen.Subtypes}, []string{"basic snow", "land", "swamp"})
	}
}

func TestBadJSONCardsAreDroppedAndCounted(t *testing.T) {
	corpus := read(t, setOf(`"code": "A"`, newtJSON,
		spell("Limp", `"types": ["Creature"]`), spell("", `"text": ""`), spell("Stray", `"text": "Add {G."`),
		spell("Bare", `"manaCost": "2G"`), spell("Typed", `"types": "Instant"`), spell("Listed", `"text": ["a"]`), "7"), ReadOptions{})
	equal(t, corpus.Counts(), Counts{Valid: 1, Invalid: 3, Unparsed: 4})
	equal(t, len(corpus.Cards), 1)
}

func TestStatusOfEncodedCards(t *testing.T) {
	for text, want := range map[string]Status{
		"|1a|5instant|":                           Valid,
		"instant|||||||O|a":                       Valid,
		"|9|1a|9x|5instant|9||||||||":             Valid,
		"|1a|5artifact|6vehicle|8*/*|":            Valid,
		"|1a|5artifact|6spacecraft|":              Valid,
		"|1a|5artifact|6spacecraft|8&/&|":         Valid,
		"|1a|5land|3{}|9{(G/U/P)2W}|":             Valid,
		"|1a|":                                    Invalid,
		"|5instant|":                              Invalid,
		"|1a|5instant|1b|":                        Invalid,
		"|1a|5instant|3{W}|":                      Invalid,
		"|1a|5instant|3{WW}{UU}|":                 Invalid,
		"|1a|5instant|9add {WQ}|":                 Invalid,
		"|1a|5instant|9add WW}|":                  Invalid,
		"|1a{|5instant|":                          Invalid,
		"|1a|5creature|":                          Invalid,
		"|1a|5artifact|6vehicle|":                 Invalid,
		"|1a|5creature|8&/&/&|":                   Invalid,
		"|1a|5creature|8&|":                       Invalid,
		"|1a|5instant|8&/&|":                      Invalid,
		"|1a|5instant|\n|1b|":                     Invalid,
		"{^^}: a sample that starts in mid card|": Invalid,
		`ken with {"flying."|3{UU}|0O|1a|`:        Invalid,
		"|1a|5instant|3^^|":                       Unparsed,
		"|instant||||||||a|surplus|":              Unparsed,
		"|1a|\n|1b|5instant|3{^|":                 Unparsed,
	} {
		if cards := cardsOf(t, text); len(cards) != 1 || cards[0].Status != want || (cards[0].Fault == "") != (want == Valid) {
			t.Errorf("%q gives %+v, want status %d", text, cards, want)
		}
	}
}

func TestFieldsThatTheEncodingLacksAreNotMissed(t *testing.T) {
	for order, text := range map[string]string{"54678930": "|5instant|", "19": "|1a|9b|", "15": "|1a|5creature|", "18": "|1a|8&/&|"} {
		equal(t, read(t, text, ReadOptions{Encoding: Encoding{order: order}}).Counts(), Counts{Valid: 1})
	}
}

func TestBadJSONNamesItsLine(t *testing.T) {
	card := strings.ReplaceAll(scryfallNewt, "\n", " ") + ",\n"
	// The later faults lie past the decoder's first buffers.
	for _, before := range []int{0, 1, 40, 2000} {
		for fault, offset := range map[string]int{"oops": 0, "{\"name\":\n\n'Newt'}": 2, "{\"prices\": [1,\n2 3]}": 1} {
			text := "[" + strings.Repeat(card, before+1) + fault + ",\n" + strings.Repeat(card, 50)
			_, err := Read(t.Context(), strings.NewReader(text), ReadOptions{})
			if want := fmt.Sprintf("line %d:", before+2+offset); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gives %v, want %s", fault, err, want)
			}
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	set := setOf(`"code": "A"`, newtJSON)
	for _, test := range [][2]string{
		{set[:60], "cut short"},
		{set[:len(set)-1], "cut short"},
		{gzipped(t, set)[:80], "cut short"},
		{gzipped(t, newt)[:40], "cut short"},
		{"\x1f\x8bnot gzip at all", "bad gzip"},
		{strings.Replace(set, `"types":`, `"types"`, 1), "offset"},
		{strings.Replace(set, "quick", "qu\xefck", 1), "UTF-8"},
		{set + "]", "bad JSON"},
		{"// exported today\n" + set, "invalid character '/'"},
		{"{}", "no set"},
		{`{"data": {"tokens": [` + newtJSON + `]}}`, "no set"},
		{`[{"object": "ruling", "comment": "Yes."}]`, "no set"},
		{"[" + scryfallNewt + ",", "cut short"},
		{"[" + newtJSON + "]", "no set"},
		{"PK\x03\x04", "zip"},
		{strings.Repeat("\n", maxEncodedLines+1), "limit"},
	} {
		if _, err := Read(t.Context(), strings.NewReader(test[0]), ReadOptions{}); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.40q gives %v, want %q", test[0], err, test[1])
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, strings.NewReader(newt), ReadOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("reading gives %v", err)
	}
	for _, format := range []Format{Text, HTML, MSE} {
		if err := Decode(ctx, new(bytes.Buffer), cardsOf(t, newt), DecodeOptions{Format: format}); !errors.Is(err, context.Canceled) {
			t.Errorf("format %d gives %v", format, err)
		}
	}
}
