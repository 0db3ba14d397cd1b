package grammar

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supportdeck/tools/duel/internal/ability"
)

// What each kind of line does is tested on the table, in package game.

const onPlay = "【AUTO】 When this card is placed on the stage from your hand, "

var ignoringText = cmpopts.IgnoreFields(ability.Ability{}, "Text")

func mustParse(t *testing.T, text string) Line {
	t.Helper()
	line, modelled := Parse(Tidy(text), false)
	if !modelled {
		t.Errorf("unmodelled: %s", text)
	}
	return line
}

func TestWordingsThatMeanTheSame(t *testing.T) {
	const assist = "【CONT】 Assist All of your characters in front of this card get "
	for a, b := range map[string]string{
		assist + "+300 power.": "【CONT】Assist All if your characters in front of this character gets ＋３００ power",
		assist + "+X power. X is equal to that character’s level ×300.":                 assist + "+X power. X is equal to 300 multiplied by that character's level.",
		"【AUTO】 Encore [Put 1 《Sea》 character from your hand into your waiting room]":   "【AUTO】Encore ［Put a《Sea》character from hand into the waiting room] (It (still) returns.)",
		`【CONT】 If you have another ""Old" Tern", this card gets +1 soul.`:              `【CONT】 If the number of your other cards named “"Old"Tern” is one or more, this card gets +1 soul.`,
		`【CONT】 All of your characters with "Tern" in its card name get +1 soul.`:       `【CONT】 All of your characters with "Tern (アジサシ)" in their card names get +1 soul.`,
		onPlay + "put the top 2 cards of your opponent's deck into their waiting room.": onPlay + "put two cards from the top of your opponent's deck into his or her waiting room.",
	} {
		if diff := cmp.Diff(mustParse(t, a), mustParse(t, b), ignoringText); diff != "" {
			t.Errorf("%s\n%s\n%s", a, b, diff)
		}
	}
}

