package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"supportdeck/dataset"
)

// These are the sample's cards and skills, as someone might type them.
const (
	typedCards = `My cards
Name,Stars,Cost,Affiliations,Can awaken,Remarks
Ace,5,20,Pilot; Free Worlds,yes,the best
Ace,4*,15,"pilot, Free Worlds",
"Éclair, the Swift",★★★,9.0,Pilot,x
#Nobody,1,1,Pilot

Tin Sentry,2,4,Machine,no
tin sentry,2,4,Machine,0
Rust Sentry,2,3,Machine|None,TRUE
`
	typedCarriers = `skill,nickname,card,rarity,needs,thresholds
Homing Beacon,Beacon,4* Ace,,Pilot,3
,,eclair the swift,,Machine; Pilot,5
Hull Plating,Hull,Tin Sentry,2,Free Worlds,"2, 4, 7"
`
)

func tables(cards, carriers string) dataset.Files {
	return dataset.Files{dataset.CardsTable: cards, dataset.CarriersTable: carriers}
}

func TestTypedTablesGiveTheSameSetAsTheSixFiles(t *testing.T) {
	set, warnings, err := dataset.ParseTables(tables(typedCards, typedCarriers))
	if err != nil {
		t.Fatal(err)
	}
	if want := parse(t, sampleFiles()); !set.Equal(want) {
		t.Errorf("got %+v\nwant %+v", set, want)
	}
	if got := fmt.Sprint(warnings); got != "cards.csv, line 6: the row starts with #, so it is left out" {
		t.Errorf("the warnings are %s", got)
	}
}

func TestBadTablesNameTheirLineAndCause(t *testing.T) {
	for row, want := range map[string]string{
		",4,15,Pilot":                   "the card has no name",
		"Bo,6,15,Pilot":                 `the rarity is "6", but must be a whole number from 1 to 5`,
		"Bo,4,,Pilot":                   `the cost is "", but must be a whole number from 0 to 9,999`,
		"Bo,4,#REF!,Pilot":              "the spreadsheet's error #REF!",
		"Bo,4,15,Pilot,Machine":         `awakens is "Machine", but must be yes or no; put quotes`,
		"Bo,4,15,Pilot,Machine,Ice,yes": "more cells than the header; put quotes",
		"ace,4,16,Pilot":                `"4* Ace" is listed before, with other values`,
		"Bo,4,15," + manyNames(64):      "passes the limit of 64 affiliations",
	} {
		_, _, err := dataset.ParseTables(tables(typedCards+row, typedCarriers))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "cards.csv, line 11: ") || !strings.Contains(got, want) {
			t.Errorf("%s gives %v\nwant %s", row, err, want)
		}
	}
	for row, want := range map[string]string{
		"Hull,,Ace,,Pilot,1 2 3":                     `"Ace" needs its rarity: it could be "5* Ace" or "4* Ace"`,
		"Hull,,Rust Sentri,,Pilot,1 2 3":             `no card is called "Rust Sentri"; did you mean "2* Rust Sentry"`,
		"Hull,,Tin Sentry,,Pilot,1 2 3":              `"2* Tin Sentry" already carries "Hull Plating"`,
		"Hull,,Rust Sentry,,Pilot,1 2":               `the row has 2 thresholds, but the first row of "Hull Plating" has 3`,
		"Hull,,Rust Sentry,,Pilot,3 2 1":             "fall from one level to the next",
		"Hull,,Rust Sentry,,Pilot,":                  "needs from 1 to 10 thresholds",
		"Hull,,Rust Sentry,,,1 2 3":                  "needs from 1 to 3 affiliations, not 0",
		"Hull,,Rust Sentry,,a;b;c;d,1 2 3":           "needs from 1 to 3 affiliations, not 4",
		"Hull Plating,Hul,Rust Sentry,,Pilot,1 2 3":  `gives it the nickname "Hull"`,
		"Hull Repair,Hull,Rust Sentry,2,Pilot,1 2 3": `"Hull" already names another skill`,
	} {
		_, _, err := dataset.ParseTables(tables(typedCards, typedCarriers+row))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "carriers.csv, line 5: ") || !strings.Contains(got, want) {
			t.Errorf("%s gives %v\nwant %s", row, err, want)
		}
	}
	for cards, want := range map[string]string{
		"name,copies\nAce,2":                  "line 1: no row has the headings name,rarity,cost,affiliations,awakens",
		"name,rarity,stars,cost,affiliations": `line 1: "rarity" and "stars" are the same column, so keep one`,
		"name,rarity,cost,affiliations" + strings.Repeat("\nAce,4,1,Pilot", dataset.MaxCards+1): "line 50002: the file passes the limit of 50,000 rows",
	} {
		if _, _, err := dataset.ParseTables(tables(cards, typedCarriers)); fmt.Sprint(err) != "cards.csv, "+want {
			t.Errorf("%.40s gives %v\nwant %s", cards, err, want)
		}
	}
}

func manyNames(count int) (list string) {
	for i := range count {
		list += fmt.Sprint("Group ", i, ";")
	}
	return list
}

func TestLikelySlipsInTablesAreWarnedOf(t *testing.T) {
	_, warnings, err := dataset.ParseTables(tables(strings.Replace(typedCards, "Can awaken", "Awakable", 1), typedCarriers+"Hull,,Rust Sentry,,Pilto,1 2 3"))
	for _, want := range []string{`are read, and not "Awakable" or "Remarks"`, `line 5: no card has the affiliation "Pilto"; did you mean "Pilot"`} {
		if err != nil || !strings.Contains(fmt.Sprint(warnings), want) {
			t.Errorf("got %v and %v\nwant %s", warnings, err, want)
		}
	}
}
