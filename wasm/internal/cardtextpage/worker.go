package cardtextpage

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
)

// Binary is the name of the page's binary.
const Binary = "cardtext"

// The files that the page offers.
const (
	textFile    = "cards.txt"
	htmlFile    = "cards.html"
	mseFile     = "cards.mse-set"
	encodedFile = "encoded.txt"
	summaryFile = "summary.json"
)

// A request asks for a form's answer, and then for the file that Download names, if any.
type request struct {
	Edition int
	// Inputs are nil until the worker needs them.
	Inputs   companion.Inputs
	Form     form
	Download string
}

// A reply has one of its fields.
type reply struct {
	NeedsInputs bool
	Answer      *answer
}

type answer struct {
	Counts cardtext.Counts
	// Tiles show the first of the Total cards, unless there is a Summary.
	Total   int
	Tiles   []tile
	Summary *cardtext.Summary
}

type tile struct{ Text, Fault string }

type job = *jobs.Job[reply]

// A worker keeps the latest files, and what it last made of them.
type worker struct {
	edition int
	inputs  companion.Inputs
	cards   memo[cardtext.Corpus]
	index   memo[*cardtext.Index]
}

// NewWorker returns the page's worker.
func NewWorker() jobs.Server {
	var w worker
	return jobs.Serve(func(job job, r request) error {
		if r.Inputs != nil {
			w = worker{edition: r.Edition, inputs: r.Inputs}
		}
		if w.edition != r.Edition {
			return job.Send(reply{NeedsInputs: true})
		}
		return w.handle(job, r)
	})
}

func (w *worker) handle(job job, r request) error {
	options, err := r.Form.readOptions()
	if err != nil {
		return err
	}
	corpus, err := w.cards.of(job, w.file(cardsInput, r.Form.Task), options, func(corpus cardtext.Corpus) (cardtext.Corpus, error) { return corpus, nil })
	if err != nil {
		return err
	}
	shown := &answer{Counts: corpus.Counts(), Total: len(corpus.Cards)}
	var write func(io.Writer) error
	switch r.Form.Task {
	case encode:
		write, err = encodeCards(r.Form, options.Encoding, corpus.Cards, shown)
	case summarize:
		shown.Summary = new(cardtext.Summarize(corpus))
		write = func(file io.Writer) error { return json.NewEncoder(file).Encode(shown.Summary) }
	default:
		write, err = w.decodeCards(job, r, options, corpus.Cards, shown)
	}
	if err != nil {
		return err
	}
	if err := job.Send(reply{Answer: shown}); err != nil || r.Download == "" {
		return err
	}
	return job.Download(r.Download, write)
}

// file returns the sample's if the user has given none: the set to encode, and else what a net made of it.
func (w *worker) file(key string, task task) *platform.File {
	set, generated := cardtext.Sample()
	switch {
	case w.inputs[key] != nil:
		return &w.inputs[key][0]
	case len(w.inputs) > 0:
		return nil
	case key == corpusInput || task == encode:
		return &platform.File{Name: "the sample set", Content: []byte(set)}
	}
	return &platform.File{Name: "the sample text", Content: []byte(generated)}
}

func encodeCards(f form, encoding cardtext.Encoding, cards []cardtext.Card, shown *answer) (write func(io.Writer) error, err error) {
	options, err := f.encodeOptions(encoding)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := cardtext.Encode(&text, cards, options); err != nil {
		return nil, err
	}
	for paragraph := range strings.SplitSeq(text.String(), "\n\n") {
		if last := len(shown.Tiles) - 1; last >= 0 && strings.HasPrefix(paragraph, "_BSIDE_") {
			shown.Tiles[last].Text += "\n\n" + paragraph
		} else if last+1 < min(f.Shown, len(cards)) {
			shown.Tiles = append(shown.Tiles, tile{Text: paragraph})
		} else {
			break
		}
	}
	return func(file io.Writer) error {
		_, err := io.WriteString(file, text.String())
		return err
	}, nil
}

func (w *worker) decodeCards(job job, r request, read cardtext.ReadOptions, cards []cardtext.Card, shown *answer) (write func(io.Writer) error, err error) {
	options := r.Form.decodeOptions()
	if r.Form.On[creativity] {
		file := w.file(corpusInput, decode)
		if file == nil {
			return nil, errors.New("choose a corpus to compare with, or turn off " + string(creativity))
		}
		options.Nearest, err = w.index.of(job, file, read, func(corpus cardtext.Corpus) (*cardtext.Index, error) { return cardtext.NewIndex(corpus.Cards) })
		if err != nil {
			return nil, err
		}
	}
	for i, card := range cards[:min(r.Form.Shown, len(cards))] {
		var text strings.Builder
		if err := cardtext.Decode(job, &text, cards[i:i+1], options); err != nil {
			return nil, err
		}
		shown.Tiles = append(shown.Tiles, tile{text.String(), card.Fault})
	}
	return func(file io.Writer) error {
		options.Format = map[string]cardtext.Format{htmlFile: cardtext.HTML, mseFile: cardtext.MSE}[r.Download]
		if options.Format != cardtext.MSE {
			return cardtext.Decode(job, file, cards, options)
		}
		var set bytes.Buffer
		if err := cardtext.Decode(job, &set, cards, options); err != nil {
			return err
		}
		return cardtext.PackMSE(file, set.Bytes())
	}, nil
}
