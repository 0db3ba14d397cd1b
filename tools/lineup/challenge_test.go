package lineup_test

import (
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/lineup"
)

func listRounds(t *testing.T, carsText, challengeText string) ([]lineup.ListedRound, error) {
	t.Helper()
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(carsText))
	check(t, err)
	return cars.ListRounds("challenge.csv", strings.NewReader(challengeText))
}

func written(t *testing.T, rounds []lineup.ListedRound) string {
	t.Helper()
	var text strings.Builder
	check(t, lineup.WriteChallenge(&text, rounds))
	return text.String()
}

func TestAFaultStaysWithItsRoundAndIsWrittenBack(t *testing.T) {
	const row = "2,170,Drag,Comet GT,stock\n"
	last := strings.Repeat("3,90,Drag,Héron,stock\n", 5)
	for rows, want := range map[string]string{
		"2,170,Drag,Comet TG,stock\n": `line 11: no car is called "Comet TG"`,
		"2,170,Darg,Comet GT,stock\n": `line 11: no track is called "Darg"`,
		"2,17O,Drag,Comet GT,stock\n": `line 11: max_rq is "17O"`,
		"2,171,Drag,Comet GT,stock\n": "line 11: max_rq is 171, but 170 on line 7",
		"2,170,Drag,Comet GT,\n":      "line 11: state is empty",
		"":                            `line 7: round "2" has 4 races`,
		row + row:                     `line 12: round "2" has more than 5 races`,
	} {
		text := challengeCSV + strings.Repeat(row, 4) + rows + last
		rounds, err := listRounds(t, carsCSV, text)
		check(t, err)
		if len(rounds) != 3 || rounds[0].Fault+rounds[2].Fault != "" || !strings.Contains(rounds[1].Fault, want) {
			t.Errorf("got %+v\nwant only %s", rounds, want)
		}
		if got := written(t, rounds); got != text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
}

func TestARowOfNoRoundIsAnError(t *testing.T) {
	for _, row := range []string{",170,Drag,Héron,stock", `2,170,Dr"ag,Héron,stock`} {
		if _, err := listRounds(t, carsCSV, challengeCSV+row); err == nil || !strings.HasPrefix(err.Error(), "challenge.csv, line 7: ") {
			t.Errorf("%s gives %v", row, err)
		}
	}
}

func TestWrittenNamesStayTextAndReadBack(t *testing.T) {
	race := lineup.Race{Track: "@home", Opponent: lineup.Entry{Car: "=1+1, GT", State: "+2"}}
	round := lineup.Round{Name: "'-1", MaxRQ: 80, Races: [5]lineup.Race(slices.Repeat([]lineup.Race{race}, 5))}
	text := written(t, []lineup.ListedRound{{Round: round}})
	if want := `''-1,80,'@home,"'=1+1, GT",'+2`; !strings.Contains(text, want) {
		t.Errorf("%s is not in %s", want, text)
	}
	rounds, err := listRounds(t, "car,state,rq,rarity,upgrades,@home\n\"=1+1, GT\",+2,10,1,0,9", text)
	if err != nil || rounds[0].Round != round || rounds[0].Fault != "" {
		t.Errorf("got %+v, %v", rounds, err)
	}
}
