package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// testAsWasm runs a package's tests in Node, compiled and rewritten as the site's binaries are.
func testAsWasm(ctx context.Context, pkg, pattern string) error {
	scratch, err := os.MkdirTemp("", "sitebuild-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	t, err := newToolchain(ctx, scratch, "", false)
	if err != nil {
		return err
	}
	t.choosePlain(false)
	if err := t.compile(ctx, scratch, pkg, "test", "-c"); err != nil {
		return err
	}
	binary := filepath.Join(scratch, filepath.Base(pkg)+".test.wasm")
	node := exec.CommandContext(ctx, "node", filepath.Join(t.root, "lib/wasm/wasm_exec_node.js"), binary, "-test.run", pattern)
	// Go's runner has little room for the environment.
	node.Dir, node.Env, node.Stdout, node.Stderr = pkg, []string{"PATH=" + os.Getenv("PATH")}, os.Stdout, os.Stderr
	return node.Run()
}
