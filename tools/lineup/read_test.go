package lineup_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"supportdeck/tools/lineup"
)

const carsCSV = `car,state,rq,rarity,upgrades,Drag,Slalom
Comet GT,stock,42,3,0,12.410,9.800
Comet GT,tuned,42,3,6,11.900,9.500
Héron,stock,20,1,0,15.000,
`

var challengeCSV = "round,max_rq,track,opponent,state\n" +
	strings.Repeat("1,170,Drag,Comet GT,stock\n", 3) + strings.Repeat("1,170,Slalom,Héron,stock\n", 2)

func solveFirst(carsText, challengeText string) (*lineup.Hand, error) {
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(carsText))
	if err != nil {
		return nil, err
	}
	rounds, err := cars.ReadChallenge("challenge.csv", strings.NewReader(challengeText))
	if err != nil {
		return nil, err
	}
	solver, err := lineup.NewSolver(cars, lineup.Filter{})
	if err != nil {
		return nil, err
	}
	hands, err := solver.Hands(context.Background(), rounds[0])
	return hands.Best, err
}

func Example() {
	best, err := solveFirst(carsCSV, challengeCSV)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Points, "points for RQ", best.RQ)
	// Output: 378 points for RQ 166
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	for name, pairs := range map[string][]string{
		"semicolons and decimal commas": {",", ";", ".", ","},
		"tabs":                          {",", "\t"},
		"CRLF":                          {"\n", "\r\n"},
		"CR":                            {"\n", "\r"},
		"spaces":                        {",", " , "},
		"empty rows and columns":        {"\n", ",\n,,,\n\n"},
		"title rows":                    {"car,", "My cars\n\nCar,", "round,max_rq", "sep=,\nRound,Max RQ"},
		"the game's clock":              {"12.410", "00:12:41", "11.900", "0:11:900", "9.800", "00:09:80"},
		"exponents":                     {"12.410", "1.241E+01", "11.900", "1.19E+01", ",42,", ",4.2E+01,"},
		"a stopwatch":                   {"12.410", "0:12.41", "11.900", `"00:11,9"`, "9.800", "0:00:09.800000"},
		"other spellings":               {"1,170,Drag,Comet GT", `1,170.0,DRAG,"comet  gt"`, "Slalom,Hé", "Slalom,He\u0301", "9.800", "9.8", "15.000,", "15,DNF"},
	} {
		respell := strings.NewReplacer(pairs...).Replace
		if best, err := solveFirst(respell(carsCSV), respell(challengeCSV)); err != nil || best.Points != 378 || best.RQ != 166 {
			t.Errorf("%s: got %+v, %v", name, best, err)
		}
	}
}

func TestBadInputNamesFileLineAndCause(t *testing.T) {
	for _, test := range [][3]string{
		{"rarity,", "", "cars.csv, line 1: no header row has the columns car, state, rq, rarity, upgrades"},
		{"Slalom\n", "drag\n", `cars.csv, line 1: two columns are called "drag"`},
		{"tuned", "STOCK", `cars.csv, line 3: "Comet GT" is already listed in the state "STOCK"`},
		{",20,", ",201,", `cars.csv, line 4: rq is "201", but must be a whole number from 0 to the limit of 200`},
		{"12.410", "12.4105", `cars.csv, line 2: Drag is "12.4105"`},
		{"12.410", "-1", `cars.csv, line 2: Drag is "-1"`},
		{"12.410", `"12,410"`, `cars.csv, line 2: Drag is "12,410"`},
		{"12.410", "12,410", "cars.csv, line 2: the row has 8 cells, but the header has 7"},
		{"15.000,\n", "15", "cars.csv, line 4: the row has 6 cells"},
		{"12.410", "12:41", `cars.csv, line 2: Drag is "12:41", but a clock time must be like`},
		{"12.410", "00:12:4", `cars.csv, line 2: Drag is "00:12:4"`},
		{"12.410", "0:72.41", `cars.csv, line 2: Drag is "0:72.41"`},
		{"12.410", "00:00:00", `cars.csv, line 2: the time on "Drag" is 0`},
		{"12.410", "0", `cars.csv, line 2: the time on "Drag" is 0`},
		{"170,Slalom", "170,Oval", `challenge.csv, line 5: no track is called "Oval"`},
		{"Slalom,Héron,stock", "Slalom,Héron,tuned", `challenge.csv, line 5: "Héron" has no state "tuned"`},
		{"1,170,Slalom", "1,171,Slalom", "challenge.csv, line 5: max_rq is 171, but 170 on line 2"},
		{"1,170,Slalom", "2,170,Slalom", `challenge.csv, line 2: round "1" has 3 races, and needs 5`},
	} {
		_, err := solveFirst(strings.Replace(carsCSV, test[0], test[1], 1), strings.ReplaceAll(challengeCSV, test[0], test[1]))
		if err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("got %v\nwant %s", err, test[2])
		}
	}
}

func TestAColumnOfRemarksIsNoTrack(t *testing.T) {
	const tracks = "track,factor,higher_wins,notes\nDrag,500,no\nSlalom,500,no,wet"
	for _, remarks := range [][4]string{
		{",Notes", ",my first", ",", ",sold"},
		{",Notes", ",", ",", ","},
		{",Notes", ",my first", "", ""},
		{",Notes", ",2019", ",4WD", ",2020-01-31"},
		{",Notes,Notes", ",a,b", ",,", ",,\n,,,,,,,only a remark"},
	} {
		var text string
		for i, line := range strings.Split(strings.TrimSpace(carsCSV), "\n") {
			text += line + remarks[i] + "\n"
		}
		cars, err := lineup.ReadCars("cars.csv", strings.NewReader(text))
		if err == nil {
			cars, err = cars.ReadTracks("tracks.csv", strings.NewReader(tracks))
		}
		if err != nil || fmt.Sprint(cars.Tracks(), cars.Len()) != "[Drag Slalom] 3" {
			t.Errorf("%q gives %v, %v", remarks, cars, err)
		}
		if best, err := solveFirst(text, challengeCSV); err != nil || best.Points != 378 {
			t.Errorf("%q gives %+v, %v", remarks, best, err)
		}
	}
}

func TestARaceOnAColumnOfRemarksSaysWhy(t *testing.T) {
	for want, cars := range map[string]string{
		`"Slalom" is no track, for its column is not one of figures: cars.csv, line 2: Slalom is "9.800 s"`: strings.NewReplacer("9.800", "9.800 s", "9.500", "9.500 s").Replace(carsCSV),
		`"Slalom" is no track, for its column is empty`:                                                     strings.NewReplacer("9.800", "", "9.500", "").Replace(carsCSV),
	} {
		if _, err := solveFirst(cars, challengeCSV); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
