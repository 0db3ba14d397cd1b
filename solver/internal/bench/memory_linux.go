package main

import (
	"os"
	"syscall"
)

// peakMebibytes returns the most memory that a process held. Linux counts what
// this program held when it started that one, so the figure may be too high.
func peakMebibytes(state *os.ProcessState) float64 {
	usage, _ := state.SysUsage().(*syscall.Rusage)
	return float64(usage.Maxrss) / 1024
}
