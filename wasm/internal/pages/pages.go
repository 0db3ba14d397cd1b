// Package pages is the one list of the site's pages. The build, the prerender,
// the routing and the tabs all follow from it.
package pages

import (
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

// Files are the HTML files. Those with a label are the companions for other games.
var Files = []page.File{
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
