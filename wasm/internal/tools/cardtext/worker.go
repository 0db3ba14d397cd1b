package cardtext

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

// A worker keeps what it last made of the files.
type worker struct {
	cards corpusMemo[cardtext.Corpus]
	index corpusMemo[*cardtext.Index]
}

// NewWorker returns the page's worker.
func NewWorker() jobs.Server {
	w, contents := &worker{}, tools.Contents{}
	return contents.Serve(tools.Handle(contents, previewTask, w.preview), tools.Handle(contents, writeTask, w.write))
}

// A conversion is the cards, and the options for the form's task.
type conversion struct {
	corpus cardtext.Corpus
	encode cardtext.EncodeOptions
	decode cardtext.DecodeOptions
}

func (w *worker) prepare(job tools.Job, files tools.Set, f form) (c conversion, err error) {
	options, err := f.readOptions()
	if err != nil {
		return c, err
	}
	whole := func(corpus cardtext.Corpus) (cardtext.Corpus, error) { return corpus, nil }
	c.corpus, err = w.cards.of(job, fileOrSample(files, cardsInput, f.Task), options, whole)
	if err != nil {
		return c, err
	}
	c.decode = f.decodeOptions()
	switch {
	case f.Task == encode:
		c.encode, err = f.encodeOptions(options.Encoding)
	case f.Task == decode && f.On[closestCards]:
		index := func(corpus cardtext.Corpus) (*cardtext.Index, error) { return cardtext.NewIndex(corpus.Cards) }
		c.decode.Nearest, err = w.index.of(job, fileOrSample(files, corpusInput, f.Task), options, index)
	}
	return c, err
}

// fileOrSample falls back on the sample: the set to encode or to compare with, and else what a net made of it.
func fileOrSample(files tools.Set, input tools.Input, task task) tools.File {
	if file, given := files.First(input); given {
		return file
	}
	set, generated := cardtext.Sample()
	if input == corpusInput || task == encode {
		return tools.File{Name: "the sample set", Content: []byte(set)}
	}
	return tools.File{Name: "the sample text", Content: []byte(generated)}
}

func (w *worker) preview(job *jobs.Job[preview], files tools.Set, settings previewSettings) error {
	c, err := w.prepare(job, files, settings.Form)
	if err != nil {
		return err
	}
	p := preview{Task: settings.Form.Task, Counts: c.corpus.Counts(), Total: len(c.corpus.Cards)}
	shown := min(settings.Shown, p.Total)
	switch p.Task {
	case decode:
		p.Tiles, err = c.decodedTiles(job, shown)
	case encode:
		p.Tiles, err = c.encodedTiles(shown)
	case summarize:
		p.Summary = new(cardtext.Summarize(c.corpus))
	}
	if err != nil {
		return err
	}
	return job.Send(p)
}

func (c conversion) decodedTiles(job tools.Job, count int) ([]tile, error) {
	var tiles []tile
	for _, card := range c.corpus.Cards[:count] {
		var text strings.Builder
		if err := cardtext.Decode(job, &text, []cardtext.Card{card}, c.decode); err != nil {
			return nil, err
		}
		tiles = append(tiles, tile{Text: text.String(), Fault: card.Fault})
	}
	return tiles, nil
}

// encodedTiles encodes every card, since a shuffle may bring any to the front.
func (c conversion) encodedTiles(count int) ([]tile, error) {
	var text strings.Builder
	if err := cardtext.Encode(&text, c.corpus.Cards, c.encode); err != nil {
		return nil, err
	}
	var tiles []tile
	for paragraph := range strings.SplitSeq(text.String(), "\n\n") {
		switch {
		case len(tiles) > 0 && strings.HasPrefix(paragraph, "_BSIDE_"):
			tiles[len(tiles)-1].Text += "\n\n" + paragraph
		case len(tiles) == count:
			return tiles, nil
		default:
			tiles = append(tiles, tile{Text: paragraph})
		}
	}
	return tiles, nil
}

func (w *worker) write(job *jobs.Job[jobs.File], files tools.Set, settings writeSettings) error {
	c, err := w.prepare(job, files, settings.Form)
	if err != nil {
		return err
	}
	return job.Download(string(settings.File), func(file io.Writer) error { return c.write(job, file, settings.File) })
}

func (c conversion) write(job tools.Job, file io.Writer, name fileName) error {
	cards, options := c.corpus.Cards, c.decode
	switch name {
	case encodedFile:
		return cardtext.Encode(file, cards, c.encode)
	case summaryFile:
		return json.NewEncoder(file).Encode(cardtext.Summarize(c.corpus))
	case mseFile:
		options.Format = cardtext.MSE
		var set bytes.Buffer
		if err := cardtext.Decode(job, &set, cards, options); err != nil {
			return err
		}
		return cardtext.PackMSE(file, set.Bytes())
	case htmlFile:
		options.Format = cardtext.HTML
	}
	return cardtext.Decode(job, file, cards, options)
}
