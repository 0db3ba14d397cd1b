package solver

import (
	"context"
	"iter"
	"math/bits"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// An opening is a choice of carriers: for each seat, the index of an option.
// Openings compare as the classic order has them.
type opening [MaxSize]uint8

const openingsPerPoll = 1 << 14

// A bestCase is the best that some seats could do for a deck, if each could
// have the merits of all its options at once.
type bestCase struct {
	adds [dataset.MaxAffiliations]int16
	cost int
}

// A grain says what a walk tells apart.
type grain int

const (
	// byState takes each option as it is.
	byState grain = iota
	// byCard takes the first option of each card, with the merits of all its states and
	// no limit on copies. So no state leaves a smaller gap, and one bound rules out all.
	byCard
	grains
)

// An openingWalk goes through the openings, and works out the gap of each at one tier.
type openingWalk struct {
	*problem
	tier  tier
	stock *cover.Stock
	// maxCost starts as the query's. It may be lowered during the walk.
	maxCost int
	// pricer, if set, rules out more openings than the quick bound does.
	pricer *cover.Pricer
	// pause, if set, is called now and then with the share of the walk that is done.
	// It may use the walk's gap, and returns false to end the walk.
	pause func(done float64) bool
	// pinned is what the pins do.
	pinned bestCase
	// gap and spent are those of the latest call to computeGap.
	gap   cover.Gap
	spent int
	// missing is scratch for computeGap, and all zero between calls.
	missing [dataset.MaxAffiliations]int16
}

func (p *problem) openingWalk(tier tier) *openingWalk {
	w := &openingWalk{problem: p, tier: tier, stock: p.stocks[tier](), maxCost: p.query.MaxCost}
	for _, pin := range p.pins {
		w.pinned.cost += pin.cost
		for affiliation := range pin.Affiliations.All() {
			w.pinned.adds[affiliation] += pin.values[tier]
		}
	}
	return w
}

// bestCases returns, for each seat, the best case of the pins and the seats after it.
func (w *openingWalk) bestCases() (after [MaxSize]bestCase) {
	after[len(w.seats)-1] = w.pinned
	for n := len(w.seats) - 1; n > 0; n-- {
		later, here := &after[n], &after[n-1]
		here.adds, here.cost = later.adds, cover.NoBudget
		for i := range w.seats[n].options {
			option := &w.seats[n].options[i]
			here.cost = min(here.cost, later.cost+option.cost)
			for rest := uint64(option.Affiliations); rest != 0; rest &= rest - 1 {
				affiliation := bits.TrailingZeros64(rest)
				here.adds[affiliation] = max(here.adds[affiliation], later.adds[affiliation]+option.values[w.tier])
			}
		}
	}
	return after
}

// setGap sets the gap of a whole opening, and reports whether it may have a filling.
func (w *openingWalk) setGap(o opening) (hopeful bool) {
	return w.computeGap(o, len(w.seats), &w.pinned, byState)
}

// computeGap sets the gap that the first seats of an opening leave, and reports
// whether it may have a filling. Later seats count at their best case, which is ahead,
// and later needs are left out, so no deck that starts this way leaves a smaller gap.
func (w *openingWalk) computeGap(o opening, seated int, ahead *bestCase, grain grain) (hopeful bool) {
	var needed dataset.Affiliations
	missing := &w.missing
	w.spent = ahead.cost
	for n := range seated {
		option := &w.seats[n].options[o[n]]
		needed |= option.needs
		w.spent += option.merits[grain].cost
		for _, need := range option.carrier.Needs {
			missing[need] = max(missing[need], option.threshold)
		}
	}
	for n := range seated {
		option := &w.seats[n].options[o[n]]
		for rest := uint64(option.Affiliations & needed); rest != 0; rest &= rest - 1 {
			missing[bits.TrailingZeros64(rest)] -= option.merits[grain].values[w.tier]
		}
	}
	w.gap = cover.Gap{Slots: int16(w.slots()), Budget: budget(w.maxCost, w.spent)}
	for lanes, rest := 0, uint64(needed); rest != 0; rest &= rest - 1 {
		affiliation := bits.TrailingZeros64(rest)
		if short := missing[affiliation] - ahead.adds[affiliation]; short > 0 {
			w.gap.Lanes |= 1 << affiliation
			w.gap.Missing[lanes] = short
			lanes++
		}
		missing[affiliation] = 0
	}
	if w.query.MinMatches > 0 {
		w.gap.Matching, w.gap.MinMatches = needed, int16(w.query.MinMatches)
	}
	switch {
	case w.stock.Hopeless(&w.gap):
		return false
	case grain == byCard:
		return w.pricer == nil || w.pricer.Floor(&w.gap) <= int(w.gap.Budget)
	}
	return !w.inCollection || w.takeCopies(o, seated)
}

// takeCopies notes in the gap the copies that the seats and pins use up, and
// reports whether the collection has them all.
func (w *openingWalk) takeCopies(o opening, seated int) bool {
	cards := make([]*occupant, 0, MaxSize)
	for n := range seated {
		cards = append(cards, &w.seats[n].options[o[n]].occupant)
	}
	for n := range w.pins {
		cards = append(cards, &w.pins[n])
	}
	taken := w.gap.Taken[:0]
	for n, card := range cards {
		left := card.copies
		for _, other := range cards[:n+1] {
			if other.holding == card.holding {
				left--
			}
		}
		if left < 0 {
			return false
		}
		if card.filler >= 0 {
			taken = append(taken, int32(card.filler+1))
		}
	}
	return true
}

// openings yields, in classic order, each opening that may have a deck. The
// walk holds its gap meanwhile. It ends early if the context does.
func (w *openingWalk) openings(ctx context.Context, grain grain) iter.Seq[opening] {
	return func(yield func(opening) bool) {
		var o opening
		visited, after := 0, w.bestCases()
		var fill func(seat int) bool
		fill = func(seat int) bool {
			options := w.seats[seat].options
			for option := 0; option < len(options); option += options[option].merits[grain].options {
				o[seat] = uint8(option)
				visited++
				if visited%openingsPerPoll == 0 && !w.poll(ctx, w.done(o, seat+1)) {
					return false
				}
				switch {
				case !w.computeGap(o, seat+1, &after[seat], grain):
				case seat+1 < len(w.seats):
					if !fill(seat + 1) {
						return false
					}
				case !yield(o):
					return false
				}
			}
			return true
		}
		fill(0)
	}
}

func (w *openingWalk) poll(ctx context.Context, done float64) (goOn bool) {
	return ctx.Err() == nil && (w.pause == nil || w.pause(done))
}

// states yields each opening that has the cards of one by card.
func (p *problem) states(cards opening) iter.Seq[opening] {
	return func(yield func(opening) bool) {
		o := cards
		for more := true; more; {
			more = yield(o) && p.turn(&o, cards)
		}
	}
}

// turn moves an opening on to the next states of its cards, as an odometer does. It
// returns false once they are back at the first.
func (p *problem) turn(o *opening, cards opening) bool {
	for n := range p.seats {
		o[n]++
		if int(o[n]-cards[n]) < p.seats[n].options[cards[n]].merits[byCard].options {
			return true
		}
		o[n] = cards[n]
	}
	return false
}

// done returns the share of all openings that come before this start of one.
func (p *problem) done(o opening, seated int) float64 {
	done := 0.0
	for n := seated - 1; n >= 0; n-- {
		done = (done + float64(o[n])) / float64(len(p.seats[n].options))
	}
	return done
}

func noProgress(float64) {}
