package cardtext

import _ "embed" // for the samples

var (
	//go:embed sample/set.json
	sampleSet string
	//go:embed sample/generated.txt
	sampleGenerated string
)

// Sample returns a small set in the layout of MTGJSON 5, and encoded text such as
// a net might write after learning from it, mistakes and all. Both are invented.
func Sample() (set, generated string) { return sampleSet, sampleGenerated }
