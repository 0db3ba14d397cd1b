// Package files declares the messages of the worker that opens and saves users'
// files. Its code is in package fileworker, which only its own binary imports.
package files

import (
	"supportdeck/dataset"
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
	Files            dataset.Files
	Cards            int
	Changes          []dataset.Section // from the set in use
	Errors, Warnings dataset.Faults
}

// A SetFormat is the extension of an exported set.
type SetFormat string

// The formats.
const (
	Zip      SetFormat = ".zip"
	Workbook SetFormat = ".xlsx"
)

// A SetExport asks for a set as a file.
type SetExport struct {
	Set    cards.SetRef
	Name   string
	Format SetFormat
}

// An AtlasFile is the name of an exported atlas, which says its format.
type AtlasFile string

// The files.
const (
	AtlasText     AtlasFile = "atlas.txt"
	AtlasCSV      AtlasFile = "atlas.csv"
	AtlasMarkdown AtlasFile = "atlas.md"
	AtlasWikitext AtlasFile = "atlas.wiki.txt"
)

// An AtlasExport asks for some rows as a file. They are what [cards.PackAtlas] makes.
type AtlasExport struct {
	Set  cards.SetRef
	Rows []byte
	File AtlasFile
}

// AllStatistics is the zip of every statistics file.
const AllStatistics = "Statistics.zip"

// A StatsExport asks for one of the statistics files by its path, or for AllStatistics.
type StatsExport struct {
	Set  cards.SetRef
	With []dataset.Affiliation
	Path string
}
