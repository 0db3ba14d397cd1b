package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

const (
	randomQueries  = 60
	collectionSize = 400
)

// A trial is one query, and what each contestant made of it.
type trial struct {
	query solver.Query
	// known is the answer from the benchmark's file, if it is from there.
	known      *outcome
	candidates float64

	// The worker gets the query from a link, and in another browser from a tap.
	native, linked, tapped, highs, bruteForce *outcome
}

// An outcome is a contestant's answer and time. Count is "" if it cannot count,
// and Cheapest is "" if there is no deck.
type outcome struct {
	Count, Cheapest string
	Milliseconds    float64
	// The page alone has these: the times until the first deck is in the DOM, until
	// its frame has ended, and until all else is there too.
	Shown, Painted, Settled float64
}

func benchSolve(set *dataset.Set, random fixture.Random) error {
	listed, err := listedTrials(set)
	if err != nil {
		return err
	}
	collection := random.Collection(set.Find(dataset.Filter{}), collectionSize)
	var drawn, owned []*trial
	for i := range randomQueries {
		drawn = append(drawn, &trial{query: randomQuery(set, random, i)})
	}
	for _, t := range listed {
		q := t.query
		q.Collection = collection
		owned = append(owned, &trial{query: q})
	}
	all := slices.Concat(listed, drawn, owned)

	if err := runNative(set, all); err != nil {
		return err
	}
	browser, err := runLinked(all, collection)
	if err != nil {
		return err
	}
	if err := runTapped(slices.Concat(listed, drawn)); err != nil {
		return err
	}
	rate, err := writeRate(set)
	if err != nil {
		return err
	}
	if !*skipPeers {
		if err := runHiGHS(set, slices.Concat(listed, drawn)); err != nil {
			return err
		}
		runBruteForce(set, listed)
	}
	report(listed, drawn, owned, browser, rate)
	return checkAgreement(all)
}

func listedTrials(set *dataset.Set) ([]*trial, error) {
	cases, err := fixture.ReadCases("bench.tsv")
	if err != nil {
		return nil, err
	}
	var trials []*trial
	for _, known := range cases {
		q, queryErr := parseQuery(set, known.Query)
		candidates, numberErr := strconv.ParseFloat(known.Candidates, 64)
		if err := errors.Join(queryErr, numberErr); err != nil {
			return nil, err
		}
		trials = append(trials, &trial{query: q, known: &outcome{Count: known.Count, Cheapest: known.Cheapest}, candidates: candidates})
	}
	return trials, nil
}

func checkAgreement(trials []*trial) error {
	var errs []error
	for _, t := range trials {
		for name, other := range map[string]*outcome{"the file": t.known, "the link": t.linked, "the tap": t.tapped, "HiGHS": t.highs, "the brute force": t.bruteForce} {
			if other != nil && (other.Cheapest != t.native.Cheapest || other.Count != "" && other.Count != t.native.Count) {
				errs = append(errs, fmt.Errorf("%s: the engine gives %+v, but %s %+v", settings(t.query), t.native, name, other))
			}
		}
	}
	return errors.Join(errs...)
}
