package handicap

import (
	"os"
	"slices"
	"strings"
	"testing"
)

const everything = "EnableESBandFCB=1 AllianceGameMode=1 ShowRanking=3"

func TestBadInputChangesNothing(t *testing.T) {
	game := invented()
	config := func(text string) tree { return game.withText(configFile, text) }
	pointing := func(records string) tree { return game.withText(messagesFile, "abc").withText(pointersFile, records) }
	for want, game := range map[string]tree{
		"ship.hst: the file is missing":                game.with(shipsFile, nil),
		"hullspec.dat: the file is missing":            game.with(hullsFile, nil),
		"engspec.dat: the file is missing":             game.with(enginesFile, nil),
		"auxdata.hst: the file is missing":             game.with(alliancesFile, nil),
		"pconfig.src: the file is missing":             game.with(configFile, nil),
		"ship.hst: the file is too short":              game.cut(shipsFile, 53501),
		"hullspec.dat: the file is too short":          game.cut(hullsFile, 6299),
		"engspec.dat: the file is too short":           game.cut(enginesFile, 593),
		"race.nm: the file is too short":               game.cut(namesFile, 681),
		"nextturn.hst: the file is too short":          game.cut(turnFile, 19),
		"gen.hst: the file is too short":               game.with(activeFile, make([]byte, 67)),
		"ship.hst: the file has 1000 records":          game.with(shipsFile, make([]byte, 2+1000*107)),
		"ship.hst, record 7: the owner is 13":          game.withShip(7, shipOwner, 13),
		"ship.hst, record 1: the hull is 0":            game.withShip(1, shipHull, 0),
		"ship.hst, record 2: the hull is 106":          game.withShip(2, shipHull, 106),
		"ship.hst, record 3: the engine is 10":         game.withShip(3, shipEngine, 10),
		"auxdata.hst: the file is empty":               game.cut(alliancesFile, 0),
		"auxdata.hst: the file is of PHost version 2":  game.withWord(alliancesFile, 0, 2),
		"auxdata.hst: the file is too short":           game.withWord(alliancesFile, 0, 3),
		"auxdata.hst: block 1, at byte 38, is cut":     game.cut(alliancesFile, 379),
		"auxdata.hst: block 2, at byte 380, is cut":    game.withText(alliancesFile, string(game[alliancesFile])+"\x01"),
		"auxdata.hst: there is no alliance matrix":     game.withWord(alliancesFile, 40, 336).cut(alliancesFile, 378),
		"pconfig.src: PALPlayerRate is absent; add":    config("; PALPlayerRate = 1\n# PALPlayerRate = 1\n% other\nPALPlayerRate = 1"),
		"if it is UTF-16":                              config("\xff\xfeP\x00"),
		"pconfig.src, line 3: PALPlayerRate is repeat": config("PALPlayerRate = 1\n%phost\npalplayerrate = 1"),
		`line 1: PALPlayerRate has "x"`:                config("PALPlayerRate = 1,x"),
		"line 1: PALPlayerRate has 0 values":           config("PALPlayerRate = # none"),
		"line 1: PALPlayerRate has 12 values":          config("PALPlayerRate =" + strings.Repeat(" 1", 12)),
		`pconfig.src, line 2: PlayerRace has "0"`:      config("PALPlayerRate = 1\nPlayerRace = 0"),
		`shiplist.txt, line 2: AllowFedCombatBonus is`: game.withText(shipListFile, "% PHOST\nAllowFedCombatBonus = maybe"),
		"messpnt.ext: the file is too short, with 1":   pointing("\x00"),
		"counts 2 messages, but record 2 is cut":       pointing("\x02\x00\x01\x00\x01\x00\x00\x00\x03\x00"),
		"messpnt.ext, record 1: the message lies":      pointing("\x01\x00\x01\x00\x02\x00\x00\x00\x03\x00"),
		"record 1: the message lies outside mess.ext":  pointing("\x01\x00\x01\x00\x00\x00\x00\x00\x01\x00"),
		"messpnt.ext: there is no room for 11 more":    pointing("\xf5\xff" + strings.Repeat("\x01\x00\x01\x00\x00\x00\x03\x00", 0xfff5)),
		"pqboost.tmp: PALPlayerRate is absent":         game.withText(savedLineFile, "nonsense"),
		"pqboost.log: this is not a plain file":        game.withText(logFile+"/", ""),
		backupDirectory:                                game.withText(backupDirectory, "a file"),
	} {
		dir := game.save(t)
		_, err := OpenFolder(dir, "").Apply(optionsOf(t, everything), AfterHost)
		wantError(t, err, want)
		if changed := differences(game, load(t, os.DirFS(dir))); len(changed) > 0 {
			t.Errorf("%s: changed %v", want, changed)
		}
	}
}

