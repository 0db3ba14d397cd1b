// Package worker answers the screens' questions with the solver. This file declares
// every message. A request carries all that it needs, so any worker can answer it.
package worker

import (
	"cmp"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
)

// Binary is the one that the worker runs, which is the page's own.
const Binary = "deckbuilder"

// The worker's tasks.
const (
	FindBest      jobs.Task[BestRequest, Best]          = "best"
	FindAtlas     jobs.Task[Search, Atlas]              = "atlas"
	FindHighRows  jobs.Task[Search, []byte]             = "high-rows"
	DiagnoseBest  jobs.Task[Search, Diagnosis]          = "diagnose-best"
	DiagnoseAtlas jobs.Task[Search, Diagnosis]          = "diagnose-atlas"
	FindPlan      jobs.Task[PlanRequest, Plan]          = "plan"
	FindGrowth    jobs.Task[GrowthRequest, Growth]      = "growth"
	SortCopies    jobs.Task[KeepRequest, solver.Sorted] = "keep"
	FindBetter    jobs.Task[BetterRequest, BetterDecks] = "better"
	Solve         jobs.Task[ListRequest, Answer]        = "solve"
	List          jobs.Task[ListRequest, Decks]         = "list"
	Advise        jobs.Task[AdviceRequest, Advice]      = "advise"
	ListFiles     jobs.Task[ResultRequest, []FileKind]  = "list-files"
	WriteResult   jobs.Task[ResultRequest, jobs.File]   = "write-result"
	CountCards    jobs.Task[StatsRequest, Stats]        = "count-cards"
)

// A Search is a query, and the cards that it is about.
type Search struct {
	Set cards.SetRef
	// Query has no collection. Mine is one, in its stored format, or "".
	Query solver.Query
	Mine  string
}

// A BestRequest asks for the first of the unbeaten decks.
type BestRequest struct {
	Search
	Limit int
}

// OnlyTheBest is the limit that asks for one deck, and nothing about it.
const OnlyTheBest = 0

// Best are those decks, the best one first. That one is found in a fraction of the time, and is sent ahead.
type Best struct {
	// Query is the request's.
	Query solver.Query
	Decks []Deck
	// Milliseconds is the worker's time for the first.
	Milliseconds float64
	// Whole is set once the other decks and the fields below have arrived.
	Whole bool
	// Missing are the wanted skills that the first lacks.
	Missing []solver.MissingSkill
	// More says that the limit has left some out.
	More bool
}

// An Atlas arrives in parts, so that reading it never holds up the page for long.
type Atlas struct {
	// Parts are numbered from 0, and together hold what [cards.PackAtlas] makes.
	Parts map[int][]byte `json:",omitzero"`
	// Whole comes last.
	Whole bool `json:",omitzero"`
}

// A PlanRequest asks for the easiest way to a search's levels.
type PlanRequest struct {
	Search
	Prices solver.Prices
}

// A Plan is that way. If there is none, Deck is nil and a Diagnosis follows.
type Plan struct {
	// Query is the request's.
	Query        solver.Query        `json:",omitzero"`
	Deck         *solver.PlannedDeck `json:",omitzero"`
	Milliseconds float64             `json:",omitzero"`
	Diagnosis    *Diagnosis          `json:",omitzero"`
}

// A GrowthRequest asks how the best deck of a search can get better.
type GrowthRequest struct {
	Search
	Prices solver.Prices
	// Upgrades and Caps are how many are wanted.
	Upgrades, Caps int
	Cards          bool
}

// Growth arrives in parts. Caps and Cards are nil until theirs has.
type Growth struct {
	// Query is the request's.
	Query        solver.Query       `json:",omitzero"`
	Now          *solver.BestDeck   `json:",omitzero"`
	Upgrades     []solver.Upgrade   `json:",omitzero"`
	Milliseconds float64            `json:",omitzero"`
	Caps         []solver.CapRise   `json:",omitzero"`
	Cards        []solver.LuckyCard `json:",omitzero"`
}

// A KeepRequest asks what each of the player's copies is for. The search is that of their upgrades.
type KeepRequest struct {
	Search
	Prices solver.Prices
	// Decks has the copies of each saved deck. Goal has no levels if there is none.
	Decks [][]solver.Placement
	Goal  solver.Query
}

// A BetterRequest asks which decks the player's cards can improve on.
type BetterRequest struct {
	// Search has no query, for each deck has its own.
	Search
	Decks []GivenDeck
}

// A GivenDeck is one to improve on, under a query.
type GivenDeck struct {
	Name  string
	Cards Cards
	Query solver.Query
}

// BetterDecks arrive one at a time.
type BetterDecks struct {
	// Found has a better deck for each that has one, by its index in the request.
	Found map[int]Cards `json:",omitzero"`
}

