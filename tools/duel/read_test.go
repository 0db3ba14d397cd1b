package duel

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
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
		"Characters\nINV/H1-01\nINV/H1-02,,\r\ninv/h1-01\n\nINV/H1-01",
		"Level 0 (4)\nINV/H1-01  3  Keeper, the\nINV/H1-02 1\n",
		"Count,Code\n3,INV/H1-01\n1,INV/H1-02",
		"Anzahl;Code;Name\n3;INV/H1-01;Keeper\n1;INV/H1-02;Pim",
		"Qty,Name,Code,Level\n3,Keeper,INV/H1-01,2\n1,Pim,INV/H1-02,2",
		"Level 0\n3x INV/H1-01 Keeper, the\n1 INV/H1-02",
		"INV/H1-01S,2\ninv/h1-01sp,1\nINV/H1-02SSP+,1",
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

func TestRowNumbersAreNoCounts(t *testing.T) {
	for suffix, want := range map[string]int{"": 6, ",2": 12} {
		var text strings.Builder
		for row := 1; row <= 6; row++ {
			fmt.Fprintf(&text, "%d,INV/H1-0%d%s\n", row, row, suffix)
		}
		if deck := readDecks(t, []File{{Text: sampleCards}}, File{Text: text.String()})[0]; len(deck.cards) != want {
			t.Errorf("%q has %d cards", text.String(), len(deck.cards))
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
		"INV/H1-01\tfour":                `line 1: the count of INV/H1-01 must be a whole number from 1 to 1000, not "four"`,
		"INV/H1-02,4\nINV/H1-01":         "line 2: the count",
		"INV/H1-01,,Keeper":              "line 1: the count",
		"INV/H1-01;2,5":                  `not "2,5"`,
		"Count,Code\n#N/A,INV/H1-01":     `line 2: the count of INV/H1-01 must be a whole number from 1 to 1000, not "#N/A"`,
		"INV/H1-01,0":                    `not "0"`,
		"INV/H1-01,99999999999999999999": "line 1: the count",
		"4,INV/H1-01,2":                  "line 1: the count may be 4 or 2",
		"Code,Count\n4,INV/H1-01":        "line 2: the code is not in the column",
		"4,INV/H1-01\n4,Keeper":          `line 2: the card files have no card with the code "Keeper"`,
		"4,INV/H1-01\n,INV/H1-02":        "line 2: the count",
		"INV/H1-99SP,4":                  `no card with the code "INV/H1-99SP"`,
		"INV/H1-01,600\nINV/H1-02,600":   "line 2: the list passes the limit",
		"INV/H1-09,1":                    "more, line 1: a different card already has the code",
		strings.Repeat("\n", 10_001):     "limit of 10000 lines",
	} {
		_, err := pool.ReadDeck(File{"deck", text})
		wantError(t, err, want)
	}
}

func plainText(content io.Reader) (string, error) {
	text, err := io.ReadAll(content)
	return string(text), err
}

func TestAFileMayBeGzipped(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, sampleCards)
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]string{packed.String(): sampleCards, sampleCards: sampleCards, "": ""} {
		if got, err := ReadFile("cards", strings.NewReader(content), plainText); err != nil || got.Text != want {
			t.Errorf("%.20q gives %.20q: %v", content, got.Text, err)
		}
	}
	for _, size := range []int{5, packed.Len() / 2} {
		_, err := ReadFile("cards", bytes.NewReader(packed.Bytes()[:size]), plainText)
		wantError(t, err, "cards: the file is cut short")
	}
}

func TestAWholeNumberMayHaveAPoint(t *testing.T) {
	exported := strings.NewReplacer(`"soul": 1,`, `"soul": 1.0,`, `"3000"`, `"3000.0"`).Replace(sampleCards)
	want, _ := sampleDecks(t)
	got := readDecks(t, []File{{Text: exported}}, File{Text: sampleDeckA})[0]
	if diff := cmp.Diff(want.cards, got.cards); diff != "" {
		t.Error(diff)
	}
}

func TestBadCardFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "cards, line 1: this is not JSON",
		"[\n{,}":               "line 2: this is not JSON",
		"{}":                   "must be a JSON array",
		"[\n7]":                "line 2: expected a JSON object",
		`[{"title": "Other"}]`: `line 1: a card needs a "code"`,
	} {
		_, err := ReadCards(File{"cards", text})
		wantError(t, err, want)
	}
}

