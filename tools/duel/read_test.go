package duel

import (
	"slices"
	"strings"
	"testing"
)

func readDecks(t testing.TB, cards []File, lists ...File) (decks []*Deck) {
	t.Helper()
	pool, err := ReadCards(cards...)
	if err != nil {
		t.Fatal(err)
	}
	for _, list := range lists {
		deck, err := pool.ReadDeck(list)
		if err != nil {
			t.Fatal(err)
		}
		decks = append(decks, deck)
	}
	return decks
}

func sampleDecks(t testing.TB) (a, b *Deck) {
	t.Helper()
	cards, listA, listB, _ := Sample()
	decks := readDecks(t, []File{cards}, listA, listB)
	return decks[0], decks[1]
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, not %q", err, want)
	}
}

func TestDeckListsAsUsersSaveThem(t *testing.T) {
	for _, text := range []string{
		"# INV/H1-03\t9\nCharacters\nINV/H1-01\t2\t\"Lamp\" Keeper, the\nINV/H1-02\t1\t\"Pim\nINV/H1-01\t1\n",
		"Code,Quantity,Name\r\nINV/H1-01,3,\"Keeper; of, lamps\"\r\nINV/H1-02,1,Pim\r\n,,\r\n",
		"\ufeffMy deck;2024\r;;\r\"CODE\";\"Count\"\r\"inv/h1-01\";\"3,0\"\r\r INV/H1-02 ; 1 ",
		"sep=|\n|code|count\n|INV/H1-02|1\n|INV/H1-01|3.0\n",
		"Level 0 (4)\nINV/H1-01  3  Keeper, the\nINV/H1-02 1\n",
	} {
		var codes []string
		for _, c := range readDecks(t, []File{{Text: sampleCards}}, File{Text: text})[0].cards {
			codes = append(codes, c.Code)
		}
		if !slices.Equal(codes, []string{"INV/H1-01", "INV/H1-01", "INV/H1-01", "INV/H1-02"}) {
			t.Errorf("%q gives %v", text, codes)
		}
	}
}

func TestBadDeckLists(t *testing.T) {
	pool, err := ReadCards(File{Text: sampleCards}, File{Text: sampleCards},
		File{"more", `[{"code": "INV/H1-09", "name": "Other", "type": "Event", "color": "Red"}]`})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"":                               "deck: found no line",
		"Cards\r\nINV/H1-99\t4":          `deck, line 2: the card files have no card with the code "INV/H1-99"`,
		"Code,Count\n,4,Pim":             "line 2: the card files have no card",
		"INV/H1-01\tfour":                `line 1: the count after INV/H1-01 must be a whole number from 1 to 1000, not "four"`,
		"INV/H1-01":                      "line 1: the count",
		"INV/H1-01;2,5":                  `not "2,5"`,
		"INV/H1-01,0":                    `not "0"`,
		"INV/H1-01,99999999999999999999": "line 1: the count",
		"4 INV/H1-01":                    "line 1: the code must come first",
		"INV/H1-01,600\nINV/H1-02,600":   "line 2: the list passes the limit",
		"INV/H1-09,1":                    "more, line 1: a different card already has the code",
		strings.Repeat("\n", 10_001):     "limit of 10000 lines",
	} {
		_, err := pool.ReadDeck(File{"deck", text})
		wantError(t, err, want)
	}
}

func TestBadCardFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":       "cards, line 1: this is not JSON",
		"[\n{,}": "line 2: this is not JSON",
		"{}":     "must be a JSON array",
		"[\n7]":  "line 2: expected a JSON object",
		strings.Replace(sampleCards, `"3000"`, `"lots"`, 1):              `line 3: the power of INV/H1-02 must be a whole number`,
		strings.Replace(sampleCards, `"YELLOW"`, `"PINK"`, 1):            `line 4: the color of INV/H1-03`,
		strings.Replace(sampleCards, `"trigger": []`, `"trigger": 1`, 1): `line 2: "`,
		strings.Replace(sampleCards, `"soul": 1,`, ``, 1):                `has no "soul"`,
	} {
		_, err := ReadCards(File{"cards", text})
		wantError(t, err, want)
	}
}

func TestCheckListsEveryViolation(t *testing.T) {
	extra := File{Text: `[{"code": "X/1-1", "name": "Lamp Keeper", "type": "Event", "color": "red"},
		{"code": "X/1-2", "name": "Swarm", "type": "Event", "color": "red",
		 "ability": ["【CONT】 You can put any number of cards with the same card name as this card into your deck."]}]`}
	deck := readDecks(t, []File{{Text: sampleCards}, extra}, File{"deck", sampleDeckA + "X/1-1,1\nX/1-2,9\nINV/O1-15,1"})[0]
	var rules []string
	check := deck.Check()
	for _, violation := range check.Violations {
		rules = append(rules, violation.Rule)
	}
	if check.Legal || check.Cards != 61 || len(check.Unmodelled) != 3 || !slices.Equal(rules, []string{"size", "climaxes", "copies"}) {
		t.Errorf("the check is %+v", check)
	}
	_, err := Play(t.Context(), deck, deck, Match{Games: 1})
	wantError(t, err, "deck is illegal: the deck may have 4 cards named [Lamp Keeper], and has 5")
}
