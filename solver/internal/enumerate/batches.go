package enumerate

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A batch is some carrier choices whose gaps are alike enough to be counted in one circuit.
// Which carrier choices go together changes only the time, and no count.
type batch struct {
	choices []carrierChoice
	spent   []int
	// gaps are those of the carrier choices. Others that are alike may follow.
	gaps []cover.Gap
}

func (b *batch) add(o carrierChoice, walk *choiceWalk) {
	b.choices = append(b.choices, o)
	b.gaps = append(b.gaps, walk.gap)
	b.spent = append(b.spent, walk.spent)
}

// A cardChoice is a carrier choice by card, and what decides its batch.
type cardChoice struct {
	cards carrierChoice
	batchKey
}

type batchKey struct{ lanes, matching dataset.Affiliations }

// A batcher sorts the choices of cards by the lanes of their gaps, and puts the states
// of those with equal lanes in one batch.
type batcher struct {
	walk     *choiceWalk
	count    func(*batch) error
	progress func(done float64)
	// done is the share of the work that came before the choices in hand.
	done    float64
	choices []cardChoice
	batch   batch
	err     error
}

// inBatches calls count with each carrier choice that may have a deck, in some batch. A batch
// is good until the next.
func (w *choiceWalk) inBatches(ctx context.Context, progress func(done float64), count func(*batch) error) error {
	b := &batcher{walk: w, count: count, progress: progress}
	for cards := range w.choices(ctx, byCard) {
		b.choices = append(b.choices, cardChoice{cards, batchKey{w.gap.Open, w.gap.Matching}})
		if len(b.choices) == Limits.ChoicesPerPause {
			b.countChoices(w.done(cards))
		}
		if b.err != nil {
			return b.err
		}
	}
	b.countChoices(1)
	return cmp.Or(b.err, ctx.Err())
}

// countChoices counts those in hand, which take the work up to that share.
func (b *batcher) countChoices(done float64) {
	var key batchKey
	for i, sorted := range b.sortedChoices() {
		choice := &b.choices[sorted%maxChoicesPerPause]
		if choice.batchKey != key || i == 0 {
			b.countBatch()
			b.progress(b.done + (done-b.done)*float64(i)/float64(len(b.choices)))
		}
		key = choice.batchKey
		for o := range b.walk.states(choice.cards) {
			if b.walk.setGap(o) {
				b.batch.add(o, b.walk)
			}
			if len(b.batch.gaps) == Limits.Batch {
				b.countBatch()
			}
			if b.err != nil {
				return
			}
		}
	}
	b.countBatch()
	b.done, b.choices = done, b.choices[:0]
}

// sortedChoices returns numbers that end in the choices' indexes, with those of equal
// keys together. Plain numbers sort several times quicker than structs do.
func (b *batcher) sortedChoices() []uint64 {
	const golden = 0x9e3779b97f4a7c15
	order := make([]uint64, len(b.choices))
	for i, choice := range b.choices {
		hash := (uint64(choice.lanes)*golden + uint64(choice.matching)) * golden
		order[i] = hash - hash%maxChoicesPerPause + uint64(i)
	}
	slices.Sort(order)
	return order
}

func (b *batcher) countBatch() {
	if len(b.batch.gaps) > 0 && b.err == nil {
		b.err = b.count(&b.batch)
	}
	b.batch = batch{b.batch.choices[:0], b.batch.spent[:0], b.batch.gaps[:0]}
}
