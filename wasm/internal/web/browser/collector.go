//go:build js && wasm

package browser

import (
	"runtime"
	"runtime/debug"
)

// paceCollector lets a small heap grow to 16 MB between collections. With one
// thread, a collection is time taken from a search or a drawing, and the default
// pace would put one in most.
func paceCollector() {
	const defaultMinimum, wantedMinimum = 4 << 20, 16 << 20
	// This grows the memory in one step, and not in many during the first jobs.
	runtime.KeepAlive(make([]byte, wantedMinimum))
	runtime.GC()
	debug.SetGCPercent(100 * wantedMinimum / defaultMinimum)
	// Near this, a large heap is collected as often as it takes.
	debug.SetMemoryLimit(160 << 20)
}
