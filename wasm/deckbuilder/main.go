// Deckbuilder is the site's main binary. The page runs it as the user interface,
// and hands the compiled code to workers, which run it as the solver.
package main

import (
	"supportdeck/data"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/start"
)

func main() {
	start.Binary{
		Name:   worker.Binary,
		Files:  pages.Files,
		Page:   builder.Starter(pages.Screens, pages.Files, data.Default()),
		Worker: worker.New,
	}.Main()
}
