//go:build js && wasm

// Lineup is the binary of the racing lineup tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/lineuppage"
	"supportdeck/wasm/internal/platform"
)

func main() {
	if browser.InWorker() {
		browser.Serve(lineuppage.NewWorker())
	}
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app := lineuppage.New(host)
		return browser.Program{Do: app.Do, View: app.View}, nil
	})
}
