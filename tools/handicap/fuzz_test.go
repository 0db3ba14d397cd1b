package handicap

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

// A tree is a store too, which keeps the fuzzer off the disk.
func (game tree) list(string) ([]string, error)                 { return slices.Collect(maps.Keys(game)), nil }
func (game tree) read(name string) ([]byte, fs.FileMode, error) { return game[name], 0, nil }

// FuzzBinaryFiles cuts or pads one file, and writes a patch into it. Whole files
// would be too large for the fuzzer to get far.
func FuzzBinaryFiles(f *testing.F) {
	game, _ := invented().withText(activeFile, strings.Repeat("\x01", 68)).apply(f, everything, NoPhase)
	names := []string{shipsFile, hullsFile, enginesFile, alliancesFile, namesFile, turnFile, activeFile, messagesFile, pointersFile}
	for i := range names {
		f.Add(uint8(i), int32(0), uint32(0), []byte{3, 0})
	}
	options := optionsOf(f, everything)
	f.Fuzz(func(t *testing.T, which uint8, growth int32, offset uint32, patch []byte) {
		name := names[int(which)%len(names)]
		content := make([]byte, max(0, len(game[name])+int(growth%60_000)))
		copy(content, game[name])
		copy(content[offset%uint32(len(content)+1):], patch)
		changed := game.with(name, content)
		p, err := (&Game{home: changed}).plan(options, NoPhase)
		if err != nil {
			wantError(t, err, name)
			return
		}
		if slices.Min(p.report.Rates[:]) < 0 || slices.Max(p.report.Rates[:]) > 100 {
			t.Errorf("the rates are %v", p.report.Rates)
		}
		if len(p.report.Messages) == 0 {
			return
		}
		want := len(changed.delivered()) + len(p.report.Messages)
		for _, c := range p.changes {
			changed[c.old.name] = c.content
		}
		if got := len(changed.delivered()); got != want {
			t.Errorf("there are %d messages, want %d", got, want)
		}
	})
}

func FuzzOptions(f *testing.F) {
	f.Add([]byte(DefaultOptions().String()))
	f.Add([]byte("\ufeff# a\r\n%pqboost\rRelativePower=1e3\x1a"))
	f.Fuzz(func(t *testing.T, content []byte) {
		options, err := ParseOptions(optionsFile, content)
		if err != nil {
			wantError(t, err, optionsFile)
		} else if again, err := ParseOptions(optionsFile, []byte(options.String())); err != nil || again != options {
			t.Errorf("%+v comes back as %+v, %v", options, again, err)
		}
	})
}

func FuzzHostConfig(f *testing.F) {
	f.Add([]byte(sampleConfig))
	f.Add([]byte("\ufeffPALPlayerRate=1 2,3 # a\r\n%x\r%phost\nPlayerRace=1\nAllowFedCombatBonus=no\x1a"))
	f.Fuzz(func(t *testing.T, content []byte) {
		parse := func(content []byte) (hostConfig, error) {
			return parseHostConfig(file{name: configFile, content: content})
		}
		if _, err := newHostSettings(file{name: configFile, content: content}, file{}).combatRules(); err != nil {
			wantError(t, err, configFile+", line")
		}
		original, err := parse(content)
		if err != nil {
			return
		}
		rates := [Players]int{0, 1, 2, 100}
		rated, err := parse(original.withRates(rates))
		must(t, err)
		saved, err := parse(original.savedLine())
		must(t, err)
		if restored := rated.withLineOf(saved); rated.rates != rates || !bytes.Equal(restored, content) {
			t.Errorf("%q becomes %q, and then %q", content, rated.content, restored)
		}
	})
}

func FuzzArchive(f *testing.F) {
	game := invented()
	small := tree{shipsFile: make([]byte, len(game[shipsFile])), hullsFile: make([]byte, len(game[hullsFile])), configFile: []byte("PALPlayerRate=1")}
	f.Add(small.zipped(f))
	f.Add(small.withText("pqboost.bak/1/", "").renamed(func(name string) string { return `a\` + name }).zipped(f))
	f.Fuzz(func(t *testing.T, content []byte) {
		rated, first, err := applyZip(content, DefaultOptions(), FirstBuild)
		if err != nil {
			return
		}
		_, second, err := applyZip(rated, DefaultOptions(), SecondBuild)
		must(t, err)
		if second.Players[0].OldRate != first.Rates[0] || *second.Backup == *first.Backup {
			t.Errorf("after\n%v comes\n%v", first, second)
		}
	})
}
