package worker

import (
	"io"
	"slices"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/protocol"
)

func (j job) selection(result *solver.Result) resultfile.Selection {
	return protocol.Select(j.Order, j.Limit, result.Count)
}

// filesWithDecks lists decks until it has seen one for each file that may have
// any. If the limit is above most, it names all those files without looking.
func (j job) filesWithDecks(result *solver.Result, most int) ([]protocol.FileKind, error) {
	selection, both := j.selection(result), []protocol.FileKind{protocol.BaseFile, protocol.EmaxFile}
	switch {
	case result.Empty():
		return []protocol.FileKind{protocol.NoCombinationsFile}, nil
	case selection.Limit == 0:
		return []protocol.FileKind{}, nil
	case result.BaseCount.Sign() == 0:
		return both[1:], nil
	case result.BaseCount.Cmp(result.Count) == 0:
		return both[:1], nil
	case selection.Limit == resultfile.NoLimit || selection.Limit > most:
		return both, nil
	}
	var seen []protocol.FileKind
	for deck, err := range selection.Decks(j, result) {
		if err != nil {
			return nil, err
		}
		kind := protocol.EmaxFile
		if deck.Base {
			kind = protocol.BaseFile
		}
		seen = slices.Compact(append(seen, kind))
		if len(seen) == len(both) {
			return both, nil
		}
	}
	return seen, nil
}

func (j job) download(result *solver.Result) error {
	baseName, emaxName := resultfile.Names(result, j.Naming)
	names := map[protocol.FileKind]string{
		protocol.BaseFile: baseName, protocol.EmaxFile: emaxName, protocol.NoCombinationsFile: resultfile.NoCombinationsFile,
	}
	return j.Download(names[j.File], func(file io.Writer) (err error) {
		switch j.File {
		case protocol.BaseFile:
			_, err = resultfile.Write(j, result, j.selection(result), file, nil)
		case protocol.EmaxFile:
			_, err = resultfile.Write(j, result, j.selection(result), nil, file)
		default:
			_, err = io.WriteString(file, resultfile.NoCombinations(result))
		}
		return err
	})
}
