// Package buildertest opens the deck builder for the tests of its screens.
package buildertest

import (
	"testing"

	"supportdeck/data"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/files/fileworker"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

// Open opens a link on the starter set, in a new browser.
func Open(t testing.TB, fragment string) *pagetest.Tab {
	t.Helper()
	return pagetest.Page{
		Start:   builder.Starter(pages.Screens, pages.Files, data.Starter()),
		Home:    pages.Files[0].Home,
		Workers: map[string]func() jobs.Server{worker.Binary: worker.New, files.Binary: fileworker.New},
	}.Open(t, fragment)
}

// Import adds a collection's file to the player's cards.
func Import(tab *pagetest.Tab, text string) {
	Preview(tab, text)
	tab.Tap("Add to my cards")
}

// Preview opens a collection's file on "My cards".
func Preview(tab *pagetest.Tab, text string) {
	tab.Go("/collection")
	tab.Upload("Import CSV", platform.File{Name: "mine.csv", Content: []byte(text)})
	tab.Await("preview")
}
