package enumerate

import (
	"context"
	"iter"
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

func (b *batch) reset() { *b = batch{b.choices[:0], b.spent[:0], b.gaps[:0]} }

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
// of those with equal lanes in one batch. It does so at each pause of the walk, and so
// holds no more than maxChoicesPerPause choices.
type batcher struct {
	walk     *choiceWalk
	yield    func(*batch) bool
	progress func(done float64)
	// done is the share of the work that came before the choices in hand.
	done    float64
	choices []cardChoice
	batch   batch
	stopped bool
}

// batches yields each carrier choice that may have a deck, in some batch. A batch is good
// until the next. It ends early if the context does.
func (w *choiceWalk) batches(ctx context.Context, progress func(done float64)) iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		b := &batcher{walk: w, yield: yield, progress: progress}
		w.pause = b.yieldChoices
		for cards := range w.choices(ctx, byCard) {
			b.choices = append(b.choices, cardChoice{cards, batchKey{w.gap.Lanes, w.gap.Matching}})
		}
		b.yieldChoices(1)
	}
}

// yieldChoices yields the batches of the choices in hand, which take the work up to
// that share. It returns false once it is told to stop.
func (b *batcher) yieldChoices(done float64) bool {
	var key batchKey
	for i, sorted := range b.sortedChoices() {
		if b.stopped {
			break
		}
		choice := &b.choices[sorted%maxChoicesPerPause]
		if choice.batchKey != key {
			b.yieldBatch()
			b.progress(b.done + (done-b.done)*float64(i)/float64(len(b.choices)))
		}
		key = choice.batchKey
		b.addStates(choice.cards)
	}
	b.yieldBatch()
	b.done, b.choices = done, b.choices[:0]
	if !b.stopped && done < 1 {
		b.progress(done)
	}
	return !b.stopped
}

func (b *batcher) addStates(cards carrierChoice) {
	for o := range b.walk.states(cards) {
		if b.walk.setGap(o) {
			b.batch.add(o, b.walk)
		}
		if len(b.batch.gaps) == Limits.Batch {
			b.yieldBatch()
		}
	}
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

func (b *batcher) yieldBatch() {
	if len(b.batch.gaps) > 0 && !b.stopped {
		b.stopped = !b.yield(&b.batch)
	}
	b.batch.reset()
}
