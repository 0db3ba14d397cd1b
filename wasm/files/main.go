//go:build js && wasm

// Files is the binary of the worker that opens users' files.
package main

import (
	"supportdeck/wasm/internal/browser"
	"supportdeck/wasm/internal/fileworker"
)

func main() { browser.Serve(fileworker.New()) }
