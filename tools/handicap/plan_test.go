package handicap

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestPhases(t *testing.T) {
	game := invented()
	midTurn, _ := game.apply(t, "", FirstBuild)
	// Combat has changed the rates since.
	midTurn = midTurn.withShip(3, shipOwner, 9).withShip(6, shipOwner, 9)
	for _, test := range []struct {
		game                      tree
		phase                     Phase
		options, changed, warning string
	}{
		{game, NoPhase, "", "pconfig.old pconfig.src mess.ext messpnt.ext", "players can see"},
		{game, FirstBuild, "", "pconfig.old pqboost.tmp pconfig.src", ""},
		{game, SecondBuild, "", "pconfig.old pqboost.tmp pconfig.src", "acts as phase 1"},
		{game, AfterHost, "", "mess.ext messpnt.ext", "restores nothing"},
		{midTurn, NoPhase, "", "pconfig.src mess.ext messpnt.ext", "pqboost.tmp is left"},
		{midTurn, FirstBuild, "", "pconfig.src", "pqboost.tmp is left"},
		{midTurn, SecondBuild, "", "pconfig.src", ""},
		{midTurn, AfterHost, "", "pconfig.src mess.ext messpnt.ext pqboost.tmp", ""},
		{midTurn, AfterHost, "EnableSecurity=0", "mess.ext messpnt.ext pqboost.tmp", ""},
	} {
		_, report := test.game.apply(t, "ShowRanking=1 "+test.options, test.phase)
		warnings := strings.Join(report.Warnings, "\n")
		if strings.Join(report.ChangedFiles, " ") != test.changed+" pqboost.log" || !strings.Contains(warnings, test.warning) || test.warning == "" && warnings != "" {
			t.Errorf("phase %d, which should change %s, changes %v and warns %q", test.phase, test.changed, report.ChangedFiles, warnings)
		}
	}
}

func TestPhasesInAnyOrderKeepTheirWord(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	before := invented()
	dir := before.save(t)
	var hostsOwn []byte
	for run := 1; run <= 40; run++ {
		phase, options := Phase(random.IntN(4)), optionsOf(t, fmt.Sprintf("RelativePower=%d ShowRanking=%d", 1+random.IntN(2), random.IntN(2)))
		preview, err := OpenFolder(dir, "").Report(options, phase)
		must(t, err)
		report, err := OpenFolder(dir, "").Apply(options, phase)
		must(t, err)
		after := load(t, os.DirFS(dir))
		backup := fmt.Sprint("pqboost.bak/", run)
		changed := slices.DeleteFunc(differences(before, after), func(name string) bool { return strings.HasPrefix(name, backup+"/") })
		if *report.Backup != backup || !slices.Equal(changed, slices.Sorted(slices.Values(report.ChangedFiles))) || !slices.Equal(preview.PlannedFiles, report.ChangedFiles) {
			t.Fatalf("run %d changed %v, planned %v and reports\n%v", run, changed, preview.PlannedFiles, report)
		}
		for _, name := range changed {
			if !slices.Equal(after[backup+"/"+name], before[name]) {
				t.Fatalf("run %d has no backup of %s", run, name)
			}
		}
		if !strings.HasPrefix(string(after[logFile]), string(before[logFile])+report.String()) {
			t.Fatalf("run %d does not append to the log", run)
		}
		if before[savedLineFile] == nil {
			hostsOwn = before[configFile]
		}
		if kept := map[bool]string{true: configFile, false: oldConfigFile}[phase == AfterHost]; !slices.Equal(after[kept], hostsOwn) {
			t.Fatalf("run %d, of phase %d, leaves %s as %q", run, phase, kept, after[kept])
		}
		before = after
	}
}

func TestOnlyTheValueChanges(t *testing.T) {
	for _, form := range []string{
		"PALPlayerRate=%s",
		"\ufeff\tpalplayerrate\t=\t%s  # caf\xe9 = 1\r\n\r\n",
		"%% PHOST\r;PALPlayerRate = 3\rPALPlayerRate = %s\r%% other\rPALPlayerRate = 4\r",
		"OtherPALPlayerRate = 3\n\n\nPALPlayerRate = %s\x1a",
	} {
		game := invented().withText(configFile, fmt.Sprintf(form, "90, 80 70"))
		rated, report := game.apply(t, "", FirstBuild, SecondBuild)
		if got := string(rated[configFile]); got != fmt.Sprintf(form, joinRates(report.Rates)) {
			t.Errorf("%q becomes %q", form, got)
		}
		if restored, _ := rated.apply(t, "", AfterHost); !slices.Equal(restored[configFile], game[configFile]) {
			t.Errorf("%q comes back as %q", form, restored[configFile])
		}
	}
}

// A host may update the tool in the middle of a turn, so this form must always be read.
func TestSavedLineFormat(t *testing.T) {
	const line = "  PALPlayerRate = 90 # mine\r\n"
	rated, _ := invented().withText(configFile, "% PHOST\r\n"+line+"A = 1").apply(t, "", FirstBuild)
	restored, _ := rated.withText(configFile, "Edited = Yes\nPALPlayerRate=1\n").apply(t, "", AfterHost)
	if string(rated[savedLineFile]) != line || string(restored[configFile]) != "Edited = Yes\n  PALPlayerRate = 90 # mine\n" {
		t.Errorf("saved %q, and restored %q", rated[savedLineFile], restored[configFile])
	}
}

func TestExistingNamesKeepTheirCase(t *testing.T) {
	game := invented().withText(messagesFile, "").withText("pqboost.bak/9/x", "").withText("pqboost.bak/10/", "").renamed(strings.ToUpper)
	_, report := game.apply(t, "ShowRanking=1", NoPhase)
	if got := strings.Join(report.ChangedFiles, " "); got != "pconfig.old PCONFIG.SRC MESS.EXT messpnt.ext pqboost.log" || *report.Backup != "PQBOOST.BAK/11" {
		t.Errorf("changed %s, with the backup %s", got, *report.Backup)
	}
}

func TestPermissionsCarryOver(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	dir := invented().save(t)
	must(t, os.Chmod(filepath.Join(dir, configFile), 0o460))
	_, err := OpenFolder(dir, "").Apply(DefaultOptions(), FirstBuild)
	must(t, err)
	for _, name := range []string{configFile, oldConfigFile, "pqboost.bak/1/" + configFile} {
		info, err := os.Stat(filepath.Join(dir, name))
		must(t, err)
		if info.Mode() != 0o460 {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
	}
}

func TestSavedOptionsReplaceOnlyOtherOnes(t *testing.T) {
	options := optionsOf(t, "RelativePower=3")
	const same = "% PQBOOST\nrelativepower = 3.0 # agreed\n"
	for old, want := range map[string]string{same: same, "% PQBOOST\n": options.String(), "broken": options.String()} {
		dir := invented().withText("PQBOOST.CFG", old).save(t)
		folder := OpenFolder(dir, "")
		folder.SaveOptions = true
		_, err := folder.Apply(options, FirstBuild)
		must(t, err)
		after := load(t, os.DirFS(dir))
		if got := string(after["PQBOOST.CFG"]); got != want {
			t.Errorf("%q becomes %q", old, got)
		}
		if backup := string(after["pqboost.bak/1/PQBOOST.CFG"]); old != want && backup != old {
			t.Errorf("%q is backed up as %q", old, backup)
		}
	}
}
