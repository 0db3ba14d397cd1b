//go:build js && wasm

// Cardtext is the binary of the Magic card text tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/cardtextpage"
	"supportdeck/wasm/internal/platform"
)

func main() {
	if browser.InWorker() {
		browser.Serve(cardtextpage.NewWorker())
	}
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app := cardtextpage.New(host)
		return browser.Program{Do: app.Do, View: app.View}, nil
	})
}
