// Package protocol declares every request and reply between the deck builder's
// pages and their workers. A request carries all that it needs, so any worker can
// answer it.
package protocol

import (
	"cmp"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/platform"
)

// The binaries that workers run.
const (
	SolverBinary  = "deckbuilder"
	LibraryBinary = "library"
	FilesBinary   = "files"
)

// A Task is what a [Request] asks for.
type Task string

// The solver's tasks, and the fields of [Reply] that each sends.
const (
	Solve    Task = "solve"    // Summary and Decks together
	List     Task = "list"     // Decks
	Advise   Task = "advise"   // each piece of advice when it is ready
	Welcome  Task = "welcome"  // Examples, then Levels, for a query with no skill
	Download Task = "download" // nothing but the file
)

// A Request is a job for the solver's worker.
type Request struct {
	Task Task
	Set  SetRef
	// Query has no collection. Mine is one, in its saved format, or "".
	Query solver.Query
	Mine  string
	// Page is for Solve and List.
	Page Page
	// Order, Limit and Naming are the link's. Without an order, a page lists the
	// first deck of each group.
	Order  solver.Order
	Limit  int
	Naming resultfile.Naming
	// File is for Download.
	File FileKind
}

// A Page is a stretch of a listing.
type Page struct {
	// Group, if above 0, lists that group's decks instead. The first is 1.
	Group         int
	Offset, Limit int
}

// A FileKind is one of a search's files.
type FileKind string

// The kinds of file.
const (
	BaseFile           FileKind = "base"
	EmaxFile           FileKind = "emax"
	NoCombinationsFile FileKind = "none"
)

// DefaultDownload is the limit of a result that is too large to write in full.
const DefaultDownload = 1000

// Select returns what a download holds, given a link's order and limit. Its limit
// is [resultfile.NoLimit] if that is every deck.
func Select(order solver.Order, limit int, count *big.Int) resultfile.Selection {
	selection := resultfile.Selection{Order: cmp.Or(order, solver.Classic), Limit: min(limit, resultfile.MaxInFull)}
	fits := func(limit int) bool { return count.Cmp(big.NewInt(int64(limit))) <= 0 }
	switch {
	case limit == resultfile.NoLimit && !fits(resultfile.MaxInFull):
		selection.Limit = DefaultDownload
	case fits(selection.Limit):
		selection.Limit = resultfile.NoLimit
	}
	return selection
}

// A Reply holds some results. The others are nil.
type Reply struct {
	Summary *Summary `json:",omitzero"`
	Decks   *Decks   `json:",omitzero"`
	Advice
}

// A Summary is the answer in figures.
type Summary struct {
	Count, BaseCount        *big.Int
	Cheapest, CheapestBuild int
	Carriers                []solver.CarrierCount
	// Files are those that a download has decks for. After a long limit they are
	// only those that may have, until the advice says.
	Files []FileKind
	// Milliseconds is the worker's time for this and the first page of decks.
	Milliseconds float64
}

// Decks are those of one [Page].
type Decks struct {
	Decks []Deck
	// Next is the offset of the next page, if there is More.
	Next int
	More bool
}

// A Deck is a deck as real cards, carriers first.
type Deck struct {
	solver.Build
	// Group and GroupCount are set on the first deck of a group.
	Group      int      `json:",omitzero"`
	GroupCount *big.Int `json:",omitzero"`
}

// Advice is what arrives after the answer. A nil field has not arrived yet.
type Advice struct {
	// Files are those that the selection gives any decks.
	Files     []FileKind         `json:",omitzero"`
	Levels    []solver.Goal      `json:",omitzero"`
	Diagnosis *Diagnosis         `json:",omitzero"`
	Tradeoffs []solver.Tradeoff  `json:",omitzero"`
	Sizes     []solver.SizeCost  `json:",omitzero"`
	Histogram []solver.CostCount `json:",omitzero"` // without the cap
	Examples  []Suggestion       `json:",omitzero"`
}

// Add takes over the fields that have arrived in a later reply.
func (a *Advice) Add(later Advice) {
	if later.Diagnosis != nil {
		a.Diagnosis = later.Diagnosis
	}
	takeOver(&a.Files, later.Files)
	takeOver(&a.Levels, later.Levels)
	takeOver(&a.Tradeoffs, later.Tradeoffs)
	takeOver(&a.Sizes, later.Sizes)
	takeOver(&a.Histogram, later.Histogram)
	takeOver(&a.Examples, later.Examples)
}

func takeOver[T any](field *[]T, later []T) {
	if later != nil {
		*field = later
	}
}

// A Diagnosis is a [solver.Diagnosis] for the page.
type Diagnosis struct {
	Clash               string
	Fixes, Acquisitions []Suggestion
}

// A Suggestion is a query that has decks.
type Suggestion struct {
	Text string
	// Query has no collection. Mine says whether it goes with one.
	Query         solver.Query
	Mine          bool
	Count         *big.Int
	CheapestBuild int
}

// The tasks of the worker that opens and saves users' files, and what each sends.
const (
	ReadCollection Task = "read-collection" // Collection
	ReadSet        Task = "read-set"        // Set
	// These send nothing but their file.
	ExportZip      Task = "export-zip"
	ExportWorkbook Task = "export-workbook"
)

// A FilesRequest is a job for that worker.
type FilesRequest struct {
	Task  Task
	Set   SetRef
	Files []platform.File
	// Name is that of an export, without its extension.
	Name string
}

// A FilesReply is what users' files hold.
type FilesReply struct {
	Collection *dataset.Import `json:",omitzero"`
	Set        *SetPreview     `json:",omitzero"`
}

// A SetPreview is a card set on its way in.
type SetPreview struct {
	// Files and Changes are missing if there are Errors.
	Files            dataset.Files
	Cards            int
	Changes          []dataset.Section // from the set in use
	Errors, Warnings dataset.Faults
}

// A StatsRequest is a job for the library's worker.
type StatsRequest struct {
	Set  SetRef
	With []dataset.Affiliation
	// Download, if set, is the path of the file to send, or AllStatistics. There is then no reply.
	Download string
}

// AllStatistics is the zip of every statistics file.
const AllStatistics = "Statistics.zip"

// A StatsReply holds the statistics of a set.
type StatsReply struct {
	stats.Summary
	With  stats.Breakdown
	Paths []string
}
