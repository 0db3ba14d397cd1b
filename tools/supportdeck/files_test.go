package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const earlierOutput = "earlier output\n"

// callAppending runs a command as a shell does with >> path, where path holds earlierOutput.
func callAppending(t *testing.T, path string, args ...string) outcome {
	t.Helper()
	if err := os.WriteFile(path, []byte(earlierOutput), 0o644); err != nil {
		t.Fatal(err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = file
	got := call(t, args...)
	os.Stdout = stdout
	if err := file.Close(); err != nil {
		t.Errorf("the command closed standard output: %v", err)
	}
	return got
}

func TestCardtextAddsToRedirectedOutput(t *testing.T) {
	for _, args := range [][]string{
		{"cardtext", "encode", sampleSet},
		{"cardtext", "decode", "--mse", sampleSet},
	} {
		want := call(t, args...)
		path := filepath.Join(t.TempDir(), "out")
		got := callAppending(t, path, append(args, path)...)
		if got != (outcome{stderr: want.stderr}) {
			t.Errorf("%v gives %+v", args, got)
		}
		if text := read(t, path); text != earlierOutput+want.stdout {
			t.Errorf("%v leaves %q", args, text)
		}
	}
}

func TestResultFileAddsToRedirectedOutput(t *testing.T) {
	args := []string{"solve", "--skills", "Hull:2", "--size", "3", "--limit", "2", "--force", "--out", t.TempDir()}
	path := callJSON[struct{ Files []writtenFile }](t, args...).Files[0].Path
	want := earlierOutput + read(t, path)
	if got := callAppending(t, path, args...); got.code != exitDone {
		t.Fatalf("got %+v", got)
	}
	if got := read(t, path); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyOneOfTwoRunsWritesANewFile(t *testing.T) {
	folder := t.TempDir()
	begin := func(text string, names ...string) (drafts []draft) {
		for _, name := range names {
			d, err := newDraft(filepath.Join(folder, name), false)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprint(d, text)
			drafts = append(drafts, d)
		}
		return drafts
	}
	first, second := begin("first", "b", "c"), begin("second", "a", "b")
	firstErr, secondErr := publish(t.Context(), first...), publish(t.Context(), second...)
	for _, d := range append(first, second...) {
		d.discard()
	}
	if firstErr != nil || !strings.HasSuffix(fmt.Sprint(secondErr), "b exists; pass --force to replace it") {
		t.Errorf("the runs end with %v and %v", firstErr, secondErr)
	}
	if left, _ := os.ReadDir(folder); len(left) != 2 || read(t, folder, "b") != "first" {
		t.Errorf("they leave %v", left)
	}
}
