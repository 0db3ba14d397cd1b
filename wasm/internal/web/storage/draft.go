package storage

import (
	"encoding/json"

	"supportdeck/wasm/internal/web/platform"
)

// A Draft is unfinished work, kept through a reload, an update and a visit to
// another page. Each tab has its own, so tabs never overwrite each other's.
//
// An update reads what the version before it wrote. A change to T that JSON does
// not bridge so needs a new version, and a migration.
type Draft[T any] struct {
	storage platform.Storage
	key     string
	version int
	atRisk  bool
}

type draftDocument[T any] struct {
	Version int `json:"version"`
	Draft   T   `json:"draft"`
}

// NewDraft returns the draft with that name in a tab's storage.
func NewDraft[T any](host platform.Host, name string, version int) *Draft[T] {
	return &Draft[T]{storage: host.TabStorage(), key: "supportdeck.draft." + name, version: version}
}

// Load returns the draft, if there is one that can be read.
func (d *Draft[T]) Load() (draft T, found bool) {
	text, err := d.storage.Load(d.key)
	var doc draftDocument[T]
	if err != nil || json.Unmarshal([]byte(text), &doc) != nil || doc.Version != d.version {
		return draft, false
	}
	return doc.Draft, true
}

// Save keeps the draft. If it cannot, the one before goes too, so that a reload
// never passes off older work as the latest.
func (d *Draft[T]) Save(draft T) {
	text, err := json.Marshal(draftDocument[T]{d.version, draft})
	if err == nil {
		err = d.storage.Store(d.key, string(text))
	}
	if err != nil {
		d.Clear()
	}
	d.atRisk = err != nil
}

// Clear forgets the draft.
func (d *Draft[T]) Clear() {
	// Storage that cannot be written to has nothing of ours.
	_ = d.storage.Store(d.key, "")
	d.atRisk = false
}

// AtRisk reports whether the latest Save failed, because the draft is too large or storage is blocked.
func (d *Draft[T]) AtRisk() bool { return d.atRisk }
