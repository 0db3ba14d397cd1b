// Package pages is the one list of the site's pages. The build, the prerender,
// the routing and the tabs all follow from it.
package pages

import (
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/atlas"
	"supportdeck/wasm/internal/builder/backup"
	"supportdeck/wasm/internal/builder/best"
	"supportdeck/wasm/internal/builder/collection"
	"supportdeck/wasm/internal/builder/compare"
	"supportdeck/wasm/internal/builder/decks"
	"supportdeck/wasm/internal/builder/library/browse"
	"supportdeck/wasm/internal/builder/library/editor"
	"supportdeck/wasm/internal/builder/library/sets"
	"supportdeck/wasm/internal/builder/library/stats"
	"supportdeck/wasm/internal/builder/next"
	"supportdeck/wasm/internal/builder/plan"
	"supportdeck/wasm/internal/builder/search"
	"supportdeck/wasm/internal/builder/workbench"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

var (
	bestTab       = builder.Tab{Label: "Best", Icon: ui.StarIcon}
	nextTab       = builder.Tab{Label: "Next", Icon: ui.StairsIcon}
	searchTab     = builder.Tab{Label: "Search", Icon: ui.TargetIcon}
	decksTab      = builder.Tab{Label: "Decks", Icon: ui.BookmarkIcon}
	collectionTab = builder.Tab{Label: "My cards", Icon: ui.CardsIcon}
	libraryTab    = builder.Tab{Label: "Library", Icon: ui.BookIcon}
)

// Screens are the deck builder's, in the order of their tabs.
var Screens = []builder.Entry{
	{Path: builder.BestPath, Tab: bestTab, New: best.New, NeedsSkills: true, ShowsProfile: true},
	{Path: builder.NextPath, Tab: nextTab, Section: "Upgrades", New: next.New, NeedsSkills: true, ShowsProfile: true},
	{Path: builder.PlanPath, Tab: nextTab, Section: "Plan", New: plan.New, NeedsSkills: true, ShowsProfile: true},
	{Path: builder.SearchPath, Tab: searchTab, Section: "Exact levels", New: search.New, NeedsSkills: true},
	{Path: builder.AtlasPath, Tab: searchTab, Section: "Atlas", Start: atlas.Start, New: atlas.New, NeedsSkills: true, ShowsProfile: true},
	{Path: builder.DecksPath, Tab: decksTab, Section: "Saved", New: decks.New},
	{Path: builder.ComparePath, Tab: decksTab, Section: "Compare", New: compare.New},
	{Path: builder.WorkbenchPath, Tab: decksTab, Section: "Workbench", New: workbench.New},
	{Path: builder.CollectionPath, Tab: collectionTab, New: collection.New},
	{Path: builder.BackupPath, Tab: collectionTab, New: backup.New},
	{Path: builder.CardsPath, Tab: libraryTab, Section: "Cards", New: browse.NewCards},
	{Path: builder.CardPath, Tab: libraryTab, Section: "Cards", New: browse.NewCard},
	{Path: builder.CardFormPath, Tab: libraryTab, Section: "Cards", New: editor.NewCard},
	{Path: builder.SkillsPath, Tab: libraryTab, Section: "Skills", New: browse.NewSkills},
	{Path: builder.SkillPath, Tab: libraryTab, Section: "Skills", New: browse.NewSkill},
	{Path: builder.SkillFormPath, Tab: libraryTab, Section: "Skills", New: editor.NewSkill},
	{Path: "/stats", Tab: libraryTab, Section: "Statistics", New: stats.New},
	{Path: builder.SetsPath, Tab: libraryTab, Section: "Data", New: sets.New},
	{Path: builder.AffiliationFormPath, Tab: libraryTab, Section: "Data", New: editor.NewAffiliation},
	{Path: builder.NotesFormPath, Tab: libraryTab, Section: "Data", New: editor.NewNotes},
}

// Files are the HTML files. Those with a label are the companions for other games.
var Files = []page.File{
	{
		Name: "index.html", Binary: worker.Binary, Title: "Your best deck", Home: builder.BestPath, Early: []route.Route{builder.SearchPath},
		Description: "Find the best Star Wars: Force Collection support deck for your cap and cards, exactly and at once.",
	},
	{
		Name: "lineup.html", Binary: "lineup", Title: "Racing lineups", Label: "Lineups", Icon: ui.FlagIcon,
		Description: "The best five cars for each round of a racing challenge, and how many hands win it.",
	},
	{
		Name: "duel.html", Binary: "duel", Title: "Weiß Schwarz", Label: "Duel", Icon: ui.SwordsIcon,
		Description: "Play two decks against each other, check them, and get advice at a position.",
	},
	{
		Name: "cardtext.html", Binary: "cardtext", Title: "Magic card text", Label: "Card text", Icon: ui.CardsIcon,
		Description: "Encode Magic: The Gathering cards for a neural net, and read the cards that it writes.",
	},
	{
		Name: "handicap.html", Binary: "handicap", Title: "Planets handicap", Label: "Handicap", Icon: ui.ScalesIcon,
		Description: "Rate the players of a VGA Planets game by fleet mass, so that PHost lets the weak build first.",
	},
}
