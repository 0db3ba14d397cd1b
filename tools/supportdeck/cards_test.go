package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestStatisticsSayWhyTheyPassTheListOfCards(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"cardTypes.txt": "Pilot\nMachine", "characterNames.txt": "Ace\nAce\nRook", "numericTypes.txt": "4 9 1 1 0\n4 9 1 1 0\n2 3 1 2 0",
		"supportSkills.txt": "Hull Plating\nHull", "supportSkillLevels.txt": "1 1\n3 4", "supportCards.txt": "Ace,Pilot,None,None",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for args, want := range map[string]string{
		"stats":                "Cards (the count includes 1 card that the data lists again, so `cards` finds 2)\n  all  3 cards",
		"stats --with pilot":   "Pilot (the count includes 1 card that the data lists again, so `cards` finds 1)\n  all  2 cards",
		"stats --with machine": "Machine\n  all  1 card ",
		"stats --format json":  `"repeats":1`,
		"data check":           "3 cards, 2 affiliations, 1 skill.\nThe count includes 1 card",
		"cards":                "Cards found: 2",
		"cards --min-rarity 3": "Cards found: 1\n  4* Ace",
		"cards --max-rarity 3": "Cards found: 1\n  2* Rook",
	} {
		if got := call(t, append(strings.Fields(args), "--data", folder)...); !strings.Contains(got.stdout, want) {
			t.Errorf("%s gives %+v", args, got)
		}
	}
}

func TestRenamedColumnsAreReported(t *testing.T) {
	got := callWithInput(t, "Card,Qty\ndune-hermit,2", "check", "--collection", "-", "DuneHermit")
	want := "note: standard input, line 1: the column \"Qty\" is read as copies\n"
	if !strings.HasSuffix(got.stderr, want) || !strings.Contains(got.stdout, "a free copy of every card") {
		t.Errorf("got %+v", got)
	}
}
