package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The program needs the tables that are kept: it grows its stack, collects, and recovers.
func TestABinaryRunsWithoutItsLines(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("this test needs Node")
	}
	folder := t.TempDir()
	tools, err := newToolchain(t.Context(), folder, "", false)
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(folder, "deep.wasm")
	if err := tools.compile(t.Context(), "./testdata/deep", program); err != nil {
		t.Fatal(err)
	}
	run := exec.CommandContext(t.Context(), "node", filepath.Join(tools.root, "lib/wasm/wasm_exec_node.js"), program)
	// The runner has little room for the environment.
	run.Env = []string{"PATH=" + os.Getenv("PATH")}
	output, _ := run.CombinedOutput()
	for _, want := range []string{"sum 125250\n", "recovered first\n", "panic: second", "main.crash[...]("} {
		if !strings.Contains(string(output), want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
	if strings.Contains(string(output), "main.go") {
		t.Errorf("the trace still has files, so this Go's symbol table is of a new layout:\n%s", output)
	}
}
