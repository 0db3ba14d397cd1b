package protocol

import (
	"fmt"

	"supportdeck/data"
	"supportdeck/dataset"
)

// A SetRef tells a worker which card set to use.
type SetRef struct{ ID string }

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
	for _, source := range []data.Source{data.Default(), data.Starter()} {
		if source.ID == ref.ID {
			set, err := source.Load()
			c.id, c.set = ref.ID, set
			return set, err
		}
	}
	return nil, fmt.Errorf("this build has no card set called %q", ref.ID)
}
