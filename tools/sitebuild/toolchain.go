package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/tools/sitebuild/internal/postlink"
)

// wasmFlags leave the views without inlining, which would add a twentieth to the download.
var wasmFlags = []string{"-trimpath", "-ldflags=-s -w", "-gcflags=supportdeck/wasm/...=-l", "-gcflags=maragu.dev/...=-l"}

// A toolchain runs the go command, with one choice of embedded cards.
type toolchain struct {
	version, root string
	// overlay is the file that swaps the real cards for this build only.
	overlay string
	// plain leaves each binary as the linker wrote it.
	plain bool
}

func newToolchain(ctx context.Context, scratch, cards string, starter bool) (toolchain, error) {
	env, err := exec.CommandContext(ctx, "go", "env", "GOVERSION", "GOROOT").Output()
	if err != nil {
		return toolchain{}, fmt.Errorf("go env: %w", err)
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	folder := filepath.Join(scratch, "cards")
	if cards != "" {
		if err := installCards(ctx, cards, origin{}, folder); err != nil {
			return toolchain{}, err
		}
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for _, name := range append(dataset.FileNames(), dataset.NotesFile) {
		if embedded := filepath.Join(realCardsFolder, name); starter {
			overlay.Replace[embedded] = ""
		} else if cards != "" {
			overlay.Replace[embedded] = filepath.Join(folder, name)
		}
	}
	text, err := json.Marshal(overlay)
	if err != nil {
		return toolchain{}, err
	}
	t := toolchain{version: version, root: root, overlay: filepath.Join(scratch, "overlay.json")}
	return t, os.WriteFile(t.overlay, text, 0o666)
}

var wasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// choosePlain also builds plainly with a Go that the rewrite was not tested with, and says so.
func (t *toolchain) choosePlain(asked bool) {
	t.plain = asked || !postlink.Knows(t.version)
	if t.plain && !asked {
		log.Printf("the rewrite of the binaries is not tested with %s, so they are left as linked: larger and slower, but right", t.version)
	}
}

// compile runs "go build", or "go test" with its flags, for the browser.
func (t toolchain) compile(ctx context.Context, pkg, out, verb string, flags ...string) error {
	if _, err := t.run(ctx, wasmEnv, verb, slices.Concat(flags, wasmFlags, []string{"-o", out, pkg})...); err != nil || t.plain {
		return err
	}
	linked, err := os.ReadFile(out)
	if err != nil {
		return err
	}
	rewritten, err := postlink.Rewrite(linked)
	if err != nil {
		return fmt.Errorf("%s: %w", pkg, err)
	}
	return os.WriteFile(out, rewritten, 0o666)
}

// prerender runs a binary natively, which makes it write its HTML files.
func (t toolchain) prerender(ctx context.Context, pkg, site, assets string) error {
	_, err := t.run(ctx, nil, "run", pkg, site, assets)
	return err
}

// run returns what the command prints.
func (t toolchain) run(ctx context.Context, env []string, verb string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", slices.Concat([]string{verb, "-overlay", t.overlay}, args)...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", verb, err)
	}
	return string(output), nil
}
