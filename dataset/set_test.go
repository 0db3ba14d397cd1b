package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"supportdeck/dataset"
)

func TestFindCard(t *testing.T) {
	set := parse(t, sampleFiles())
	for text, want := range map[string]string{
		"4* Ace":            "4* Ace",
		" 5★ace ":           "5* Ace",
		"tin  sentry":       "2* Tin Sentry",
		"éclair, the swift": "3* Éclair, the Swift",
		"Ace":               `"Ace" needs its rarity: it could be "5* Ace" or "4* Ace"`,
		"Rusty Sentry":      `no card is called "Rusty Sentry"; did you mean "2* Rust Sentry", "2* Tin Sentry" or`,
		"swift":             `no card is called "swift"; did you mean "3* Éclair, the Swift"`,
	} {
		card, err := set.FindCard(text)
		got := card.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestProfilesAreOrderedByFirstMember(t *testing.T) {
	var got []string
	for _, profile := range parse(t, sampleFiles()).Profiles() {
		got = append(got, fmt.Sprint(profile.Members, profile.BestState(), profile.MinCost(), profile.MaxCost()))
	}
	want := "[5* Ace] awakened 20 22; [4* Ace] emax 15 15; [3* Éclair, the Swift] awakened 9 10; " +
		"[2* Tin Sentry 2* Tin Sentry 2* Rust Sentry] awakened 3 4"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestWithoutLeavesTheSetAlone(t *testing.T) {
	set := parse(t, sampleFiles())
	rest := set.Without([]dataset.CardID{{Name: "Tin Sentry", Rarity: 2}})
	if len(rest.Cards) != 4 || len(rest.Skills[1].Carriers) != 0 || len(set.Cards) != 6 || len(set.Skills[1].Carriers) != 1 {
		t.Errorf("got %v from %v", rest, set)
	}
}

func TestLevelIsReachedExactlyAtItsThreshold(t *testing.T) {
	carrier := dataset.Carrier{Needs: []dataset.Affiliation{0, 1}, Thresholds: []int{2, 4, 7}}
	for total, want := range map[dataset.Tenths]int{19: 0, 20: 1, 69: 2, 70: 3} {
		if got := carrier.Level(&dataset.Totals{100, total}); got != want {
			t.Errorf("a total of %s gives level %d, want %d", total, got, want)
		}
	}
}

func ExampleParse() {
	set, err := dataset.Parse(dataset.Files{
		"cardTypes.txt":          "Pilot\nMachine",
		"characterNames.txt":     "Autopilot",
		"numericTypes.txt":       "4 15 2 3 1",
		"supportSkills.txt":      "Hull Plating\nHull",
		"supportSkillLevels.txt": "2 1\n3 6 4",
		"supportCards.txt":       "Autopilot,Machine,None,None",
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	card := set.Cards[0]
	fmt.Println(card, set.Names(card.Affiliations), card.ValueAt(dataset.Awakened), card.CostAt(dataset.Awakened))
	// Output: 4* Autopilot [Pilot Machine] 4.4 17
}

func TestFindByName(t *testing.T) {
	set := parse(t, sampleFiles())
	for name, want := range map[string]string{"swift ECLAIR": "[3* Éclair, the Swift]", "sentry": "[2* Tin Sentry 2* Rust Sentry]", "4* a": "[4* Ace]"} {
		if got := fmt.Sprint(set.Find(dataset.Filter{Name: name})); got != want {
			t.Errorf("%q finds %s, want %s", name, got, want)
		}
	}
}
