package lineup_test

import (
	"strings"
	"testing"

	"supportdeck/tools/lineup"
)

const tracksHeader = "track,factor,higher_wins\n"

// racePoints returns what the best of the player's figures scores in a race against the rival's.
func racePoints(t *testing.T, tracks []string, rival string, own ...string) int {
	t.Helper()
	text := "car,state,rq,rarity,upgrades,Oval\nRival,stock,99,1,0," + rival
	for i, figure := range own {
		text += "\nMine," + string(rune('a'+i)) + ",10,1,0," + figure
	}
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(text))
	check(t, err)
	for _, row := range tracks {
		cars, err = cars.ReadTracks("tracks.csv", strings.NewReader(tracksHeader+row))
		check(t, err)
	}
	solver, err := lineup.NewSolver(cars, lineup.Filter{})
	check(t, err)
	race := lineup.Race{Track: "Oval", Opponent: cars.Entry(0)}
	hands, err := solver.Hands(t.Context(), lineup.Round{MaxRQ: 50, Races: [5]lineup.Race{race, race, race, race, race}})
	check(t, err)
	return hands.Best.Points / lineup.Races
}

func TestScores(t *testing.T) {
	lower, higher := "oval,1000,\nUnused,640,no", "Oval,1000,Yes"
	for name, test := range map[string]struct{ got, want int }{
		"the default has a top":     {racePoints(t, nil, "80", "20"), 250},
		"a factor has none":         {racePoints(t, []string{lower}, "80", "20"), 750},
		"a close win":               {racePoints(t, []string{lower}, "80", "79"), 50},
		"the higher figure wins":    {racePoints(t, []string{higher}, "120", "90", "160"), 250},
		"the lower figure loses":    {racePoints(t, []string{higher}, "120", "84"), -300},
		"a later file decides":      {racePoints(t, []string{higher, lower}, "120", "84"), 300},
		"no finish beats a crawl":   {racePoints(t, []string{lower}, "20", "80", "DNF"), -250},
		"a finish beats no finish":  {racePoints(t, []string{higher}, "DNF", "1"), 250},
		"minutes are sixty seconds": {racePoints(t, []string{lower}, "02:05:00", "1:15.0"), 400},
		"hours are sixty minutes":   {racePoints(t, []string{lower}, "1:00:00.0", "900"), 750},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %d points, want %d", name, test.got, test.want)
		}
	}
}

func TestAFactorMayGroupItsThousands(t *testing.T) {
	for _, factor := range []string{`"1,200"`, "1.200", "1\u00a0200", "1 200", "1'200", "1200.0"} {
		if got := racePoints(t, []string{"Oval," + factor + ",no"}, "80", "20"); got != 900 {
			t.Errorf("%s gives %d points, want 900", factor, got)
		}
	}
}

func TestBadTracksNameFileLineAndCause(t *testing.T) {
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(carsCSV))
	check(t, err)
	for rows, want := range map[string]string{
		"Drag,640,\nSlalon,1000,": `tracks.csv: no row has the track "Slalom"`,
		"Drag,640,\ndrag,1000,":   `tracks.csv, line 3: "drag" is already listed`,
		"Drag,,":                  `tracks.csv, line 2: factor is ""`,
		"Drag,1,":                 "tracks.csv, line 2: factor is 1,",
		"Drag,1.25,":              `tracks.csv, line 2: factor is "1.25"`,
		"Drag,5001,":              `tracks.csv, line 2: factor is "5001"`,
		"Drag,640,speed":          `tracks.csv, line 2: higher_wins is "speed"`,
	} {
		if _, err := cars.ReadTracks("tracks.csv", strings.NewReader(tracksHeader+rows)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