func TestFormsOfOneGame(t *testing.T) {
	game := invented()
	want := game.report(t, everything)
	matrix := game[alliancesFile][42:]
	slots999 := slices.Concat(game[shipsFile], make([]byte, 498*107), game[shipsFile][2:109], []byte("a partial tail"))
	for name, game := range map[string]tree{
		"capitals":         game.renamed(strings.ToUpper),
		"PHost 3":          game.with(alliancesFile, slices.Concat([]byte{3}, make([]byte, 538), matrix)),
		"more blocks":      game.with(alliancesFile, slices.Concat(game[alliancesFile][:38], []byte("\x01\x00\x03\x00abc"), game[alliancesFile][38:], []byte("\x09\x00\x00\x00"))),
		"999 slots":        game.with(shipsFile, slots999).withShip(1, shipOwner, 0),
		"tails":            game.withText(enginesFile, string(game[enginesFile])+"tail").withText(hullsFile, string(game[hullsFile])+"tail"),
		"all active":       game.withText(activeFile, strings.Repeat("\x00", 46)+strings.Repeat("\x00\x01", 11)),
		"an unused engine": game.withShip(1, shipEngine, 0),
		"the ship list": game.withText(configFile, "PALPlayerRate=100\n%HULLFUNC\nPlayerRace=2\n% phost\nallowengineshieldbonus=TRUE\nAllowEngineShieldBonus=x\nwho knows").
			withText(shipListFile, "PlayerRace=2\n% PHOST\nAllowEngineShieldBonus=No\nEngineShieldBonusRate=30 30, 30\nPALPlayerRate=5"),
	} {
		got := game.report(t, everything)
		got.PlannedFiles = want.PlannedFiles
		if got.String() != want.String() {
			t.Errorf("%s gives\n%v, want\n%v", name, got, want)
		}
	}
}

func TestBonuses(t *testing.T) {
	// Hull 1 weighs 40, and engine 2 costs 9.
	game := invented().with(shipsFile, make([]byte, 53502))
	for owner := 1; owner <= 3; owner++ {
		game = game.withShip(owner, shipOwner, owner).withShip(owner, shipHull, 1).withShip(owner, shipEngine, 2).withShip(owner, shipTubes, 3)
	}
	for config, want := range map[string][3]int{
		"":                          {90, 40, 40},
		"AllowFedCombatBonus=False": {40, 40, 40},
		"AllowFedCombatBonus=f":     {40, 40, 40},
		"PlayerRace=12,1":           {40, 90, 90},
		"EngineShieldBonusRate=50":  {90, 40, 40},
		"EngineShieldBonusRate=0,55\nAllowEngineShieldBonus=yes": {90, 44, 44},
	} {
		players := game.withText(configFile, "PALPlayerRate=1\n"+config).report(t, "EnableESBandFCB=1").Players
		if got := [3]int{players[0].Battlemass, players[1].Battlemass, players[2].Battlemass}; got != want {
			t.Errorf("%q gives the masses %v, want %v", config, got, want)
		}
	}
}

func TestOnlyThreeFilesAreNeeded(t *testing.T) {
	game := invented()
	report := tree{shipsFile: game[shipsFile], hullsFile: game[hullsFile], configFile: []byte("PALPlayerRate = 7 8\nPlayerRace = unused")}.report(t, "")
	if last := report.Players[10]; report.Turn != 0 || last.Name != "Player 11" || last.OldRate != 8 || report.Rates != game.report(t, "").Rates {
		t.Errorf("got %v", report)
	}
	if turn := game.cut(turnFile, 0).report(t, "").Turn; turn != 0 {
		t.Errorf("an empty nextturn.hst gives turn %d", turn)
	}
}

func TestRootIsAFallback(t *testing.T) {
	game := invented()
	root := game.renamed(strings.ToUpper).withText("ENGSPEC.DAT", "not read").save(t)
	lean := game.with(hullsFile, nil).with(namesFile, nil)
	got, err := OpenFolder(lean.save(t), root).Report(optionsOf(t, everything), NoPhase)
	if err != nil || got.String() != game.report(t, everything).String() {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = OpenFolder(lean.with(shipsFile, nil).save(t), root).Report(DefaultOptions(), NoPhase)
	wantError(t, err, "ship.hst: the file is missing")
}

func TestOwner12IsSkipped(t *testing.T) {
	report := invented().withShip(3, shipOwner, 12).withShip(3, shipHull, 0).report(t, "")
	if report.Players[0].Ships != 20 || len(report.Warnings) != 1 || !strings.HasPrefix(report.Warnings[0], "ship.hst, record 3:") {
		t.Errorf("got %+v and %q", report.Players[0], report.Warnings)
	}
}
