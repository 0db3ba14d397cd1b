//go:build js && wasm

// Library is the binary of the page that browses, counts, imports and edits card
// sets. Its workers run it too, for the statistics.
package main

import (
	"supportdeck/data"
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/libraryview"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/statsworker"
	"supportdeck/wasm/internal/ui"
)

func main() {
	if browser.InWorker() {
		browser.Serve(statsworker.New())
	}
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app, err := library.New(host, data.Default())
		return browser.Program{
			Do:      app.Do,
			View:    func() ui.Node { return libraryview.Page(app) },
			Unsaved: func() bool { return app.Table.AtRisk() },
			Choose:  library.ChooseFiles,
		}, err
	})
}
