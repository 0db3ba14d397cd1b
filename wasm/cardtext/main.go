// Cardtext is the binary of the Magic card text tool's page and workers.
package main

import (
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/tools/cardtext"
	"supportdeck/wasm/internal/web/start"
)

func main() {
	start.Binary{Name: cardtext.Binary, Files: pages.Files, Page: cardtext.Page(pages.Files), Worker: cardtext.NewWorker}.Main()
}
