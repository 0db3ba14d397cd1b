//go:build js && wasm

package start

import "supportdeck/wasm/internal/web/browser"

// Main runs the binary, and never returns.
func (b Binary) Main() {
	if browser.InWorker() {
		browser.Serve(b.Worker())
	} else {
		browser.Run(b.Page)
	}
}
