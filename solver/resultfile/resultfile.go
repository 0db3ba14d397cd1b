// Package resultfile writes a search's results as the text files of the
// original Support Deck Builder, in UTF-8 with LF.
package resultfile

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"supportdeck/solver"
)

// MaxInFull is the most decks that a program should write without being given a limit.
const MaxInFull = 100_000

// NoLimit lists every deck.
const NoLimit = -1

// The places of the files, under the folder that a user names.
const (
	Folder             = "Output"
	NoCombinationsFile = "No_Combinations.txt"
	NoCombinationsPath = Folder + "/No_Combinations/" + NoCombinationsFile
)

// A Selection says which of a result's decks are wanted.
type Selection struct {
	Order solver.Order
	// Limit counts the decks of both files together.
	Limit int
}

// Decks yields the selected decks.
func (s Selection) Decks(ctx context.Context, result *solver.Result) iter.Seq2[solver.Deck, error] {
	return func(yield func(solver.Deck, error) bool) {
		if s.Limit == 0 {
			return
		}
		listed := 0
		for deck, err := range result.Decks(ctx, s.Order) {
			listed++
			if !yield(deck, err) || listed == s.Limit {
				return
			}
		}
	}
}

// NeedsLimit reports whether a result has more than [MaxInFull] decks.
func NeedsLimit(result *solver.Result) bool { return result.Count.Cmp(big.NewInt(MaxInFull)) > 0 }

// Written is the number of decks in each file.
type Written struct{ Base, Emax int }

// Write streams the base decks to one file, and the others to the other. A nil
// writer skips its file, though its decks still count.
func Write(ctx context.Context, result *solver.Result, selection Selection, base, emax io.Writer) (Written, error) {
	baseFile, emaxFile := newFile(base, "base card"), newFile(emax, "emax/awakened")
	entries := newFormatter(result.Set())
	for deck, err := range selection.Decks(ctx, result) {
		if err != nil {
			return Written{}, err
		}
		file := &emaxFile
		if deck.Base {
			file = &baseFile
		}
		file.decks++
		if file.out != nil {
			if _, err := file.out.Write(entries.format(&deck)); err != nil {
				return Written{}, err
			}
		}
	}
	return Written{baseFile.decks, emaxFile.decks}, errors.Join(baseFile.end(), emaxFile.end())
}

type file struct {
	out   *bufio.Writer
	kind  string
	decks int
}

func newFile(out io.Writer, kind string) file {
	if out == nil {
		return file{}
	}
	return file{out: bufio.NewWriterSize(out, 256<<10), kind: kind}
}

func (f *file) end() error {
	if f.out == nil {
		return nil
	}
	_, err := fmt.Fprintf(f.out, "\n\n\tFound %d %s only combinations!", f.decks, f.kind)
	return errors.Join(err, f.out.Flush())
}

// NoCombinations returns the line that an empty search adds to [NoCombinationsFile].
func NoCombinations(result *solver.Result) string {
	q := result.Query()
	skills := make([]string, len(q.Skills))
	for i, goal := range q.Skills {
		skills[i] = fmt.Sprintf("(%s, level %d)", goal.Skill, goal.Level)
	}
	line := fmt.Sprintf("%s\t%d cards using %d matching types from %d* through %d*",
		strings.Join(skills, "   "), q.Size, q.MinMatches, q.MaxRarity, q.MinRarity)
	// The original has no cap. Without this, the line would deny decks that exist.
	if q.Capped() {
		line += fmt.Sprintf(", at cost %d or less", q.MaxCost)
	}
	return line + "\n"
}
