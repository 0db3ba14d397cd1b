package cardtext

import (
	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

const (
	previewTask jobs.Task[tools.Request[previewSettings], preview] = "preview"
	writeTask   jobs.Task[tools.Request[writeSettings], jobs.File] = "write"
)

type previewSettings struct {
	Form form
	// Shown is how many cards the page wants.
	Shown int
}

type preview struct {
	Task   task
	Counts cardtext.Counts
	// Tiles show the first of the Total cards, unless there is a Summary.
	Total   int
	Tiles   []tile
	Summary *cardtext.Summary
}

type tile struct{ Text, Fault string }

type writeSettings struct {
	Form form
	File fileName
}

// A fileName is that of one of the files that the page offers.
type fileName string

const (
	textFile    fileName = "cards.txt"
	htmlFile    fileName = "cards.html"
	mseFile     fileName = "cards.mse-set"
	encodedFile fileName = "encoded.txt"
	summaryFile fileName = "summary.json"
)
