package ui

// A Tool is a companion for another game. It has a page and a binary of its
// own, which is fetched on first use.
type Tool struct {
	Binary, Title, Description string
	// Label is short, so that five tabs fit on a phone.
	Label string
	Icon  Icon
}

// Tools are the companions.
var Tools = []Tool{
	{"lineup", "Racing lineups", "The best five cars for each round of a racing challenge, and how many hands win it.", "Lineups", FlagIcon},
	{"duel", "Weiß Schwarz", "Play two decks against each other, check them, and get advice at a position.", "Duel", SwordsIcon},
	{"cardtext", "Magic card text", "Encode Magic: The Gathering cards for a neural net, and read the cards that it writes.", "Card text", CardsIcon},
	{"handicap", "Planets handicap", "Rate the players of a VGA Planets game by fleet mass, so that PHost lets the weak build first.", "Handicap", ScalesIcon},
}

// Page returns the name of the tool's HTML file.
func (t Tool) Page() string { return t.Binary + ".html" }
