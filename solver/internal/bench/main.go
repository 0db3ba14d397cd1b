// Bench times the solver beside its peers on the real cards, checks that all
// agree, and prints the tables of docs/performance.md. Run it with `make bench`.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net/url"
	"runtime"
	"slices"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

var (
	seed      = flag.Uint64("seed", 0, "the seed of the random queries and collections (default: a new one)")
	only      = flag.String("only", "", "run one part: best, atlas, plan, next, grown, screens, taps, fresh, collection, collection-page, scale or solve")
	verbose   = flag.Bool("v", false, "print the times of each wish")
	skipPeers = flag.Bool("skip-peers", false, "leave HiGHS and the brute force out of solve, for tuning")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

type part struct {
	name string
	run  func(*dataset.Set, fixture.Random) error
}

func run() error {
	set, _, err := userfile.Open(fixture.RealPath("2017-08"))
	if err != nil {
		return fmt.Errorf("the benchmark needs the real data in ../shared/swfc: %w", err)
	}
	// The part for solve comes last, because it leaves its brute force running.
	parts := []part{
		{"best", benchBest}, {"atlas", benchAtlas}, {"plan", benchPlan}, {"next", benchNext}, {"grown", benchGrown},
		{"screens", benchScreens}, {"taps", benchTaps},
		{"fresh", benchFresh}, {"collection", benchCollection}, {"collection-page", benchEveryCardOnPage},
		{"scale", benchScale}, {"solve", benchSolve},
	}
	if *only != "" {
		parts = slices.DeleteFunc(parts, func(p part) bool { return p.name != *only })
	}
	if len(parts) == 0 {
		return fmt.Errorf("no part is called %q", *only)
	}
	if *seed == 0 {
		*seed = 1 + rand.Uint64N(1e6)
	}
	fmt.Printf("%s on %d cores, with seed %d. Times are in milliseconds.\n", runtime.Version(), runtime.NumCPU(), *seed)
	for _, part := range parts {
		if err := part.run(set, fixture.NewRandom(*seed)); err != nil {
			return err
		}
	}
	fmt.Println("\nAll answers agree.")
	return nil
}

// parseQuery reads a query written as in a URL.
func parseQuery(set *dataset.Set, text string) (solver.Query, error) {
	values, err := url.ParseQuery(text)
	if err != nil {
		return solver.Query{}, err
	}
	return solver.ParseQuery(set, values)
}
