package lineup

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

// A game is small enough to count at once. It has two rounds, and is the sample too.
type game struct {
	cars, challenge, garage platform.File
	parsed                  *lineup.Cars
	rounds                  []lineup.Round
	owned                   []lineup.Entry
}

func newGame(t *testing.T) game {
	small := lineup.Sample{Cars: 12, States: 2, Seed: 5}
	var cars, challenge bytes.Buffer
	if err := errors.Join(small.WriteCars(&cars), small.WriteChallenge(&challenge)); err != nil {
		t.Fatal(err)
	}
	twoRounds := bytes.Join(bytes.SplitAfter(challenge.Bytes(), []byte("\n"))[:1+2*lineup.Races], nil)
	g := game{
		cars:      platform.File{Name: "cars.csv", Content: cars.Bytes()},
		challenge: platform.File{Name: "challenge.csv", Content: twoRounds},
		garage:    platform.File{Name: "garage.csv", Content: []byte("car,state\n")},
	}
	var err error
	g.parsed, err = lineup.ReadCars("cars", bytes.NewReader(g.cars.Content))
	if err != nil {
		t.Fatal(err)
	}
	g.rounds, err = g.parsed.ReadChallenge("challenge", bytes.NewReader(twoRounds))
	if err != nil {
		t.Fatal(err)
	}
	for row := range 14 {
		entry := g.parsed.Entry(row)
		g.owned = append(g.owned, entry)
		g.garage.Content = append(g.garage.Content, entry.Car+","+entry.State+"\n"...)
	}
	return g
}

func (g game) WriteCars(w io.Writer) error {
	_, err := w.Write(g.cars.Content)
	return err
}

func (g game) WriteChallenge(w io.Writer) error {
	_, err := w.Write(g.challenge.Content)
	return err
}

// open opens the page, and gives it the cars and the challenge.
func (g game) open(t *testing.T) *pagetest.Tab {
	worker := func() jobs.Server { return newWorker(g) }
	tab := pagetest.Page{Start: Page(pages.Files), Workers: map[string]func() jobs.Server{Binary: worker}}.Open(t, "")
	tab.Upload("Choose Cars", g.cars)
	tab.Upload("Choose Challenge", g.challenge)
	tab.Settle()
	return tab
}

// check compares the page's download with the library's answer to the game's rounds.
func (g game) check(t *testing.T, tab *pagetest.Tab, allowed lineup.Filter) {
	t.Helper()
	solver, err := lineup.NewSolver(g.parsed, allowed)
	if err != nil {
		t.Fatal(err)
	}
	want, err := solver.Report(t.Context(), g.rounds)
	if err != nil {
		t.Fatal(err)
	}
	tab.Settle()
	tab.Tap("Download the results")
	var got lineup.Report
	if err := json.Unmarshal([]byte(tab.Downloads["lineup.json"]), &got); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the page gives %+v, want %+v", got, want)
	}
}

func TestEditsOutlastAGarageAFilterAndAReload(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Fill("RQ limit", "240")
	tab.Fill("Round", g.rounds[1].Name)
	tab.Fill("Race 3 car", g.owned[0].Car)
	g.rounds[0].MaxRQ = 240
	g.rounds[1].Races[2].Opponent.Car = g.owned[0].Car
	g.check(t, tab, lineup.Filter{})

	tab.Upload("Choose Garage", g.garage)
	g.check(t, tab, lineup.Filter{Garage: g.owned})
	tab.Fill("Most upgrades", "0")
	g.check(t, tab, lineup.Filter{Garage: g.owned, MaxUpgrades: new(0)})
	tab.Reload()
	g.check(t, tab, lineup.Filter{Garage: g.owned, MaxUpgrades: new(0)})
	tab.Shows("Round " + g.rounds[1].Name)
}

func TestAnEditHoldsOnlyForTheRoundThatItWasMadeTo(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Fill("RQ limit", "240")
	other := bytes.ReplaceAll(g.challenge.Content, []byte(",170,"), []byte(",180,"))
	tab.Upload("Choose Challenge", platform.File{Name: "other.csv", Content: other})
	g.rounds[0].MaxRQ = 180
	g.check(t, tab, lineup.Filter{})
	tab.Tap("Undo")
	g.rounds[0].MaxRQ = 240
	g.check(t, tab, lineup.Filter{})
}

