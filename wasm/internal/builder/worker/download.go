package worker

import (
	"context"
	"io"
	"slices"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/web/jobs"
)

// filesWithDecks lists decks until it has seen one for each file that may have
// any. If the limit is above most, it leaves those files in doubt.
func filesWithDecks(ctx context.Context, result *solver.Result, selection resultfile.Selection, most int) (Files, error) {
	both := []FileKind{BaseFile, EmaxFile}
	switch {
	case result.Empty():
		return Files{Kinds: []FileKind{NoCombinationsFile}}, nil
	case selection.Limit == 0:
		return Files{}, nil
	case result.BaseCount.Sign() == 0:
		return Files{Kinds: []FileKind{EmaxFile}}, nil
	case result.BaseCount.Cmp(result.Count) == 0:
		return Files{Kinds: []FileKind{BaseFile}}, nil
	case selection.Limit == resultfile.NoLimit:
		return Files{Kinds: both}, nil
	case selection.Limit > most:
		return Files{Kinds: both, InDoubt: true}, nil
	}
	var seen []FileKind
	for deck, err := range selection.Decks(ctx, result) {
		if err != nil {
			return Files{}, err
		}
		kind := EmaxFile
		if deck.Base {
			kind = BaseFile
		}
		seen = slices.Compact(append(seen, kind))
		if len(seen) == len(both) {
			return Files{Kinds: both}, nil
		}
	}
	return Files{Kinds: seen}, nil
}

func (w *worker) writeResult(job *jobs.Job[jobs.File], request ResultRequest) error {
	result, _, err := w.solve(job, request.Search)
	if err != nil {
		return err
	}
	selection := request.Select(result.Count)
	baseName, emaxName := resultfile.Names(result, request.Naming)
	names := map[FileKind]string{BaseFile: baseName, EmaxFile: emaxName, NoCombinationsFile: resultfile.NoCombinationsFile}
	return job.Download(names[request.File], func(file io.Writer) (err error) {
		switch request.File {
		case BaseFile:
			_, err = resultfile.Write(job, result, selection, file, nil)
		case EmaxFile:
			_, err = resultfile.Write(job, result, selection, nil, file)
		default:
			_, err = io.WriteString(file, resultfile.NoCombinations(result))
		}
		return err
	})
}
