package cardtextpage

import (
	"bytes"
	"fmt"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/platform"
)

// A memo holds what was made of a file, so that a change of style need not read it again.
type memo[T any] struct {
	name     string
	options  cardtext.ReadOptions
	fromJSON bool
	value    T
}

func (m *memo[T]) holds(name string, options cardtext.ReadOptions) bool {
	if m.fromJSON {
		options.Encoding = m.options.Encoding
	}
	return m.name == name && m.options == options
}

func (m *memo[T]) of(job job, file *platform.File, options cardtext.ReadOptions, derive func(cardtext.Corpus) (T, error)) (value T, err error) {
	if m.holds(file.Name, options) {
		return m.value, nil
	}
	*m = memo[T]{}
	corpus, err := cardtext.Read(job, progressReader{bytes.NewReader(file.Content), job}, options)
	if err == nil {
		value, err = derive(corpus)
	}
	if err != nil {
		return value, fmt.Errorf("%s: %w", file.Name, err)
	}
	*m = memo[T]{file.Name, options, corpus.FromJSON, value}
	return value, nil
}

type progressReader struct {
	content *bytes.Reader
	job     job
}

func (r progressReader) Read(into []byte) (int, error) {
	r.job.Progress(1 - float64(r.content.Len())/float64(max(1, r.content.Size())))
	return r.content.Read(into)
}
