package cardtext

import (
	"slices"
	"strings"
	"testing"
)

func TestEncodings(t *testing.T) {
	const text = `reach\haste\T: @ gets +&^^/-&^.`
	for name, want := range map[string]string{
		"named":    "|1bog~lamp newt|5creature|4|6newt|7|8&^^/&^|9" + text + "|3{^GG}|0O|",
		"noname":   "|5creature|4|6newt|7|8&^^/&^|9" + text + "|3{^GG}|0O|",
		"old":      "|bog~lamp newt||creature||newt|O|&^^/&^|{^GG}|" + text + "|",
		"norarity": "|bog~lamp newt||creature||newt|&^^/&^|{^GG}|" + text + "|",
		"vec":      `(O) (GG) (^) (creature) newt (&^^/) (/&^) reach \ haste \ T : @ gets +&^^/ /-&^ .`,
	} {
		equal(t, encode(t, cardsOf(t, newt), EncodeOptions{Encoding: encoding(t, name)}), want+"\n\n")
	}
	custom, err := ParseEncoding("custom", "3, 1")
	equal(t, err, nil)
	equal(t, encode(t, cardsOf(t, newt), EncodeOptions{Encoding: custom}), "|3{^GG}|1bog~lamp newt|\n\n")
	for _, bad := range [][2]string{{"STD", ""}, {"std", "1"}, {"custom", ""}, {"custom", "12"}, {"custom", "151"}} {
		if _, err := ParseEncoding(bad[0], bad[1]); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func TestVectorsOfTwoFaces(t *testing.T) {
	cards := cardsOf(t, "|4legendary|5planeswalker|7&^|9{UU^(G/U/P)}, [x]|\n|5land|")
	equal(t, encode(t, cards, EncodeOptions{Encoding: encoding(t, "vec")}), "_ASIDE_ (legendary) (planeswalker) ((&^)) (G/U/P) UU ^ , [ x ]\n\n_BSIDE_ (land)\n\n")
}

func TestTheSampleSurvivesEveryEncoding(t *testing.T) {
	set, _ := Sample()
	checkRoundTrips(t, cardsOf(t, set))
}

func TestShufflesFollowTheSeedAndLoseNothing(t *testing.T) {
	set, _ := Sample()
	cards := cardsOf(t, set)
	stable := encode(t, cards, EncodeOptions{})
	// This form is the same for any order of cards, fields and symbols.
	essence := func(text string) []string {
		return slices.Sorted(strings.SplitSeq(encode(t, cardsOf(t, text), EncodeOptions{Encoding: encoding(t, "vec")}), "\n\n"))
	}
	for _, options := range []EncodeOptions{{ShuffleCards: true}, {ShuffleMana: true}, {Encoding: encoding(t, "rfields")}} {
		first := encode(t, cards, options)
		equal(t, encode(t, cards, options), first)
		equal(t, essence(first), essence(stable))
		options.Seed++
		if first == stable || first == encode(t, cards, options) {
			t.Errorf("%+v does not shuffle by its seed", options)
		}
	}
	equal(t, encode(t, cards, EncodeOptions{}), stable)
}

func TestBadCardsKeepTheirLeftovers(t *testing.T) {
	const bad = "|5land|4|6|7|8|9a {^W}|3^^|0|1b|9again|surplus|\n\n"
	equal(t, encode(t, cardsOf(t, bad), EncodeOptions{ShuffleMana: true}), bad)
}
