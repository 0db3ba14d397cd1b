package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sampleSet, sampleGenerated = "../cardtext/sample/set.json", "../cardtext/sample/generated.txt"

func callCardtext(t *testing.T, args string) outcome {
	t.Helper()
	return call(t, strings.Fields("cardtext "+strings.NewReplacer("SET", sampleSet, "NET", sampleGenerated).Replace(args))...)
}

func TestCardtextCommands(t *testing.T) {
	for _, test := range []struct {
		args string
		code int
		want string
	}{
		{"encode SET -sv", exitDone, "12 valid, 0 skipped, 0 invalid, 0 unparsed"},
		{"encode SET - -s -e named --nolabel --nolinetrans --classic", exitDone, `|vigilance, flying\when @ enters the battlefield,`},
		{"encode SET -s --fields 13", exitDone, "|1eel spear|3{^}|\n\n|1flat"},
		{"encode NET -v -r -e vec --seed 7", exitDone, "6 valid, 0 skipped, 3 invalid"},
		{"decode NET -gfd", exitDone, "[b]Spear of Spears[/b] [mana]2[/mana] (Common) _INVALID_"},
		{"decode NET -c --corpus SET", exitDone, "~~ closest names ~~\nMudback Grazer: 1.000\n\n"},
		{"decode NET -html", exitDone, "<!doctype html>"},
		{"decode -mse SET", exitDone, "mse version: 0.3.8"},
		{"summarize NET", exitDone, "6 valid cards, 3 invalid cards, 0 unparsed cards\n6 distinct names"},
		{"summarize NET -x", exitDone, "Highest power"},
		{"summarize NET -a", exitDone, "A bad card: it has a field twice\ndrowned orchard"},
		{"summarize NET -a --format json", exitDone, `"bad_cards":[{"fault":`},
		{"decode ../duel/sample/harbour.txt", exitDone, "warning: no card is valid"},
		{"encode " + os.DevNull, exitDone, "warning: the input holds no card"},
		{"encode missing.json", exitBadInput, "missing.json"},
		{"decode NET -c --corpus ../duel/sample/cards.json", exitBadInput, "cards.json: "},
		{"encode", exitBadUsage, "arg"},
		{"encode SET -e best", exitBadUsage, "one of std,"},
		{"encode SET -e custom", exitBadUsage, "--fields"},
		{"encode SET --format json", exitBadUsage, "no JSON"},
		{"decode NET -e vec", exitBadUsage, "only be written"},
		{"decode NET -mse -html", exitBadUsage, "not both"},
		{"decode NET -c", exitBadUsage, "needs --corpus"},
	} {
		if got := callCardtext(t, test.args); got.code != test.code || !strings.Contains(got.stdout+got.stderr, test.want) {
			t.Errorf("%s gives %+v", test.args, got)
		}
	}
}

func TestCardtextKeepsOutIfTheInputIsEmpty(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.txt")
	callCardtext(t, "encode SET "+out)
	before := read(t, out)
	got := callWithInput(t, " \n", "cardtext", "encode", "-", out)
	if got.code != exitBadInput || !strings.Contains(got.stderr, "holds no card") || read(t, out) != before {
		t.Errorf("got %+v", got)
	}
}

func TestCardtextReadsStandardInput(t *testing.T) {
	got, want := callWithInput(t, read(t, sampleSet), "cardtext", "encode", "-"), callCardtext(t, "encode SET")
	if got != want || got.stdout == callCardtext(t, "encode SET -s").stdout {
		t.Errorf("got %+v, want %+v, shuffled", got, want)
	}
}

func TestCardtextWritesThroughALinkAndOnlyOnSuccess(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link)); err != nil {
		t.Fatal(err)
	}
	if got := call(t, "cardtext", "encode", "../duel/sample/cards.json", link); got.code != exitBadInput || read(t, target) != "old" {
		t.Errorf("bad input gives %+v, and leaves %q", got, read(t, target))
	}
	got := call(t, "cardtext", "decode", "-mse", sampleSet, link)
	if got != (outcome{}) || read(t, target) != callCardtext(t, "decode SET --mse").stdout || !strings.HasPrefix(read(t, link+".mse-set"), "PK") {
		t.Errorf("got %+v", got)
	}
	if info, err := os.Stat(target); err != nil || info.Mode() != 0o600 {
		t.Errorf("the file is now %v, %v", info, err)
	}
	if err := os.Remove(target); err != nil {
		t.Fatal(err)
	}
	if got := call(t, "cardtext", "encode", sampleSet, link); got.code != exitDone || !strings.HasPrefix(read(t, target), "|5") {
		t.Errorf("a dangling link gives %+v", got)
	}
}

func TestCardtextKeepsItsInputs(t *testing.T) {
	folder := t.TempDir()
	input, text := filepath.Join(folder, "cards.txt"), read(t, sampleGenerated)
	if err := os.WriteFile(input, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"encode", input, input}, {"decode", input, folder + "/./cards.txt"}, {"decode", sampleSet, input, "-c", "--corpus", input},
		{"encode", input, folder + "/new/"},
	} {
		got := call(t, append([]string{"cardtext"}, args...)...)
		if files, _ := os.ReadDir(folder); got.code != exitBadInput || read(t, input) != text || len(files) != 1 {
			t.Errorf("%v gives %+v", args, got)
		}
	}
}
