// Prerender writes the site's HTML with its first screen drawn, by the same
// views as in the browser, so that the page shows before the binary arrives.
//
// Usage: prerender SITE ASSETS, where ASSETS is the folder in SITE that holds the binaries.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"supportdeck/data"
	"supportdeck/wasm/internal/platform/platformtest"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
	"supportdeck/wasm/internal/view"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: prerender SITE ASSETS")
	}
	if err := prerender(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func prerender(site, assets string) error {
	app, err := state.New(platformtest.NewHost(nil), data.Default())
	binary, statErr := os.Stat(filepath.Join(site, assets, protocol.SolverBinary+".wasm"))
	if err := errors.Join(err, statErr); err != nil {
		return err
	}
	document := ui.Document{
		Title:       ui.SiteName,
		Description: "Find the cheapest Star Wars: Force Collection support deck for any skills, exactly and at once.",
		Assets:      assets, Binary: protocol.SolverBinary, BinaryBytes: strconv.FormatInt(binary.Size(), 10),
		Body: view.Page(app),
	}
	var html bytes.Buffer
	if err := document.View().Render(&html); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, "index.html"), html.Bytes(), 0o644)
}
