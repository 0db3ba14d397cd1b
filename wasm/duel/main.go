// Duel is the binary of the Weiß Schwarz tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/tools/duel"
	"supportdeck/wasm/internal/web/start"
)

func main() {
	start.Binary{Name: duel.Binary, Files: pages.Files, Page: duel.Page(pages.Files), Worker: duel.NewWorker}.Main()
}
