//go:build !linux

package main

import (
	"math"
	"os"
)

// peakMebibytes is measured only on Linux.
func peakMebibytes(*os.ProcessState) float64 { return math.NaN() }
