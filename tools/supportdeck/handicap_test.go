package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/handicap"
)

// handicapGame moves to a new folder that has the sample in invented-game.
func handicapGame(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	var sample bytes.Buffer
	if err := handicap.WriteSample(&sample); err != nil {
		t.Fatal(err)
	}
	reader, err := zip.NewReader(bytes.NewReader(sample.Bytes()), int64(sample.Len()))
	if err == nil {
		err = os.CopyFS(".", reader)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestHandicapCommand(t *testing.T) {
	handicapGame(t)
	if err := errors.Join(
		os.Rename("invented-game/hullspec.dat", "HULLSPEC.DAT"),
		os.WriteFile("flat.cfg", []byte("% PQBOOST\nRelativePower = 1\n"), 0o644),
	); err != nil {
		t.Fatal(err)
	}
	const game = "handicap invented-game --root . --error-log errors.log "
	for _, test := range []struct {
		args string
		code int
		want string
	}{
		{"handicap", exitBadUsage, "1 arg"},
		{game + "--phase 0", exitBadUsage, "1, 2 or 3"},
		{game + "--phase 4", exitBadUsage, "1, 2 or 3"},
		{"handicap nowhere", exitBadInput, "nowhere"},
		{"handicap invented-game --root nowhere", exitBadInput, "nowhere"},
		{"handicap invented-game --error-log errors.log", exitBadInput, "hullspec.dat: the file is missing"},
		{"handicap invented-game --root . --apply --error-log invented-game", exitBadInput, "invented-game"},
		{"handicap invented-game --config nowhere.cfg", exitBadInput, "nowhere.cfg"},
		{game + "--format text", exitDone, "Messages: 11\nNothing was written"},
		{game + "--config flat.cfg --format json", exitDone, `"messages":[],"changed_files":[],"backup":null,"warnings":[]}`},
		{game + "--apply --phase 2", exitDone, "Backup: pqboost.bak/1\nwarning: pqboost.tmp is missing"},
		{game + "--apply --phase 3 --format json", exitDone, `"backup":"pqboost.bak/2","warnings":[]}`},
	} {
		if got := call(t, strings.Fields(test.args)...); got.code != test.code || !strings.Contains(got.stdout+got.stderr, test.want) {
			t.Errorf("%s gives %+v", test.args, got)
		}
	}
	if got := read(t, "errors.log"); got != "error: hullspec.dat: the file is missing\nwarning: pqboost.tmp is missing, so phase 2 acts as phase 1\n" {
		t.Errorf("the error log has %q", got)
	}
	if got := read(t, filepath.Join("invented-game", "pconfig.src")); !strings.HasSuffix(got, "= 100\n") {
		t.Errorf("the turn ends with %q", got)
	}
}

func TestHandicapJSONKeys(t *testing.T) {
	handicapGame(t)
	type object = map[string]json.RawMessage
	report := callJSON[object](t, "handicap", "invented-game")
	var players []object
	var config map[string]float64
	if err := errors.Join(json.Unmarshal(report["players"], &players), json.Unmarshal(report["config"], &config)); err != nil {
		t.Fatal(err)
	}
	keys := func(o object) string { return strings.Join(slices.Sorted(maps.Keys(o)), " ") }
	for got, want := range map[string]string{
		keys(report):                    "applied backup changed_files config messages phase players rates total_battlemass turn warnings",
		keys(players[0]):                "allies battlemass battleships name old_rate player rank rate ships",
		string(players[0]["allies"]):    "[]",
		string(players[1]["allies"]):    `[{"player":7,"weight":1}]`,
		string(report["messages"][:25]): `[{"to":1,"text":"(-a0000)`,
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if len(config) != 14 || config["EnableSecurity"] != 1 || config["ShipFactor"] != 0.4 {
		t.Errorf("the config is %v", config)
	}
}
