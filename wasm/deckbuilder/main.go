//go:build js && wasm

// Deckbuilder is the site's main binary. The page runs it as the user interface,
// and hands the compiled code to workers, which run it as the solver.
package main

import (
	"supportdeck/data"
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
	"supportdeck/wasm/internal/view"
	"supportdeck/wasm/internal/worker"
)

func main() {
	if browser.InWorker() {
		browser.Serve(worker.New())
	}
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app, err := state.New(host, data.Default())
		return browser.Program{Do: app.Do, View: func() ui.Node { return view.Page(app) }, Unsaved: app.Unsaved}, err
	})
}
