//go:build released

package workload

import (
	"context"
	"errors"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// The release has no order by true cost, and no costs of levels. It does the easier work.
const pageOrder = solver.ByCost

func findLevels(ctx context.Context, set *dataset.Set, q solver.Query) error {
	_, err := solver.Levels(ctx, set, q)
	return err
}

func buildFirstDecks(context.Context, *dataset.Set, solver.Query) error {
	return errors.ErrUnsupported
}
