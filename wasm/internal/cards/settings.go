package cards

import (
	"slices"

	"supportdeck/solver"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// Settings are what the player has set for every search, by their keys in a link.
type Settings struct{ *storage.Table[solver.Setting] }

// OpenSettings reads them.
func OpenSettings(lasting platform.Storage) Settings {
	return Settings{storage.Open(lasting, settingsFormat)}
}

// Get returns "" for a setting that is not set.
func (s Settings) Get(key string) string {
	for _, setting := range s.Rows {
		if setting.Key == key {
			return setting.Value
		}
	}
	return ""
}

// Set changes a setting, or drops it for "".
func (s Settings) Set(key, value string) storage.Change {
	return s.Edit(func(settings []solver.Setting) []solver.Setting {
		settings = slices.DeleteFunc(settings, func(setting solver.Setting) bool { return setting.Key == key })
		if value == "" {
			return settings
		}
		return append(settings, solver.Setting{Key: key, Value: value})
	})
}
