// Files is the binary of the worker that opens and saves users' files.
package main

import (
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/files/fileworker"
	"supportdeck/wasm/internal/web/start"
)

func main() { start.Binary{Name: files.Binary, Worker: fileworker.New}.Main() }
