package duel

import (
	"bytes"
	"cmp"

	"supportdeck/dataset/usertext"
	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

// A worker keeps the latest decks.
type worker struct{ latest tools.Memo[string, decks] }

type decks struct{ a, b *duel.Deck }

// NewWorker returns the page's worker.
func NewWorker() jobs.Server {
	w, contents := &worker{}, tools.Contents{}
	return contents.Serve(
		tools.Handle(contents, checkTask, w.check),
		tools.Handle(contents, matchTask, w.play),
		tools.Handle(contents, adviceTask, w.advise))
}

func (w *worker) check(job *jobs.Job[checks], files tools.Set, _ struct{}) error {
	d, err := w.decks(job, files)
	if err != nil {
		return err
	}
	return job.Send(checks{A: d.a.Check(), B: d.b.Check()})
}

func (w *worker) play(job *jobs.Job[duel.Result], files tools.Set, settings matchSettings) error {
	d, err := w.decks(job, files)
	if err != nil {
		return err
	}
	result, err := duel.Play(job, d.a, d.b, duel.Match{
		Players: settings.Players, Games: settings.Games, Seed: settings.Seed, Log: &settings.Replay, Threads: 1,
		Progress: func(played int) { job.Progress(float64(played) / float64(settings.Games)) },
	})
	if err != nil {
		return err
	}
	return job.Send(result)
}

func (w *worker) advise(job *jobs.Job[[]opinion], files tools.Set, settings adviceSettings) error {
	d, err := w.decks(job, files)
	if err != nil {
		return err
	}
	_, _, _, sample := duel.Sample()
	position, err := decode(files.Of(positionInput), sample)
	if err != nil {
		return err
	}
	var opinions []opinion
	for _, player := range []duel.Player{duel.Greedy, duel.MonteCarlo} {
		advice, err := duel.Advise(job, d.a, d.b, position[0], duel.Adviser{Player: player, Seed: settings.Seed})
		if err != nil {
			return err
		}
		opinions = append(opinions, opinion{player, advice.Reason})
	}
	return job.Send(opinions)
}

func (w *worker) decks(job tools.Job, files tools.Set) (decks, error) {
	return w.latest.Get(job, deckFiles(files).Key(), func() (decks, error) { return readDecks(files) })
}

func readDecks(files tools.Set) (decks, error) {
	sampleCards, sampleA, sampleB, _ := duel.Sample()
	cards, errCards := decode(files.Of(cardsInput), sampleCards)
	listA, errA := decode(files.Of(deckAInput), sampleA)
	listB, errB := decode(files.Of(deckBInput), sampleB)
	if err := cmp.Or(errCards, errA, errB); err != nil {
		return decks{}, err
	}
	pool, err := duel.ReadCards(cards...)
	if err != nil {
		return decks{}, err
	}
	a, errA := pool.ReadDeck(listA[0])
	b, errB := pool.ReadDeck(listB[0])
	return decks{a, b}, cmp.Or(errA, errB)
}

// decode returns files as text, or the sample if there are none.
func decode(files tools.Set, sample duel.File) ([]duel.File, error) {
	if len(files) == 0 {
		return []duel.File{sample}, nil
	}
	var decoded []duel.File
	for _, file := range files {
		text, err := duel.ReadFile(file.Name, bytes.NewReader(file.Content), usertext.Read)
		if err != nil {
			return nil, err
		}
		decoded = append(decoded, text)
	}
	return decoded, nil
}
