//go:build js && wasm

// Handicap is the binary of the VGA Planets tool's page.
package main

import (
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/handicappage"
	"supportdeck/wasm/internal/platform"
)

func main() {
	browser.Run(func(host platform.Host) (browser.Program, error) {
		app := handicappage.New(host)
		return browser.Program{Do: app.Do, View: app.View}, nil
	})
}
