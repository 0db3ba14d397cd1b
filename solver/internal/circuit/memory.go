package circuit

import (
	"fmt"
	"runtime"
)

// MaxBytes bounds the tables of one count or listing. Only tests change it.
var MaxBytes = defaultMaxBytes()

func defaultMaxBytes() int {
	// A browser tab, on a phone too, has the least to spare.
	if runtime.GOARCH == "wasm" {
		return 150e6
	}
	return 2000e6
}

// ErrTooLarge says that going on would pass [MaxBytes].
var ErrTooLarge = fmt.Errorf("the search's tables pass the limit of %d MB; narrow it with a smaller deck or a filter", MaxBytes/1e6)

// Bytes returns the size of the circuit's tables: each cell with its cost and its count,
// the histograms, and their running totals.
func (c *Circuit) Bytes() int {
	const perCell, perNumber, perTotal = 12 + 4 + 8, 8, 16
	return perCell*len(c.cells) + perNumber*(c.exact.held+c.approx.held) + perTotal*len(c.table.totals)
}
