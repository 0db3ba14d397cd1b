// Lineup is the binary of the racing lineup tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/tools/lineup"
	"supportdeck/wasm/internal/web/start"
)

func main() {
	start.Binary{Name: lineup.Binary, Files: pages.Files, Page: lineup.Page(pages.Files), Worker: lineup.NewWorker}.Main()
}