func TestLinesOfNumbers(t *testing.T) {
	for text, want := range map[string]Line{
		"【ACT】 【COUNTER】 Backup 2500, Level 2 ［(1) & Put this card from your hand into your waiting room] (A reminder.)": {Backup: Backup{2500, 2, 1}},
		"【CONT】 You can put any number of cards with the same card name as this card into your deck.":                    {Copies: Copies{Limit: math.MaxInt32}},
		`【CONT】 You may have up to five cards with the same card name as this card and cards named "Auk" in your deck.`:  {Copies: Copies{5, []string{"Auk"}}},
	} {
		if diff := cmp.Diff(want, mustParse(t, text)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

func TestLinesThatTheEngineWouldPlayWrongly(t *testing.T) {
	const mill = "put the top card of your deck into your waiting room"
	for why, text := range map[string]string{
		"an unknown sentence":                     onPlay + "draw a card. It must be raining.",
		"an unknown quotation":                    `【CONT】 This card gets "【CONT】 This card can fly."`,
		"a missing quotation":                     `【CONT】 This card gets the following 2 abilities. "【CONT】 This card cannot attack."`,
		"a pronoun for nothing":                   onPlay + "put it into your hand.",
		"a pronoun for this card":                 "【AUTO】 When your other character attacks, 【STAND】 this card, and put it into your stock.",
		"a pronoun that a block may have changed": onPlay + "reveal the top card of your deck. If that card is red, " + mill + ". If that card is blue, draw a card.",
		"two choices at once":                     onPlay + "choose 1 of your characters, choose 1 of your opponent's characters, and 【REST】 them.",
		"a sum over two steps":                    onPlay + mill + ", " + mill + ", and draw X cards. X is the number of climax put into your waiting room by this effect.",
		"X undefined":                             onPlay + "draw X cards.",
		"a cost never paid":                       "【AUTO】 [(1)] When this card attacks, draw a card.",
		"a payment with no cost":                  onPlay + "you may pay the cost. If you do, draw a card.",
		"costs that overlap":                      "【ACT】 [【REST】 this card & 【REST】 1 of your characters] Draw a card.",
		"a bonus with no end":                     onPlay + "this card gets +500 power.",
		"a hidden card":                           "【CONT】 If there is a climax in your stock, this card gets +500 power.",
		"anyone's character":                      onPlay + "choose 1 character, and 【REST】 it.",
		"a level that falls":                      onPlay + "put 1 card from your level into your hand.",
		"an adjective on one or both":             onPlay + "put 1 red climax or event from your waiting room into your hand.",
		"a keyword for a name":                    `【CONT】 If you have another "Assist", this card gets +500 power.`,
		"a limit off the stage":                   `【AUTO】 This ability activates up to 1 time per turn. When you use this card's "Backup", draw a card.`,
		"a repeat in a repeat":                    onPlay + "for each card in your deck, for each card in your deck, shuffle your deck.",
		"amounts three deep":                      "【CONT】 This card gets +1 soul for each " + strings.Repeat("card in your hand with level lower than the number of ", 2) + "cards in your deck.",
		"a huge number":                           "【CONT】 This card gets +9999999999 power.",
		"a huge line":                             onPlay + strings.Repeat("draw a card, ", maxLineBytes) + "draw a card.",
	} {
		if line, modelled := Parse(text, false); modelled {
			t.Errorf("%s is accepted as %+v", why, line)
		}
	}
}

// terminalWords has examples of the symbols that have no rules.
var terminalWords = map[string][]string{
	"<number>": {"1", "2", "3"}, "<digits>": {"2", "500"}, "<stock>": {"(1)", "(2)"}, "<standby>": {"【STANDBY】"},
	"<trait>": {"《Sea》"}, "<name>": {`"Tern"`, `""Old" Auk"`},
	"<quoted-ability>": {`"【CONT】 This card cannot attack."`}, "<quoted-effect>": {`"Draw a card."`},
}

// generate words a symbol at random. Deep down it takes the shortest of several wordings, so that lists end.
func generate(random *rand.Rand, symbol string, depth int) (words []string) {
	if examples := terminalWords[symbol]; examples != nil {
		return []string{examples[random.IntN(len(examples))]}
	}
	choices := wordings()[symbol]
	chosen := choices[random.IntN(len(choices))]
	for range depth / 2 {
		if other := choices[random.IntN(len(choices))]; len(other.words) < len(chosen.words) {
			chosen = other
		}
	}
	for _, word := range chosen.words {
		if isSymbol(word) {
			words = append(words, generate(random, word, depth+1)...)
		} else {
			words = append(words, word)
		}
	}
	return words
}

// refersBack searches a value for a pronoun.
func refersBack(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return !v.IsNil() && refersBack(v.Elem())
	case reflect.Slice:
		for _, element := range v.Seq2() {
			if refersBack(element) {
				return true
			}
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			if refersBack(field) {
				return true
			}
		}
	}
	return v.Type() == reflect.TypeFor[ability.Source]() && v.Uint() >= uint64(ability.It)
}

func TestRandomLinesOfTheGrammar(t *testing.T) {
	const trials = 1500
	random, accepted := rand.New(rand.NewPCG(1, 1)), 0
	for range trials {
		words := generate(random, "<ability>", 0)
		text := strings.Join(words, " ")
		line, modelled := Parse(text, false)
		if !modelled {
			continue
		}
		accepted++
		if refersBack(reflect.ValueOf(line)) {
			t.Errorf("a pronoun is left in %s", text)
		}
		at := random.IntN(len(words) + 1)
		with := func(word string) string { return strings.Join(slices.Insert(slices.Clone(words), at, word), " ") }
		if _, modelled := Parse(with("never"), false); modelled {
			t.Errorf("an unknown word is skipped in %s", with("never"))
		}
		if reminded := mustParse(t, with("(A reminder.)")); !cmp.Equal(line.Abilities, reminded.Abilities, ignoringText) {
			t.Errorf("a reminder changes %s", text)
		}
	}
	if accepted < trials/10 {
		t.Errorf("only %d of %d lines are accepted", accepted, trials)
	}
}

func FuzzParse(f *testing.F) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		f.Add(strings.Join(generate(random, "<ability>", 0), " "), false)
		f.Add(strings.Join(generate(random, "<event-text>", 0), " "), true)
	}
	f.Fuzz(func(t *testing.T, text string, onEvent bool) {
		line, modelled := Parse(Tidy(text), onEvent)
		if refersBack(reflect.ValueOf(line)) || !modelled && !reflect.DeepEqual(line, Line{}) {
			t.Errorf("%q gives %+v, %v", text, line, modelled)
		}
	})
}
