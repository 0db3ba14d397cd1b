package handicap

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func realFiles(t *testing.T) (game, configs tree) {
	t.Helper()
	const data = "../../../shared/handicap/data/"
	if _, err := os.Stat(data); errors.Is(err, fs.ErrNotExist) {
		t.Skip("real data not found: this test needs ../shared/handicap beside the repository")
	}
	return load(t, os.DirFS(data+"game")), load(t, os.DirFS(data+"pconfig"))
}

func hashStart(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content))[:16] }

func TestRealRates(t *testing.T) {
	game, configs := realFiles(t)
	offering := func(twoToFive, fiveToTwo int) tree {
		return game.withWord(alliancesFile, 609, twoToFive).withWord(alliancesFile, 681, fiveToTwo)
	}
	const allied = "AllianceGameMode=1"
	for _, test := range []struct {
		game    tree
		options string
		total   int
		rates   string
	}{
		{game, "", 370, "2:47 5:83 6:70"},
		{game, "BeamsRequired=6 BaysRequired=4", 210, "5:64 6:36"},
		{game, "BeamsRequired=11 BaysRequired=11", 0, ""},
		{game, "RelativePower=2.3", 370, "2:44 5:85 6:71"},
		{game, "RelativePower=1000", 370, "2:0"},
		{game, "BeamsRequired=0", 1020, "1:73 2:75 4:98 5:96 6:67 10:98 11:93"},
		{game, "BeamsRequired=2 EnableESBandFCB=1", 570, "1:89 2:63 5:88 6:79 11:81"},
		{game.with(configFile, configs["shield25.src"]), "BeamsRequired=2 EnableESBandFCB=1", 846, "1:89 2:64 5:88 6:75 11:84"},
		{game, allied, 370, "2:47 5:83 6:70"},
		{offering(0x3F, 0x3F), allied, 370, "2:30 5:30 6:70"},
		{offering(0x3F, 0x3F), "", 370, "2:47 5:83 6:70"},
		{offering(0x20, 0x28), allied, 370, "2:40 5:83 6:70"},
		{offering(0, 0x3F), allied, 370, "2:47 5:83 6:70"},
		{offering(0x20, 0x929), allied + " ShipFactor=1 PlanetFactor=1 MinefieldFactor=1 CombatFactor=1 VisionFactor=1", 370, "2:37 5:83 6:70"},
	} {
		report := test.game.report(t, test.options)
		var rates []string
		for i, rate := range report.Rates {
			if rate != 100 {
				rates = append(rates, fmt.Sprint(i+1, ":", rate))
			}
		}
		if got := strings.Join(rates, " "); got != test.rates || report.TotalBattlemass != test.total {
			t.Errorf("%q gives %d and %q, want %d and %q", test.options, report.TotalBattlemass, got, test.total, test.rates)
		}
	}
}

func TestRealBattleships(t *testing.T) {
	game, _ := realFiles(t)
	report, ships := game.report(t, ""), 0
	for _, player := range report.Players {
		ships += player.Ships
	}
	if report.Turn != 131 || ships != 11 {
		t.Errorf("got turn %d and %d ships", report.Turn, ships)
	}
	for _, ship := range []struct{ id, owner, mass int }{{197, 2, 160}, {430, 5, 90}, {356, 6, 120}} {
		with, without := report.Players[ship.owner-1], game.withShip(ship.id, shipOwner, 0).report(t, "").Players[ship.owner-1]
		if with.Battleships != 1 || with.Battlemass != ship.mass || without.Battleships != 0 {
			t.Errorf("with ship %d its owner is %+v, and without it %+v", ship.id, with, without)
		}
	}
}

func TestRealConfigs(t *testing.T) {
	game, configs := realFiles(t)
	for hash, game := range map[string]tree{"e0ea3d5e757f39b8": game, "ec247da9847a415c": game.with(configFile, configs["crlf.src"])} {
		for _, phases := range [][]Phase{{NoPhase}, {FirstBuild, SecondBuild}} {
			after, _ := game.apply(t, "", phases...)
			if got := hashStart(after[configFile]); got != hash || !strings.Contains(string(after[configFile]), "= 100,47,100,100,83,70,100,100,100,100,100") {
				t.Errorf("phases %v give the hash %s, want %s", phases, got, hash)
			}
		}
		if after, _ := game.apply(t, "", FirstBuild, SecondBuild, AfterHost); !slices.Equal(after[configFile], game[configFile]) {
			t.Errorf("the three phases do not restore the source of %s", hash)
		}
	}
}

func TestRealMessages(t *testing.T) {
	game, _ := realFiles(t)
	const options = "ShowRanking=3 ShowTotalBattlemass=1"
	after, report := game.apply(t, options, NoPhase)
	if got := hashStart(after[messagesFile]); got != "cde9c27dc7435396" || len(report.Messages) != 11 || !slices.Equal(after.delivered(), report.Messages) {
		t.Errorf("mess.ext has the hash %s and the messages %v", got, after.delivered())
	}
	for i, message := range report.Messages {
		if message.To != i+1 || len(message.Text) != 440 {
			t.Errorf("message %d has %d bytes for player %d", i, len(message.Text), message.To)
		}
	}

	busy := game.with(messagesFile, game["mess.old"]).with(pointersFile, game["messpnt.old"])
	after, _ = busy.apply(t, options, FirstBuild, SecondBuild, AfterHost)
	if old := busy.delivered(); len(old) != 94 || !slices.Equal(after.delivered(), slices.Concat(old, report.Messages)) {
		t.Errorf("%d old messages become %d", len(old), len(after.delivered()))
	}
}