func TestABadRecordFailsOnlyADeckThatUsesIt(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(sampleCards, `"3000"`, `"lots"`, 1):              `line 3: the power of INV/H1-02 must be a whole number`,
		strings.Replace(sampleCards, `"YELLOW"`, `"PINK"`, 1):            `line 4: the color of INV/H1-03`,
		strings.Replace(sampleCards, `"trigger": []`, `"trigger": 1`, 1): `line 2: "`,
		strings.Replace(sampleCards, `"soul": 1,`, ``, 1):                `has no "soul"`,
	} {
		pool, err := ReadCards(File{"cards", text})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := pool.ReadDeck(File{Text: sampleDeckB}); err != nil {
			t.Errorf("a deck without the card fails: %v", err)
		}
		_, err = pool.ReadDeck(File{Text: sampleDeckA})
		wantError(t, err, want)
	}
}

func TestCoverageHasAnEntryForEachLineThatIsNotPlayed(t *testing.T) {
	pool, err := ReadCards(File{"cards", `[
		{"code": "X/1-1", "name": "Tern", "type": "Event", "color": "red", "trigger": ["FOG"], "ability": ["-", "Draw a card."]},
		{"code": "X/1-2", "name": "Auk", "type": "Event", "color": "red", "ability": ["Draw a card.", "Sing."]},
		{"code": "X/1-3", "name": "Skua", "type": "Event", "color": "red", "cost": "?", "ability": ["Draw 2 cards."]}]`})
	if err != nil {
		t.Fatal(err)
	}
	got, err := pool.Coverage(t.Context())
	want := Coverage{
		Cards: 3, Lines: 4,
		Unmodelled:   []Line{{"X/1-2", "Sing."}, {"X/1-2", "Draw a card."}, {"X/1-3", "Draw 2 cards."}},
		UnknownNames: []Line{},
		Faults:       []string{`cards, line 4: the cost of X/1-3 must be a whole number from 0 to 100000, not "?"`},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestReprintsThatSpellANameDifferentlyShareItsLimit(t *testing.T) {
	for first, reprint := range map[string]string{
		`\"Swift\" Tern`: "“Swift”Tern",
		"Tern's Nest":    "Tern’s nest",
		"<<Swift>> Tern": "《Swift》 Tern",
	} {
		cards := File{Text: fmt.Sprintf(`[{"code": "X/1-1", "name": "%s", "type": "Event", "color": "red"},
			{"code": "X/1-2", "name": "%s", "type": "Event", "color": "red"}]`, first, reprint)}
		got := readDecks(t, []File{cards}, File{Text: "X/1-1,3\nX/1-2,2"})[0].excessCopies()
		if len(got) != 1 || !strings.HasSuffix(got[0], "and has 5") {
			t.Errorf("%s and %s give %q", first, reprint, got)
		}
	}
}

func TestALimitThatNamesShare(t *testing.T) {
	const shared = `"ability": ["【CONT】 You can put up to six cards with the same card name as this card and cards named \"%s\" in your deck."]`
	cards := File{Text: fmt.Sprintf(`[{"code": "X/1-1", "name": "Tern", "type": "Event", "color": "red"},
		{"code": "X/1-2", "name": "Auk", "type": "Event", "color": "red", `+shared+`},
		{"code": "X/1-3", "name": "Tern", "type": "Event", "color": "red", `+shared+`}]`, "Tern", "Auk")}
	const seven = "the deck may have 6 cards named [Auk] or [Tern], and has 7"
	for list, want := range map[string][]string{
		"X/1-1,5\nX/1-2,1": nil,
		"X/1-1,5":          {"the deck may have 4 cards named [Tern], and has 5"},
		"X/1-1,4\nX/1-2,3": {seven},
		"X/1-3,4\nX/1-2,3": {seven},
	} {
		if got := readDecks(t, []File{cards}, File{Text: list})[0].excessCopies(); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", list, got)
		}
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
	if check.Legal || check.Cards != 61 || len(check.Unmodelled) != 1 || !slices.Equal(rules, []string{"size", "climaxes", "copies"}) {
		t.Errorf("the check is %+v", check)
	}
	_, err := Play(t.Context(), deck, deck, Match{Games: 1})
	wantError(t, err, "deck is illegal: the deck may have 4 cards named [Lamp Keeper], and has 5")
}
