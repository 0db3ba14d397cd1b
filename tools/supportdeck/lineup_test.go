package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"supportdeck/tools/lineup"
)

func TestLineupScoresByTracksAndLeavesOutOnlyABadRound(t *testing.T) {
	args := []string{"lineup", "solve", "--format", "json"}
	for flag, text := range map[string]string{
		"cars":      "car,state,rq,rarity,upgrades,Oval\nMine,stock,10,1,0,00:30:00\nRival,stock,90,1,0,01:15:00\n",
		"tracks":    "track,factor,higher_wins\nOval,1000,no\n",
		"challenge": "round,max_rq,track,opponent,state\n" + strings.Repeat("A,50,Oval,Rivla,stock\n", 5) + strings.Repeat("B,50,Oval,Rival,stock\n", 5),
	} {
		path := filepath.Join(t.TempDir(), flag+".csv")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		args = append(args, "--"+flag, path)
	}
	got := call(t, args...)
	var report lineup.Report
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil {
		t.Fatalf("%v in %+v", err, got)
	}
	if len(report.Rounds) != 1 || report.Rounds[0].Best.Points != 3000 || len(report.LeftOut) != 1 {
		t.Errorf("got %s", got.stdout)
	}
	if got.code == exitDone || !strings.Contains(got.stderr, `round "A" is left out`) || !strings.Contains(got.stderr, `line 2: no car is called "Rivla"`) {
		t.Errorf("got %+v", got)
	}
}

func TestLineupSampleHasTracksOnRequest(t *testing.T) {
	out := t.TempDir()
	call(t, "lineup", "sample", "--cars", "2", "--out", out, "--with-tracks")
	if got := read(t, out, "tracks.csv"); !strings.HasPrefix(got, "track,factor,higher_wins\nDrag,600,no\n") {
		t.Errorf("got %q", got)
	}
}
