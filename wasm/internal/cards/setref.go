package cards

import (
	"supportdeck/data"
	"supportdeck/dataset"
)

// A SetRef tells a worker which card set to use.
type SetRef struct {
	// ID is that of an embedded set, or stands for the Files of any other.
	ID    string
	Files dataset.Files `json:",omitzero"`
}

// A SetCache keeps the latest set that a worker has parsed.
type SetCache struct {
	id  string
	set *dataset.Set
}

// Load returns the set.
func (c *SetCache) Load(ref SetRef) (*dataset.Set, error) {
	if c.set != nil && c.id == ref.ID {
		return c.set, nil
	}
	set, err := ref.Load()
	c.id, c.set = ref.ID, set
	return set, err
}

// Load parses the set.
func (ref SetRef) Load() (*dataset.Set, error) {
	if ref.Files != nil {
		return dataset.Parse(ref.Files)
	}
	return data.Source{ID: ref.ID}.Load()
}
