package postlink

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// compile returns a program's binary as Go's linker leaves it.
func compile(t *testing.T, source string) []byte {
	t.Helper()
	out := filepath.Join(t.TempDir(), "linked.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", out, source)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	linked, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return linked
}

func rewritten(t *testing.T, linked []byte) []byte {
	t.Helper()
	wasm, err := Rewrite(linked)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// run returns all that a binary prints, also if it crashes.
func run(t *testing.T, wasm []byte) string {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("this test needs Node")
	}
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec_node.js")
	node := exec.CommandContext(t.Context(), "node", runner, save(t, "program.wasm", wasm))
	// The runner has little room for the environment.
	node.Env = []string{"PATH=" + os.Getenv("PATH")}
	output, _ := node.CombinedOutput()
	return string(output)
}

func save(t *testing.T, name string, content []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
