//go:build js && wasm

// Duel is the binary of the Weiß Schwarz tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/duelpage"
	"supportdeck/wasm/internal/platform"
)

func main() {
	if browser.InWorker() {
		browser.Serve(duelpage.NewWorker())
	}
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app := duelpage.New(host)
		return browser.Program{Do: app.Do, View: app.View}, nil
	})
}
