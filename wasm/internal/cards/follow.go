package cards

import (
	"fmt"
	"net/url"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// Follow gives the player's cards, decks and settings the names of another set.
func (t Tables) Follow(names Translation) []storage.Change {
	return []storage.Change{
		follow(t.Collection.Table, names.holdings),
		follow(t.Decks.Table, names.decks),
		follow(t.Settings.Table, names.settings),
	}
}

// follow writes nothing if no name changes.
func follow[Row comparable](table *storage.Table[Row], translate func([]Row) []Row) storage.Change {
	table.Refresh()
	if slices.Equal(translate(table.Rows), table.Rows) {
		return nil
	}
	return table.Edit(translate)
}

func (t Translation) holdings(rows []dataset.Holding) []dataset.Holding {
	var holdings Holdings
	holdings.Clear()
	for _, row := range rows {
		row.CardID = t.Card(row.CardID)
		holdings.Add(row)
	}
	return holdings.Rows()
}

func (t Translation) decks(rows []Deck) []Deck {
	decks := slices.Clone(rows)
	for i := range decks {
		deck := &decks[i]
		for slot, placement := range deck.Cards() {
			deck.cards[slot].Card = t.Card(placement.Card)
		}
		deck.Priorities = t.Link(deck.Priorities)
	}
	return decks
}

func (t Translation) settings(rows []solver.Setting) []solver.Setting {
	var settings []solver.Setting
	for _, row := range rows {
		settings = put(settings, t.Setting(row), settingID)
	}
	return settings
}

// Losses names what the player has that fits one set, and would not fit the other.
func (t Tables) Losses(names Translation) []string {
	var losses []string
	lose := func(count int, text string) {
		if count > 0 {
			losses = append(losses, text)
		}
	}
	_, strays := t.Collection.Whole().Match(names.From.Set)
	_, straysAfter := (&dataset.Collection{Holdings: names.holdings(t.Collection.Rows)}).Match(names.To.Set)
	copies := CopiesIn(straysAfter) - CopiesIn(strays)
	lose(copies, fmt.Sprint(copies, " of your cards"))

	decks := unfitDecks(names.To.Set, names.decks(t.Decks.Rows)) - unfitDecks(names.From.Set, t.Decks.Rows)
	lose(decks, ui.Few(decks, "saved deck"))

	before, after := ValuesOf(t.Settings.Rows), ValuesOf(names.settings(t.Settings.Rows))
	for _, part := range []struct{ key, words string }{
		{WantKey, "some of your priorities"}, {MustKey, "a level that you must have"}, {SideKey, "your side"}, {GoalKey, "your goal"},
	} {
		if fits(names.From.Set, part.key, before) && !fits(names.To.Set, part.key, after) {
			losses = append(losses, part.words)
		}
	}
	return losses
}

func unfitDecks(set *dataset.Set, decks []Deck) (unfit int) {
	for _, deck := range decks {
		if _, err := deck.Resolve(set); err != nil {
			unfit++
		}
	}
	return unfit
}

func fits(set *dataset.Set, key string, settings url.Values) bool {
	values := url.Values{key: settings[key]}
	if key == GoalKey {
		values, _ = route.Route(settings.Get(key)).Values()
	}
	_, err := solver.ParseQuery(set, values)
	return err == nil
}
