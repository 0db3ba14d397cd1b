package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"supportdeck/dataset"
	"supportdeck/tools/sitebuild/internal/postlink"
)

// siteBinaries matches the commands that become the site's .wasm files.
const siteBinaries = "./wasm/..."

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

// compile runs "go build" or "go test -c" for the browser, and puts each binary in a folder as NAME.wasm.
func (t toolchain) compile(ctx context.Context, folder, packages, verb string, flags ...string) error {
	return t.withBinaries(ctx, wasmEnv, verb, slices.Concat(flags, wasmFlags, []string{packages}), func(binary string) error {
		wasm, err := os.ReadFile(binary)
		if err == nil && !t.plain {
			wasm, err = postlink.Rewrite(wasm)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Base(binary), err)
		}
		return os.WriteFile(filepath.Join(folder, filepath.Base(binary)+".wasm"), wasm, 0o666)
	})
}

// prerender runs the site's binaries natively, which makes them write their HTML files.
func (t toolchain) prerender(ctx context.Context, site, assets string) error {
	return t.withBinaries(ctx, nil, "build", []string{"-ldflags=-s -w", siteBinaries}, func(binary string) error {
		command := exec.CommandContext(ctx, binary, site, assets)
		command.Stderr = os.Stderr
		return command.Run()
	})
}

// withBinaries builds some in one go, and then uses them side by side.
func (t toolchain) withBinaries(ctx context.Context, env []string, verb string, args []string, use func(binary string) error) error {
	folder, err := os.MkdirTemp(filepath.Dir(t.overlay), "")
	if err != nil {
		return err
	}
	if _, err := t.run(ctx, env, verb, append([]string{"-o", folder}, args...)...); err != nil {
		return err
	}
	binaries, err := os.ReadDir(folder)
	var group errgroup.Group
	for _, binary := range binaries {
		group.Go(func() error { return use(filepath.Join(folder, binary.Name())) })
	}
	return errors.Join(err, group.Wait())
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
