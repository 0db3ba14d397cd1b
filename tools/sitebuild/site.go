package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// coreBinaries are cached on the first visit. Any other is a companion's, and is fetched on first use.
var coreBinaries = []string{"deckbuilder", "files"}

// copiedAssets maps each asset that needs no compiling to its source.
var copiedAssets = map[string]string{
	"loader.js":     "site/src/loader.js",
	"binary.js":     "site/src/binary.js",
	"early.js":      "site/src/early.js",
	"files.js":      "site/src/files.js",
	"offline.js":    "site/src/offline.js",
	"patch.js":      "site/src/patch.js",
	"icon.svg":      "site/src/icon.svg",
	"icon-192.png":  "site/src/icon-192.png",
	"icon-512.png":  "site/src/icon-512.png",
	"idiomorph.js":  "site/node_modules/idiomorph/dist/idiomorph.min.js",
	"oxanium.woff2": "site/node_modules/@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2",
}

const (
	serviceWorker = "service-worker.js"
	// releaseSlot is the line of the service worker that the build fills in.
	releaseSlot = `const release = { version: "", files: [""], tools: [""] };`
)

// A build makes the site in a scratch folder, and moves it into place when it is whole.
type build struct {
	out, cards     string
	starter, plain bool

	toolchain toolchain
	site      string
}

func (b *build) run(ctx context.Context) error {
	if err := os.MkdirAll(filepath.Dir(b.out), 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(b.out), ".sitebuild-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b.site = filepath.Join(scratch, "site")
	b.toolchain, err = newToolchain(ctx, scratch, b.cards, b.starter)
	if err != nil {
		return err
	}
	b.toolchain.choosePlain(b.plain)
	assets, err := b.writeAssets(ctx)
	if err != nil {
		return err
	}
	if err := b.toolchain.prerender(ctx, b.site, assets); err != nil {
		return err
	}
	if err := errors.Join(b.writeManifest(assets), b.writeLicences(ctx), b.writeServiceWorker()); err != nil {
		return err
	}
	return b.replaceOut()
}

// writeAssets returns the assets' folder, which is named by their hash. A page
// so never mixes files of two builds, whatever any cache holds.
func (b *build) writeAssets(ctx context.Context) (string, error) {
	folder := filepath.Join(b.site, "assets", "new")
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	styles, err := filepath.Glob("site/src/styles/*.css")
	errs := []error{err, concatenate(filepath.Join(folder, "style.css"), styles...)}
	for name, source := range copiedAssets {
		errs = append(errs, concatenate(filepath.Join(folder, name), source))
	}
	// This file must match the compiler, so it comes from the toolchain each time.
	errs = append(errs, concatenate(filepath.Join(folder, "wasm_exec.js"), filepath.Join(b.toolchain.root, "lib/wasm/wasm_exec.js")))
	errs = append(errs, b.toolchain.compile(ctx, folder, siteBinaries, "build"))
	if err := errors.Join(errs...); err != nil {
		return "", err
	}
	_, hash, err := inventory(folder)
	if err != nil {
		return "", err
	}
	return path.Join("assets", hash), os.Rename(folder, filepath.Join(b.site, "assets", hash))
}

func (b *build) writeManifest(assets string) error {
	return b.fillIn("manifest.webmanifest", "ASSETS", assets)
}

func (b *build) writeLicences(ctx context.Context) error {
	text, err := b.toolchain.licences(ctx, wasmEnv, siteBinaries, map[string]string{
		"idiomorph":        "site/node_modules/idiomorph/LICENSE",
		"The font Oxanium": "site/node_modules/@fontsource-variable/oxanium/LICENSE",
	})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(b.site, licencesFile), text, 0o666)
}

// writeServiceWorker puts one hash of every file in the script, because a
// browser updates a service worker only when its script changes.
func (b *build) writeServiceWorker() error {
	files, hash, err := inventory(b.site)
	if err != nil {
		return err
	}
	var core, tools []string
	for _, file := range files {
		if binary, isBinary := strings.CutSuffix(path.Base(file), ".wasm"); isBinary && !slices.Contains(coreBinaries, binary) {
			tools = append(tools, file)
		} else {
			core = append(core, file)
		}
	}
	release, err := json.Marshal(struct {
		Version string   `json:"version"`
		Files   []string `json:"files"`
		Tools   []string `json:"tools"`
	}{hash, core, tools})
	if err != nil {
		return err
	}
	return b.fillIn(serviceWorker, releaseSlot, fmt.Sprintf("const release = %s;", release))
}

func (b *build) fillIn(name, slot, text string) error {
	source, err := os.ReadFile(filepath.Join("site/src", name))
	if err != nil {
		return err
	}
	if !bytes.Contains(source, []byte(slot)) {
		return fmt.Errorf("%s lacks %s", name, slot)
	}
	return os.WriteFile(filepath.Join(b.site, name), bytes.ReplaceAll(source, []byte(slot), []byte(text)), 0o666)
}

func (b *build) replaceOut() error {
	entries, _ := os.ReadDir(b.out)
	if len(entries) > 0 && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == serviceWorker }) {
		return fmt.Errorf("%s holds something other than a built site, so it is not replaced", b.out)
	}
	if err := os.RemoveAll(b.out); err != nil {
		return err
	}
	return os.Rename(b.site, b.out)
}

func concatenate(target string, sources ...string) error {
	var whole []byte
	for _, source := range sources {
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		whole = append(whole, content...)
	}
	return os.WriteFile(target, whole, 0o666)
}

// inventory lists the files under a folder, and hashes their names and contents.
func inventory(folder string) (files []string, hash string, err error) {
	fsys, sum := os.DirFS(folder), sha256.New()
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		files = append(files, name)
		sum.Write(fmt.Appendf(nil, "%s %x\n", name, sha256.Sum256(content)))
		return err
	})
	return files, fmt.Sprintf("%.6x", sum.Sum(nil)), err
}
