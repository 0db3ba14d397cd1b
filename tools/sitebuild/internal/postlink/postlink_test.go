package postlink

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOnlyTestedVersionsAreKnown(t *testing.T) {
	for goVersion, want := range map[string]bool{
		oldestGo: true, newestGo: true, "go1.25.9": false, "go1.26rc1": false, "go1.26.99": false, "go1.99.0": false, "devel go1.27-abc": false,
	} {
		if Knows(goVersion) != want {
			t.Errorf("%s: want %v", goVersion, want)
		}
	}
}

func TestAnUnknownLayoutIsRefused(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	for what, wasm := range map[string]string{
		"a cut section":         header + "\x0b\x0e\x02",
		"a passive segment":     header + "\x0b\x04\x01\x01\x01z",
		"no symbol table":       header + "\x0b\x07\x01\x00\x41\x05\x0b\x01z",
		"another kind of table": header + "\x0a\x0c\x01\x0a\x00\x02\x40\x20\x00\x0e\x00\x00\x0b\x0b",
	} {
		if _, err := Rewrite([]byte(wasm)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%s gives %v", what, err)
		}
	}
}

// compile returns a program's binary as Go's linker leaves it.
func compile(t *testing.T, source string) []byte {
	t.Helper()
	if !Knows(runtime.Version()) {
		t.Skip("the binaries of this Go are not rewritten")
	}
	out := filepath.Join(t.TempDir(), "linked.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-ldflags=-s -w", "-o", out, source)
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
