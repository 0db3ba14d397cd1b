package atlasfile

import (
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// ByCap returns the table of the best deck for each cap, up to the query's. Each row is
// the first deck of [solver.Best] from its own cost up to that of the next row.
func ByCap(ctx context.Context, set *dataset.Set, q solver.Query) (Table, error) {
	table := Table{Set: set, byCap: true}
	for {
		decks, err := solver.Best(ctx, set, q, 1)
		if err != nil {
			return Table{}, err
		}
		if len(decks) > 0 {
			table.Rows = append(table.Rows, solver.AtlasRow{RatedBuild: decks[0].RatedBuild})
		}
		if len(decks) == 0 || decks[0].Cost == 0 {
			slices.Reverse(table.Rows)
			return table, nil
		}
		q.MaxCost = decks[0].Cost - 1
	}
}
