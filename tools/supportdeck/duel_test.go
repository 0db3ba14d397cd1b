package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"supportdeck/tools/duel"
)

const (
	duelCards = " --cards ../duel/sample/cards.json "
	duelDecks = duelCards + "--a ../duel/sample/harbour.txt --b ../duel/sample/orchard.txt "
)

func TestDuelCommands(t *testing.T) {
	for _, test := range []struct {
		args string
		code int
		want string
	}{
		{"duel" + duelDecks + "--games 010 --players Greedy,random --format json", exitDone, `"games":10,"players":["greedy","random"]`},
		{"duel" + duelDecks + "--games 2 --log 1", exitDone, "Turn 1: B"},
		{"duel" + duelDecks + "--games 2 --log 1", exitDone, "Rule 4   play the strongest character"},
		{"duel coverage" + duelCards, exitDone, "Modelled  15 (93.8%)"},
		{"duel coverage" + duelCards + "--format json", exitDone, `"lines":16,"unmodelled":[{"code":"INV/H1-12","text":"【AUTO】 When the fog`},
		{"duel coverage", exitBadUsage, `"cards" not set`},
		{"duel check" + duelCards + "../duel/sample/orchard.txt --strict", exitDone, "The deck is legal"},
		{"duel advise" + duelDecks + "--position ../duel/sample/position.json --format json", exitDone, `{"action":{"type":"side","cards":["INV/H1-05"],"slots":[1]},"rule":8`},
		{"duel advise" + duelDecks + "--position ../duel/sample/position.json --player mc", exitDone, "64 deals"},
		{"duel" + duelDecks + "--strict", exitBadInput, "INV/H1-12 has unmodelled text"},
		{"duel check" + duelCards + "missing.txt", exitBadInput, "missing.txt"},
		{"duel" + duelCards, exitBadUsage, `"a", "b" not set`},
		{"duel" + duelDecks + "--players greedy", exitBadUsage, "two names"},
		{"duel" + duelDecks + "--games 0", exitBadUsage, "--games must be"},
		{"duel" + duelDecks + "--games 5 --log 5", exitBadUsage, "from 0 to 4"},
	} {
		if got := call(t, strings.Fields(test.args)...); got.code != test.code || !strings.Contains(got.stdout+got.stderr, test.want) {
			t.Errorf("%s gives %+v", test.args, got)
		}
	}
}

func TestDuelCheckReportsAnIllegalDeckInUTF16(t *testing.T) {
	cards, _, _, _ := duel.Sample()
	folder := t.TempDir()
	for name, text := range map[string]string{"cards.json": cards.Text, "deck.csv": "Code;Count\r\nINV/H1-01;5\r\n"} {
		content, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), content, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	got := call(t, "duel", "check", "--cards", filepath.Join(folder, "cards.json"), filepath.Join(folder, "deck.csv"), "--format", "json")
	if got.code != exitBadInput || !strings.HasPrefix(got.stdout, `{"legal":false,"cards":5,`) || !strings.Contains(got.stdout, `"unmodelled":[]`) {
		t.Errorf("the check gives %+v", got)
	}
}