func TestANewChallengeWinsOverEditsToTheSameRound(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Fill("RQ limit", "240")
	tab.Shows("Round 1 (edited)", "Edited rounds: 1")
	tab.Upload("Choose Challenge", g.challenge)
	g.check(t, tab, lineup.Filter{})
	tab.Shows("Replaced challenge.csv and your edits", "Edited rounds: none")
	if got := savedChallenge(tab); got != string(g.challenge.Content) {
		t.Errorf("the file is saved as %s", got)
	}
	tab.Tap("Undo")
	g.rounds[0].MaxRQ = 240
	g.check(t, tab, lineup.Filter{})
	tab.Fill("RQ limit", "170")
	tab.Lacks("(edited)")
}

func TestARoundIsAFaultUntilItHasFiveRows(t *testing.T) {
	g := newGame(t)
	rows := strings.SplitAfter(string(g.challenge.Content), "\n")
	six, four := strings.Join(slices.Insert(slices.Clone(rows), 6, rows[2]), ""), strings.Join(slices.Delete(rows, 5, 6), "")
	for _, text := range []string{six, four} {
		tab := g.open(t)
		tab.Upload("Choose Challenge", platform.File{Name: "odd.csv", Content: []byte(text)})
		tab.Settle()
		tab.Fill("RQ limit", "240")
		tab.Settle()
		tab.Shows("Round 1 is left out")
		tab.Lacks("Most points")
		if got := savedChallenge(tab); text == six && got != strings.ReplaceAll(six, ",170,", ",240,") {
			t.Errorf("six rows are saved as %s", got)
		}
	}
}

func TestUndoOfResetKeepsLaterEdits(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Fill("RQ limit", "240")
	tab.Fill("Race 1 car", g.owned[0].Car)
	tab.Tap("Reset this round")
	g.check(t, tab, lineup.Filter{})
	tab.Fill("RQ limit", "250")
	tab.Tap("Undo")
	g.rounds[0].MaxRQ = 250
	g.rounds[0].Races[0].Opponent.Car = g.owned[0].Car
	g.check(t, tab, lineup.Filter{})
}

func TestABadFieldHoldsUpOnlyItsRound(t *testing.T) {
	for field, message := range map[string]string{"RQ limit": "must be a whole number", "Race 4 car": `"nonsense"`} {
		g := newGame(t)
		tab := g.open(t)
		tab.Fill(field, "nonsense")
		tab.Fill("Highest rarity", "9")
		tab.Settle()
		if errors := tab.Hooks("error", ""); len(errors) != 1 || !strings.Contains(errors[0], message) {
			t.Errorf("a bad %s gives the errors %q", field, errors)
		}
		tab.Lacks("Most points")
		tab.Fill("Round", g.rounds[1].Name)
		tab.Shows("Most points", "Round 1 is left out", message)
		tab.Tap("Download the results")
		var got lineup.Report
		if err := json.Unmarshal([]byte(tab.Downloads["lineup.json"]), &got); err != nil || len(got.Rounds) != 1 || len(got.LeftOut) != 1 {
			t.Errorf("a bad %s gives the results %+v, %v", field, got, err)
		}
	}
}

// withTypo returns the challenge with a bad limit in round 1.
func (g game) withTypo() platform.File {
	return platform.File{Name: "typo.csv", Content: bytes.Replace(g.challenge.Content, []byte(",170,"), []byte(",17O,"), 1)}
}

func savedChallenge(tab *pagetest.Tab) string {
	tab.Tap("Save the challenge")
	return strings.TrimPrefix(tab.Downloads["challenge.csv"], "\ufeff")
}

func TestATypoInTheFileIsNamedKeptAndMended(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Upload("Choose Challenge", g.withTypo())
	tab.Fill("Highest rarity", "9")
	tab.Settle()
	tab.Fill("Round", "2")
	tab.Shows("Most points", `Round 1 is left out: typo.csv, line 2: max_rq is "17O"`)
	if got := savedChallenge(tab); got != string(g.withTypo().Content) {
		t.Errorf("the file is saved as %s", got)
	}

	tab.Fill("Round", "1")
	for _, limit := range []string{"soon", "240"} {
		tab.Fill("RQ limit", limit)
		if got, want := savedChallenge(tab), strings.ReplaceAll(string(g.challenge.Content), ",170,", ","+limit+","); got != want {
			t.Errorf("the edit is saved as %s, want %s", got, want)
		}
	}
	g.rounds[0].MaxRQ = 240
	g.check(t, tab, lineup.Filter{})
	tab.Lacks("left out")
}

