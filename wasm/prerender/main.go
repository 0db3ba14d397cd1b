// Prerender writes each page's HTML with its first screen drawn, by the same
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
	"supportdeck/wasm/internal/cardtextpage"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/duelpage"
	"supportdeck/wasm/internal/handicappage"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/libraryview"
	"supportdeck/wasm/internal/lineuppage"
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
	builder, builderErr := state.New(platformtest.NewHost(nil), data.Default())
	shelves, libraryErr := library.New(platformtest.NewHost(nil), data.Default())
	if err := errors.Join(builderErr, libraryErr); err != nil {
		return err
	}
	documents := map[string]ui.Document{
		"index.html": {
			Title: ui.SiteName, Binary: protocol.SolverBinary, Body: view.Page(builder),
			Description: "Find the cheapest Star Wars: Force Collection support deck for any skills, exactly and at once.",
		},
		cardview.LibraryPage: {
			Title: "Library · " + ui.SiteName, Binary: protocol.LibraryBinary, Body: libraryview.Page(shelves),
			Description: "Browse, count, import and edit the cards of Star Wars: Force Collection.",
		},
	}
	toolViews := map[string]ui.Node{
		lineuppage.Binary:   lineuppage.New(platformtest.NewHost(nil)).View(),
		duelpage.Binary:     duelpage.New(platformtest.NewHost(nil)).View(),
		cardtextpage.Binary: cardtextpage.New(platformtest.NewHost(nil)).View(),
		handicappage.Binary: handicappage.New(platformtest.NewHost(nil)).View(),
	}
	for _, tool := range ui.Tools {
		documents[tool.Page()] = ui.Document{Title: tool.Title + " · " + ui.SiteName, Description: tool.Description, Binary: tool.Binary, Body: toolViews[tool.Binary]}
	}
	for file, document := range documents {
		if err := write(document, site, assets, file); err != nil {
			return err
		}
	}
	return nil
}

func write(document ui.Document, site, assets, file string) error {
	binary, err := os.Stat(filepath.Join(site, assets, document.Binary+".wasm"))
	if err != nil {
		return err
	}
	document.Assets, document.BinaryBytes = assets, strconv.FormatInt(binary.Size(), 10)
	var html bytes.Buffer
	if err := document.View().Render(&html); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, file), html.Bytes(), 0o644)
}
