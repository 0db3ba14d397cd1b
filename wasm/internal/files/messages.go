// Package files declares the messages of the worker that opens and saves users'
// files. Its code is in package fileworker, which only its own binary imports.
package files

import (
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
)

// Binary is the one that the worker runs.
const Binary = "files"

// The worker's tasks.
const (
	ReadCollection jobs.Task[Upload, dataset.Import]        = "read-collection"
	ReadBackup     jobs.Task[[]platform.File, cards.Backup] = "read-backup"
	ReadSet        jobs.Task[Upload, SetPreview]            = "read-set"
	WriteSet       jobs.Task[SetExport, jobs.File]          = "write-set"
	WriteAtlas     jobs.Task[AtlasExport, jobs.File]        = "write-atlas"
	WriteStats     jobs.Task[StatsExport, jobs.File]        = "write-stats"
)

// An Upload is a user's files, and the set in use.
type Upload struct {
	Set   cards.SetRef
	Files []platform.File
}

// CutAtLimit keeps one byte past [dataset.MaxFileBytes], which is enough to be refused and quicker to send.
func CutAtLimit(files []platform.File) []platform.File {
	cut := make([]platform.File, len(files))
	for i, file := range files {
		cut[i] = platform.File{Name: file.Name, Content: file.Content[:min(len(file.Content), dataset.MaxFileBytes+1)]}
	}
	return cut
}

// A SetPreview is a card set on its way in.
type SetPreview struct {
	// Files and Changes are missing if there are Errors.
	Files dataset.Files
	// Cards is their count in words, as the page's footer has it.
	Cards            string
	Changes          []dataset.Section // from the set in use
	Errors, Warnings dataset.Faults
}

// A SetFormat is how the name of an exported set ends.
type SetFormat string

// The formats.
const (
	Zip      SetFormat = ".zip"
	Workbook SetFormat = ".xlsx"
	Tables   SetFormat = ".csv.zip"
)

// A SetExport asks for a set as a file.
type SetExport struct {
	Set    cards.SetRef
	Name   string
	Format SetFormat
}

// An AtlasFormat is one of package atlasfile's, or AtlasText.
type AtlasFormat string

// The formats.
const (
	AtlasText     AtlasFormat = "text"
	AtlasCSV      AtlasFormat = "csv"
	AtlasMarkdown AtlasFormat = "markdown"
	AtlasWikitext AtlasFormat = "wikitext"
)

// An AtlasExport asks for a table of decks as a file, or as a zip if it takes several.
type AtlasExport struct {
	Set    cards.SetRef
	Format AtlasFormat
	// Rows are what [cards.PackAtlas] makes.
	Rows []byte
	// ByCap, if set, asks for the best deck of each cap in place of any rows.
	ByCap *solver.Query
	// Mine is its collection in the stored format, or "".
	Mine string
}

// AllStatistics is the zip of every statistics file.
const AllStatistics = "Statistics.zip"

// A StatsExport asks for one of the statistics files by its path, or for AllStatistics.
type StatsExport struct {
	Set  cards.SetRef
	With []dataset.Affiliation
	Path string
}