func TestTheSampleTracksChangeTheScores(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Tap("Columns and sample files", "Sample tracks.csv")
	tab.Shows("track, factor, higher_wins", "stand-in")
	tracks := tab.Downloads["sample-tracks.csv"]
	tab.Upload("Choose Tracks", platform.File{Name: "tracks.csv", Content: []byte(tracks)})
	tab.Lacks("stand-in")
	var err error
	g.parsed, err = g.parsed.ReadTracks("tracks", strings.NewReader(tracks))
	if err != nil {
		t.Fatal(err)
	}
	g.check(t, tab, lineup.Filter{})
}

func TestTheChartLabelsAFewRounds(t *testing.T) {
	for _, test := range []struct {
		rounds       int
		prefix, want string
	}{{3, "R", "R1 R2 R3"}, {9, "", "2 4 6 8"}, {30, "", "5 10 15 20 25 30"}, {100, "Stage ", "15 30 45 60 75 90"}} {
		rounds := make([]round, test.rounds)
		for i := range rounds {
			rounds[i].Name = test.prefix + strconv.Itoa(i+1)
		}
		if got := strings.Join(strings.Fields(strings.Join(roundLabels(rounds), " ")), " "); got != test.want {
			t.Errorf("%d rounds get the labels %q, want %q", test.rounds, got, test.want)
		}
	}
}

func TestAnEditLeavesOtherRoundsSolved(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Fill("RQ limit", "240")
	tab.Lacks("Most points")
	tab.Fill("Round", g.rounds[1].Name)
	tab.Shows("Most points")
}

func TestABadGarageIsReportedOnceAndLeavesTheEditor(t *testing.T) {
	g := newGame(t)
	tab := g.open(t)
	tab.Upload("Choose Garage", platform.File{Name: "garage.csv", Content: []byte("car,state\nnone,such\n")})
	tab.Settle()
	if errors := tab.Hooks("error", ""); len(errors) != 1 || !strings.HasPrefix(errors[0], "garage.csv, line 2") {
		t.Errorf("the errors are %q", errors)
	}
	tab.Shows("RQ limit")
	tab.Tap("Remove Garage")
	tab.Lacks("line 2")
	g.check(t, tab, lineup.Filter{})
}

// A release must read what the one before it stored. Never change this text.
func TestAStoredFormOfVersion1Opens(t *testing.T) {
	const stored = `{"version":1,"draft":{"filter":{"maxRarity":-1,"maxUpgrades":0},"shown":"R","edits":[{"original":{"Name":"R","MaxRQ":50,"Races":[` +
		`{"Track":"T","Opponent":{"Car":"C","State":"S"}},{"Track":"T","Opponent":{"Car":"C","State":"S"}},{"Track":"T","Opponent":{"Car":"C","State":"S"}},` +
		`{"Track":"T","Opponent":{"Car":"C","State":"S"}},{"Track":"T","Opponent":{"Car":"C","State":"S"}}]},"field":{"kind":"car","race":1},"text":"typed"}]}}`
	tab := newGame(t).open(t)
	tab.Upload("Choose Cars", platform.File{Name: "cars.csv", Content: []byte("car,state,rq,rarity,upgrades,T\nC,S,10,1,0,60.0\n")})
	tab.Upload("Choose Challenge", platform.File{Name: "challenge.csv", Content: []byte("round,max_rq,track,opponent,state\n" + strings.Repeat("R,50,T,C,S\n", 5))})
	tab.Tab.Items["supportdeck.draft.lineup.form"] = stored
	tab.Reload()
	tab.Settle()
	tab.Shows(`"typed"`)
}

func TestRandomUse(t *testing.T) {
	g := newGame(t)
	monkey := pagetest.Monkey{
		Random: rand.New(rand.NewPCG(1, 1)),
		Texts:  []string{"120", "0", g.owned[0].Car, g.owned[0].State},
		Files:  []platform.File{g.cars, g.challenge, g.garage, g.withTypo()},
	}
	for range 6 {
		tab := g.open(t)
		for range 40 {
			monkey.Act(tab)
			tab.Lacks("worker")
		}
		// However the page came to its answers, a fresh start must give the same.
		tab.Settle()
		cancelled := strings.Contains(tab.Text(), "cancelled")
		before := tab.Hooks("hand", "")
		tab.Reload()
		tab.Settle()
		if after := tab.Hooks("hand", ""); !cancelled && !reflect.DeepEqual(before, after) {
			t.Fatalf("the hands were %q, and after a reload are %q", before, after)
		}
	}
}
