package handicap

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A tree is a game's files by path. The path of an empty folder ends with a slash.
type tree map[string][]byte

// invented returns the sample without its pqboost.cfg.
func invented() tree {
	game := tree(sampleFiles())
	delete(game, optionsFile)
	return game
}

// with returns a copy with one file replaced, or with nil removed.
func (game tree) with(name string, content []byte) tree {
	game = maps.Clone(game)
	game[name] = content
	if content == nil {
		delete(game, name)
	}
	return game
}

func (game tree) withText(name, text string) tree { return game.with(name, []byte(text)) }

func (game tree) withWord(name string, offset, value int) tree {
	content := slices.Clone(game[name])
	putWord(content, offset, value)
	return game.with(name, content)
}

func (game tree) withShip(id, field, value int) tree {
	return game.withWord(shipsFile, shipsStart+(id-1)*shipSize+field, value)
}

func (game tree) cut(name string, size int) tree { return game.with(name, game[name][:size]) }

func (game tree) renamed(rename func(string) string) tree {
	renamed := tree{}
	for name, content := range game {
		renamed[rename(name)] = content
	}
	return renamed
}

func (game tree) save(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range game {
		parent, base := filepath.Split(filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Join(dir, parent), 0o777))
		if base != "" {
			must(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
		}
	}
	return dir
}

func load(t testing.TB, folder fs.FS) tree {
	t.Helper()
	game := tree{}
	must(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !entry.IsDir() {
			game[name], err = fs.ReadFile(folder, name)
			return err
		}
		inside, err := fs.ReadDir(folder, name)
		if len(inside) == 0 {
			game[name+"/"] = []byte{}
		}
		return err
	}))
	return game
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// optionsOf reads assignments such as "ShowRanking=3 RelativePower=1".
func optionsOf(t testing.TB, assignments string) Options {
	t.Helper()
	options, err := ParseOptions("test", []byte("% PQBOOST\n"+strings.ReplaceAll(assignments, " ", "\n")))
	must(t, err)
	return options
}

func (game tree) report(t testing.TB, assignments string) Report {
	t.Helper()
	report, err := OpenFolder(game.save(t), "").Report(optionsOf(t, assignments), NoPhase)
	must(t, err)
	return report
}

// apply runs the phases in turn, and returns the game then, and the last report.
func (game tree) apply(t testing.TB, assignments string, phases ...Phase) (after tree, report Report) {
	t.Helper()
	dir := game.save(t)
	for _, phase := range phases {
		var err error
		report, err = OpenFolder(dir, "").Apply(optionsOf(t, assignments), phase)
		must(t, err)
	}
	return load(t, os.DirFS(dir)), report
}

// differences lists the paths at which two trees differ.
func differences(a, b tree) []string {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(name string) bool {
		_, inA := a[name]
		_, inB := b[name]
		return inA && inB && slices.Equal(a[name], b[name])
	})
}

func wantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

// delivered reads the message files as PHost would.
func (game tree) delivered() []Message {
	var messages []Message
	pointers := game[pointersFile]
	for i := 0; len(pointers) > 0 && i < word(pointers, 0); i++ {
		record := pointers[2+8*i:]
		start := word(record, 2) + word(record, 4)<<16 - 1
		text := slices.Clone(game[messagesFile][start : start+word(record, 6)])
		for j := range text {
			text[j] -= 13
		}
		messages = append(messages, Message{word(record, 0), strings.ReplaceAll(string(text), "\r", "\n")})
	}
	return messages
}
