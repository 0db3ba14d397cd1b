//go:build !js

package start

import (
	"bytes"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// timing would make two builds of one source differ, and pass for an update.
var timing = regexp.MustCompile(`data-ms="[^"]*"`)

// Main writes the binary's HTML files. Its arguments are the site's folder, and
// the folder in that which holds the binaries.
func (b Binary) Main() {
	if len(os.Args) != 3 {
		log.Fatalf("usage: %s SITE ASSETS", b.Name)
	}
	for _, file := range b.Files {
		if file.Binary != b.Name {
			continue
		}
		if err := b.write(file, os.Args[1], os.Args[2]); err != nil {
			log.Fatal(err)
		}
	}
}

func (b Binary) write(file page.File, site, assets string) error {
	binary, err := os.Stat(filepath.Join(site, assets, b.Name+".wasm"))
	if err != nil {
		return err
	}
	scripts, err := fs.Glob(os.DirFS(filepath.Join(site, assets)), "*.js")
	if err != nil {
		return err
	}
	modules := slices.DeleteFunc(scripts, func(name string) bool { return name == "loader.js" || name == "idiomorph.js" })
	document := page.Document{File: file, Assets: assets, Modules: modules, BinaryBytes: binary.Size(), Roots: map[route.Route]ui.Node{}}
	for _, path := range append([]route.Route{file.Home}, file.Early...) {
		document.Roots[path], err = b.draw(file, path)
		if err != nil {
			return err
		}
	}
	var html bytes.Buffer
	if err := document.View().Render(&html); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, file.Name), timing.ReplaceAll(html.Bytes(), []byte(`data-ms="0"`)), 0o644)
}

// draw returns a screen as a first visit finds it. A file's home screen gets its answer too.
func (b Binary) draw(file page.File, path route.Route) (ui.Node, error) {
	host := headless.NewHost(map[string]func() jobs.Server{b.Name: b.Worker})
	loop, err := page.NewLoop(host, path, b.Page)
	if err != nil {
		return nil, err
	}
	loop.Navigate("", page.Followed)
	if path == file.Home && loop.Waiting() {
		host.Settle()
	}
	_, root := loop.View()
	return root, nil
}
