// Package cardview draws what the deck builder and the library both show: cards,
// saved data, and the frame around them.
package cardview

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/ui"
)

// Stars returns a rarity as "4★".
func Stars(rarity int) string { return strconv.Itoa(rarity) + "★" }

// Label returns a card's rarity and name as plain text.
func Label(card dataset.CardID) string { return Stars(card.Rarity) + " " + card.Name }

// Name returns a card's rarity and name for a row of a list.
func Name(card dataset.CardID) ui.Node {
	return h.Span(h.Class("card-name"), h.Span(h.Class("stars rarity-"+strconv.Itoa(card.Rarity)), g.Text(Stars(card.Rarity))), g.Text(" "+card.Name))
}

// Affiliations returns a card's affiliations as small print.
func Affiliations(set *dataset.Set, card dataset.Card) ui.Node {
	return h.Small(g.Text(strings.Join(set.Names(card.Affiliations), " · ")))
}

// RarityChoices returns "All" and each rarity, with arguments that end in the stars, or 0.
func RarityChoices(prefix string, chosen int) []ui.Choice {
	choices := []ui.Choice{{Label: "All", Arg: prefix + "0", Chosen: chosen == 0}}
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		choices = append(choices, ui.Choice{Label: Stars(rarity), Arg: prefix + strconv.Itoa(rarity), Chosen: chosen == rarity})
	}
	return choices
}

// TableTrouble says what of a table is at risk. Remedy is a way to keep unsaved rows.
func TableTrouble[Row comparable](table *saved.Table[Row], remedy ui.Node) ui.Node {
	var notices g.Group
	if table.Damaged() != "" {
		notices = append(notices, ui.Error(
			fmt.Errorf("your saved %s could not be read, so it was set aside", table.Noun()),
			ui.Button(saved.ExportDamaged, table.Noun(), h.Class("button"), g.Text("Download it")),
			ui.Button(saved.DiscardDamaged, table.Noun(), h.Class("button"), g.Text("Discard it"))))
	}
	if cause := table.Unsaved(); table.AtRisk() || errors.Is(cause, saved.ErrNewer) {
		notices = append(notices, ui.Error(fmt.Errorf("your %s is not being saved: %w", table.Noun(), cause), remedy))
	}
	return notices
}

// UndoButton returns the button that takes back a table's last edit.
func UndoButton[Row comparable](table *saved.Table[Row]) ui.Node {
	edit := table.LastEdit()
	return ui.Button(saved.Undo, table.Noun(), h.Class("button"), g.If(edit == "", h.Disabled()), g.If(edit != "", h.Title("Undo "+edit)),
		ui.UndoIcon, g.Text("Undo"), ui.Hidden(" "+edit))
}

// Completions returns a datalist of the first cards that match what is typed.
func Completions(set *dataset.Set, id, typed string) ui.Node {
	const offered = 8
	var matches []dataset.Card
	if typed != "" {
		matches = set.Find(dataset.Filter{Name: typed})
	}
	return h.DataList(h.ID(id), g.Map(matches[:min(len(matches), offered)], func(card dataset.Card) ui.Node { return h.Option(h.Value(card.String())) }))
}
