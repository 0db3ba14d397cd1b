package enumerate

const maxChoicesPerPause = 1 << 14

// Limits bound what a search holds at once. They change the time and never an answer, so
// tests shrink them to make small cases take the paths of huge ones.
var Limits = struct {
	// ChoicesPerPause is how many carrier choices a walk tries between two looks at the context,
	// and how many are sorted into batches at once. It is a power of two, up to maxChoicesPerPause.
	ChoicesPerPause int
	// Batch is the most gaps in one circuit, and Shortlist the most groups in memory.
	Batch, Shortlist int
	// Waiting is how many decks may wait for their turn by true cost before any is listed.
	Waiting int
}{ChoicesPerPause: maxChoicesPerPause, Batch: 1 << 9, Shortlist: 1 << 16, Waiting: 1 << 10}
