//go:build js && wasm

package browser

import (
	"runtime"
	"runtime/debug"
	"time"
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

// An idleCollector collects a worker's garbage between jobs, before a job has to.
type idleCollector struct {
	timer *time.Timer
	// worked is the time since the last collection. Garbage is about in step with it.
	worked time.Duration
}

const (
	// The page is busy drawing a reply, so nobody waits for a collection soon after.
	quiet = 50 * time.Millisecond
	// A collection empties the allocator's caches, which slows the next job. This much
	// work leaves only a few megabytes.
	worthCollecting = 50 * time.Millisecond
)

func newIdleCollector() *idleCollector {
	c := new(idleCollector)
	c.timer = time.AfterFunc(quiet, func() {
		c.worked = 0
		runtime.GC()
	})
	return c
}

func (c *idleCollector) work(job func()) {
	c.timer.Stop()
	start := time.Now()
	job()
	c.worked += time.Since(start)
	if c.worked > worthCollecting {
		c.timer.Reset(quiet)
	}
}
