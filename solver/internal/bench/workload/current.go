//go:build !released

package workload

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver"
)

const pageOrder = solver.ByBuild

func findLevels(ctx context.Context, set *dataset.Set, q solver.Query) error {
	_, err := solver.LevelCosts(ctx, set, q)
	return err
}

func buildFirstDecks(ctx context.Context, set *dataset.Set, q solver.Query) error {
	built := 0
	for deck, err := range solver.Decks(ctx, set, q, pageOrder) {
		if err != nil {
			return err
		}
		deck.Build()
		built++
		if built == pageSize {
			break
		}
	}
	return nil
}
