//go:build !js

package start

import (
	"bytes"
	"log"
	"os"
	"path/filepath"

	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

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
	document := page.Document{File: file, Assets: assets, BinaryBytes: binary.Size(), Roots: map[route.Route]ui.Node{}}
	for _, path := range append([]route.Route{file.Home}, file.Early...) {
		document.Roots[path], err = b.draw(path)
		if err != nil {
			return err
		}
	}
	var html bytes.Buffer
	if err := document.View().Render(&html); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, file.Name), html.Bytes(), 0o644)
}

// draw returns a screen as a first visit finds it.
func (b Binary) draw(path route.Route) (ui.Node, error) {
	loop, err := page.NewLoop(headless.NewHost(nil), path, b.Page)
	if err != nil {
		return nil, err
	}
	loop.Navigate("", page.Followed)
	_, root := loop.View()
	return root, nil
}
