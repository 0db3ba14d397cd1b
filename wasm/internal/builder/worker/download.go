package worker

import (
	"context"
	"io"
	"iter"
	"slices"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/web/jobs"
)

// filesWithDecks lists decks until it has seen one for each file that may have
// any. If the limit is above most, it leaves those files in doubt.
func filesWithDecks(ctx context.Context, result *solver.Result, selection resultfile.Selection, most int) (files Files, err error) {
	files.Limit = selection.Limit
	switch {
	case result.Empty():
		files.Kinds = []FileKind{NoCombinationsFile}
	case selection.Limit == 0:
	case result.BaseCount.Sign() == 0:
		files.Kinds = []FileKind{EmaxFile}
	case result.BaseCount.Cmp(result.Count) == 0:
		files.Kinds = []FileKind{BaseFile}
	case selection.Limit == resultfile.NoLimit || selection.Limit > most:
		files.Kinds, files.InDoubt = []FileKind{BaseFile, EmaxFile}, selection.Limit != resultfile.NoLimit
	default:
		files.Kinds, err = kindsAmong(selection.Decks(ctx, result))
	}
	return files, err
}

func kindsAmong(decks iter.Seq2[solver.Deck, error]) ([]FileKind, error) {
	var seen []FileKind
	for deck, err := range decks {
		if err != nil {
			return nil, err
		}
		kind := EmaxFile
		if deck.Base {
			kind = BaseFile
		}
		seen = slices.Compact(append(seen, kind))
		if len(seen) > 1 {
			return []FileKind{BaseFile, EmaxFile}, nil
		}
	}
	return seen, nil
}

func (w *worker) listFiles(job *jobs.Job[Files], request ResultRequest) error {
	result, _, err := w.solve(job.Work, request.Search)
	if err != nil {
		return err
	}
	files, err := filesWithDecks(job, result, request.Selection, resultfile.MaxInFull)
	if err != nil {
		return err
	}
	return job.Send(files)
}

func (w *worker) writeResult(job *jobs.Job[jobs.File], request ResultRequest) error {
	result, _, err := w.solve(job.Work, request.Search)
	if err != nil {
		return err
	}
	selection := request.Selection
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
