package cards

import (
	"net/url"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
)

// The keys of the player's settings. But for the goal's, they are also those of a link.
const (
	CapKey    = "max-cost"
	MineKey   = "collection"
	WantKey   = "want"
	SideKey   = "side"
	MustKey   = "skills"
	AvoidKey  = "avoid"
	LackKey   = "exclude"
	PricesKey = "prices"
	// GoalKey has the link of the plan that the player works towards, without the other settings.
	GoalKey = "goal"
)

// Settings are the player's profile as it is stored. They may name what only another card set has.
type Settings struct{ *storage.Table[solver.Setting] }

// OpenSettings reads them.
func OpenSettings(lasting platform.Storage) Settings {
	return Settings{storage.Open(lasting, settingsFormat)}
}

// A Profile is the settings that one card set can use.
type Profile struct {
	// Query has the cap, the side, the weights, the musts, what is avoided and the cards that the player lacks.
	Query solver.Query
	// Settings has those of the query, "Only my cards" and the prices.
	Settings []solver.Setting
	Goal     route.Route
}

// Profile leaves out what the set does not know.
func (s Settings) Profile(set *dataset.Set) Profile {
	values := ValuesOf(s.Rows)
	q, _ := solver.ParseQuery(set, values)
	if len(q.Weights(set)) == 0 {
		q.Wants = nil
	}
	profile := Profile{Query: q, Settings: q.Settings(), Goal: route.Route(values.Get(GoalKey))}
	if values.Get(MineKey) == "1" {
		profile.Settings = append(profile.Settings, solver.Setting{Key: MineKey, Value: "1"})
	}
	if prices, err := solver.ParsePrices(values.Get(PricesKey)); err == nil {
		profile.Settings = append(profile.Settings, solver.Setting{Key: PricesKey, Value: prices.String()})
	}
	return profile
}

// ValuesOf returns settings as [solver.ParseQuery] takes them.
func ValuesOf(settings []solver.Setting) url.Values {
	values := url.Values{}
	for _, setting := range settings {
		values.Add(setting.Key, setting.Value)
	}
	return values
}

// Change stores only what differs between two lists, so that the rest stays as another
// tab or another card set has left it.
func (s Settings) Change(before, after []solver.Setting) storage.Change {
	return s.Edit(func(rows []solver.Setting) []solver.Setting {
		for _, gone := range Except(before, after) {
			rows = slices.DeleteFunc(rows, func(row solver.Setting) bool { return settingID(row) == settingID(gone) })
		}
		for _, added := range Except(after, before) {
			rows = put(rows, added, settingID)
		}
		return rows
	})
}

// Except returns the settings of a list that another lacks.
func Except(settings, others []solver.Setting) []solver.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(setting solver.Setting) bool { return slices.Contains(others, setting) })
}

// put replaces the row with the same ID, or adds one.
func put[Row any](rows []Row, row Row, id func(Row) string) []Row {
	at := slices.IndexFunc(rows, func(old Row) bool { return id(old) == id(row) })
	if at < 0 {
		return append(rows, row)
	}
	rows[at] = row
	return rows
}
