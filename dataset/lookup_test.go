package dataset_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// setOf returns a set of cards that are written as "4* Ace".
func setOf(cards ...string) *dataset.Set {
	set := &dataset.Set{}
	for _, card := range cards {
		set.Cards = append(set.Cards, dataset.Card{CardID: dataset.CardID{Name: card[len("4* "):], Rarity: int(card[0] - '0')}})
	}
	return set
}

func TestOneRuleMatchesNames(t *testing.T) {
	set := setOf("2* Zoe's Guard", "3* K9-X4", "4* Îlse \"Red\" [Pilot]", "3* Co-op", "3* Coop", "1* ???", "2* Rook", "2* Rook [Base]")
	for text, want := range map[string]string{
		"Zoé’s guard":           "2* Zoe's Guard",
		"zoeʼsguard":            "2* Zoe's Guard",
		"Zoe\u0301s\u00a0Guard": "2* Zoe's Guard",
		"k9x4":                  "3* K9-X4",
		"3★ K9–X4":              "3* K9-X4",
		"ilse «red» (pilot)":    "4* Îlse \"Red\" [Pilot]",
		"CO-OP":                 "3* Co-op",
		"coop":                  "3* Coop",
		"???":                   "1* ???",
		"co op":                 `"co op" needs its exact spelling: it could be "3* Co-op" or "3* Coop"`,
		"!":                     `no card is called "!"`,
		"3* ":                   `no card is called "3* "`,
		" ":                     "the card has no name",
	} {
		card, err := set.FindCard(text)
		got := card.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
	if card, err := set.FindCard("Rook@base"); err == nil {
		t.Errorf("a state was taken for a part of %s", card)
	}
	_, err := set.FindCard("co op")
	if ambiguous, ok := errors.AsType[*dataset.AmbiguousError](err); !ok || fmt.Sprint(ambiguous.Candidates) != "[3* Co-op 3* Coop]" {
		t.Errorf("got %#v", err)
	}
}

func TestSkillsAffiliationsAndCarriersMatchByTheSameRule(t *testing.T) {
	files := sampleFiles()
	files["supportCards.txt"] = strings.NewReplacer("Éclair, the", "Eclair the", "Free Worlds", "free-worlds").Replace(files["supportCards.txt"])
	set := parse(t, files)
	if !set.Equal(parse(t, sampleFiles())) {
		t.Errorf("got the skills %v", set.Skills)
	}
	if skill, err := set.FindSkill("hull-plating"); skill.Nickname != "Hull" {
		t.Errorf("got %v, %v", skill, err)
	}
	set.Skills[0].Nickname = "Hull 2"
	if skill, err := set.FindSkill("Hull:2"); err == nil {
		t.Errorf("a level was taken for a part of %s", skill.Nickname)
	}
}

func TestSearchPutsTheNamedCardsFirst(t *testing.T) {
	set := setOf("5* Old Zoe Lark", "5* Zoe Lark [Pilot]", "3* Zoe Lark", "4* Ace", "2* Ace", "2* Ace", "1* K9-X4")
	for _, test := range []struct {
		filter dataset.Filter
		want   string
	}{
		{dataset.Filter{Name: "zoé lark"}, "[3* Zoe Lark 5* Zoe Lark [Pilot] 5* Old Zoe Lark] 1"},
		{dataset.Filter{Name: "zoel"}, "[5* Zoe Lark [Pilot] 3* Zoe Lark 5* Old Zoe Lark] 0"},
		{dataset.Filter{Name: "(pilot) zoe"}, "[5* Zoe Lark [Pilot]] 0"},
		{dataset.Filter{Name: "ace"}, "[4* Ace 2* Ace] 2"},
		{dataset.Filter{Name: "2* ace"}, "[2* Ace] 1"},
		{dataset.Filter{Name: "k9x4"}, "[1* K9-X4] 1"},
		{dataset.Filter{Name: "["}, "[5* Zoe Lark [Pilot]] 0"},
		{dataset.Filter{Name: "?"}, "[] 0"},
		{dataset.Filter{Name: "old - zoe"}, "[5* Old Zoe Lark] 0"},
		{dataset.Filter{MinRarity: 2, MaxRarity: 3}, "[3* Zoe Lark 2* Ace] 0"},
	} {
		if got := fmt.Sprint(set.Search(test.filter)); got != test.want {
			t.Errorf("%+v finds %s, want %s", test.filter, got, test.want)
		}
	}
	if all, high := set.Repeats(dataset.Filter{}), set.Repeats(dataset.Filter{MinRarity: 3}); all != 1 || high != 0 {
		t.Errorf("got %d and %d repeated rows", all, high)
	}
}

// retyped changes a name in the ways that must make no difference.
func retyped(t *rapid.T, name string) string {
	spellings := map[rune][]string{
		' ': {"", "  ", "\u00a0", "-"}, '-': {"", " ", "–"}, '\'': {"", "’", "`"}, '"': {"", "“", "'"},
		'[': {"", "(", "{"}, ']': {"", ")", "}"}, ':': {"", " -"}, '.': {""}, 'e': {"é", "e\u0301"}, 'Î': {"I"},
	}
	var text strings.Builder
	for _, r := range name {
		choices := append([]string{string(r), strings.ToUpper(string(r)), strings.ToLower(string(r))}, spellings[r]...)
		text.WriteString(rapid.SampledFrom(choices).Draw(t, "spelling"))
	}
	return text.String()
}

func TestNoTwoRealCardsAreConfused(t *testing.T) {
	const realData = "../../shared/swfc"
	if _, err := os.Stat(realData); err != nil {
		t.Skip("real data not found: this test needs ../shared/swfc beside the repository")
	}
	for _, edition := range []string{"2016-08", "2016-12", "2017-08"} {
		set, _, err := userfile.Open(filepath.Join(realData, edition))
		if err != nil {
			t.Fatal(err)
		}
		cards, byKey := set.Find(dataset.Filter{}), map[string]string{}
		for _, card := range cards {
			if other, taken := byKey[dataset.NameKey(card.Name)]; taken && !strings.EqualFold(other, card.Name) {
				t.Errorf("%s: %q and %q match", edition, other, card.Name)
			}
			byKey[dataset.NameKey(card.Name)] = card.Name
		}
		rapid.Check(t, func(t *rapid.T) {
			card := rapid.SampledFrom(cards).Draw(t, "card")
			name := retyped(t, card.Name)
			starred := fmt.Sprint(card.Rarity, "* ", name)
			if got, err := set.FindCard(starred); got != card {
				t.Fatalf("%q gives %v, %v", starred, got, err)
			}
			if found, named := set.Search(dataset.Filter{Name: starred}); named != 1 || found[0] != card {
				t.Fatalf("a search for %q gives %v, %d", starred, found, named)
			}
			list, err := dataset.ParseCollection(set, "list", "2x "+starred)
			if err != nil || !slices.Equal(list.Collection.Holdings, []dataset.Holding{{CardID: card.CardID, Copies: 2}}) {
				t.Fatalf("a list of %q gives %v, %v", starred, list, err)
			}
			got, err := set.FindCard(name)
			ambiguous, asks := errors.AsType[*dataset.AmbiguousError](err)
			if got != card && (!asks || !slices.Contains(ambiguous.Candidates, card.CardID)) {
				t.Fatalf("%q gives %v, %v", name, got, err)
			}
		})
	}
}
