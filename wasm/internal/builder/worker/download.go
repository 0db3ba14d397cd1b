package worker

import (
	"io"
	"slices"

	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/web/jobs"
)

// listFiles lists decks until it has seen one for each file.
func (w *worker) listFiles(job *jobs.Job[[]FileKind], request ResultRequest) error {
	result, _, err := w.solve(job.Work, request.Search)
	if err != nil {
		return err
	}
	var seen []FileKind
	for deck, err := range request.Selection.Decks(job, result) {
		if err != nil {
			return err
		}
		kind := EmaxFile
		if deck.Base {
			kind = BaseFile
		}
		seen = slices.Compact(append(seen, kind))
		if len(seen) > 1 {
			return job.Send([]FileKind{BaseFile, EmaxFile})
		}
	}
	return job.Send(seen)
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
