package cardtext

import (
	"errors"
	"fmt"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
)

// A corpusMemo holds what was made of a file, so that a change of style need not read it again.
type corpusMemo[T any] struct {
	tools.Memo[corpusKey, T]
	// jsonFile is the key of the last file that proved to be JSON, and
	// jsonEncoding was chosen then. Any other would give the same cards.
	jsonFile     string
	jsonEncoding cardtext.Encoding
}

type corpusKey struct {
	file    string
	options cardtext.ReadOptions
}

func (m *corpusMemo[T]) of(job tools.Job, file tools.File, options cardtext.ReadOptions, derive func(cardtext.Corpus) (T, error)) (T, error) {
	fileKey := tools.Set{file}.Key()
	if fileKey == m.jsonFile {
		options.Encoding = m.jsonEncoding
	}
	value, err := m.Get(job, corpusKey{fileKey, options}, func() (none T, err error) {
		corpus, err := cardtext.Read(job, file.Reader(job), options)
		if err != nil {
			return none, err
		}
		if corpus.Counts() == (cardtext.Counts{}) {
			return none, errors.New("there is no card in it")
		}
		if corpus.FromJSON {
			m.jsonFile, m.jsonEncoding = fileKey, options.Encoding
		}
		return derive(corpus)
	})
	if err != nil {
		return value, fmt.Errorf("%s: %w", file.Name, err)
	}
	return value, nil
}