// A Listing says which of a result's decks are wanted.
type Listing struct {
	// Order is "" for the default, which is by true cost on the page. See Select for files.
	Order solver.Order
	// Grouped has the page list only the first deck with each choice of carriers.
	Grouped bool
	Limit   int
}

// DefaultDownload is the limit of a result that is too large to write in full.
const DefaultDownload = 1000

// Select returns what a download of a result with so many decks holds. Its limit
// is [resultfile.NoLimit] if that is every deck. It is in classic order, unless that
// would leave out the cheapest decks with nobody having asked for it.
func (l Listing) Select(count *big.Int) resultfile.Selection {
	selection := resultfile.Selection{Order: cmp.Or(l.Order, solver.Classic), Limit: min(l.Limit, resultfile.MaxInFull)}
	fits := func(limit int) bool { return count.Cmp(big.NewInt(int64(limit))) <= 0 }
	switch {
	case l.Limit == resultfile.NoLimit && !fits(resultfile.MaxInFull):
		selection = resultfile.Selection{Order: cmp.Or(l.Order, solver.ByBuild), Limit: DefaultDownload}
	case fits(selection.Limit):
		selection.Limit = resultfile.NoLimit
	}
	return selection
}

// A ListRequest asks for a page of decks.
type ListRequest struct {
	Search
	Listing
	Page Page
}

// PageSize is how many decks the search fetches at a time.
const PageSize = 20

// A Page is a stretch of a listing.
type Page struct {
	// Group, if above 0, lists that group's decks instead. The first is 1.
	Group         int
	Offset, Limit int
}

// An Answer is a result in figures, with its first decks.
type Answer struct {
	// Query is the request's.
	Query                   solver.Query
	Count, BaseCount        *big.Int
	Cheapest, CheapestBuild int
	Carriers                []solver.CarrierCount
	Decks                   Decks
	// Milliseconds is the worker's time for the count and the decks.
	Milliseconds float64
}

// Decks are those of one or more [Page]s.
type Decks struct {
	Decks []Deck
	// Next is the offset of the next page, if there is More.
	Next int
	More bool
}

// A DeckID is a hash of a deck's cards.
type DeckID uint64

// A Deck is a deck as real cards, carriers first.
type Deck struct {
	ID DeckID
	// Cost is the true cost.
	Cost  int
	Cards Cards
	// Group and GroupCount are set on the first deck of a group.
	Group      int      `json:",omitzero"`
	GroupCount *big.Int `json:",omitzero"`
	// Others are the rest of that group. The page adds them when it is opened.
	Others *Decks `json:"-"`
}

// A FileKind is one of a search's files.
type FileKind string

// The kinds of file.
const (
	BaseFile           FileKind = "base"
	EmaxFile           FileKind = "emax"
	NoCombinationsFile FileKind = "none"
)

// A ResultRequest asks for one of a search's files.
type ResultRequest struct {
	Search
	Selection resultfile.Selection
	Naming    resultfile.Naming
	File      FileKind
}

// An AdviceRequest passes on what the answer has found out.
type AdviceRequest struct {
	Search
	Empty bool
}

// Advice arrives after the answer, one field at a time. A nil field has not arrived yet.
type Advice struct {
	LevelCosts []solver.SkillCosts `json:",omitzero"`
	Diagnosis  *Diagnosis          `json:",omitzero"`
	Tradeoffs  []Variant           `json:",omitzero"`
	Sizes      []Variant           `json:",omitzero"`
	Histogram  []solver.CostCount  `json:",omitzero"` // without the cap
	Examples   []Suggestion        `json:",omitzero"` // for a query with no skill
}

// A Variant is the query with other levels or another size, and its lowest true cost.
type Variant struct {
	Skills     []solver.Goal
	Size, Cost int
}

// A Diagnosis is a [solver.Diagnosis] for the page.
type Diagnosis struct {
	Clash               string
	Fixes, Acquisitions []Suggestion
}

// A Suggestion is a query that has decks.
type Suggestion struct {
	Text    string
	Changes []solver.Change
	// Query has no collection. Mine says whether it goes with one.
	Query solver.Query
	Mine  bool
	// Count is nil in a fix for the best deck.
	Count         *big.Int
	CheapestBuild int
	// Gains are the levels that a fix of the collection gives.
	Gains []solver.Goal
}

// A StatsRequest asks for the statistics of a set, and of its cards with some affiliations.
type StatsRequest struct {
	Set  cards.SetRef
	With []dataset.Affiliation
}

// Stats are those statistics, and the paths of their files.
type Stats struct {
	stats.Summary
	With  stats.Breakdown
	Paths []string
}
