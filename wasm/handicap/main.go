// Handicap is the binary of the VGA Planets tool's page.
package main

import (
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/tools/handicap"
	"supportdeck/wasm/internal/web/start"
)

func main() {
	start.Binary{Name: handicap.Binary, Files: pages.Files, Page: handicap.Page(pages.Files)}.Main()
}
