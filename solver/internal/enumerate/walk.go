package enumerate

import (
	"context"
	"iter"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// A carrierChoice names the carriers of a deck: for each goal, the index of a candidate.
// Choices compare as the classic order has them.
type carrierChoice [query.MaxSize]uint8

// A bestCase is the best that some goals could do for a deck, if each could
// have the highest values and the lowest cost of all its candidates at once.
type bestCase struct {
	adds cover.Totals
	cost int
}

// A detail says what a walk tells apart.
type detail int

const (
	// byState takes each candidate as it is.
	byState detail = iota
	// byCard takes the first candidate of each card, with the summary of all its states and
	// no limit on copies. So no state leaves a smaller gap, and one bound rules out all.
	byCard
	details
)

// A choiceWalk goes through the carrier choices, and works out the gap of each at one valuation.
type choiceWalk struct {
	*Problem
	valuation model.Valuation
	stock     *cover.Stock
	// maxCost starts as the query's. It may be lowered during the walk.
	maxCost int
	// pricer, if set, rules out more carrier choices than the quick bound does.
	pricer *cover.Pricer
	// pinned is what the pins do.
	pinned bestCase
	// gap and spent are those of the latest call to computeGap.
	gap   cover.Gap
	spent int
}

func (p *Problem) newWalk() *choiceWalk { return p.newWalkAt(model.ValuationOf(&p.Query)) }

func (p *Problem) newWalkAt(valuation model.Valuation) *choiceWalk {
	w := &choiceWalk{Problem: p, valuation: valuation, stock: p.Stocks[valuation](), maxCost: p.Query.MaxCost}
	for _, pin := range p.pinnedFillers {
		w.pinned.cost += pin.Cost
		w.pinned.adds.Add(pin.Affiliations, pin.Values[valuation])
	}
	return w
}

// bestCases returns, for each goal, the best case of the pins and the goals after it.
func (w *choiceWalk) bestCases() (after [query.MaxSize]bestCase) {
	after[len(w.goals)-1] = w.pinned
	for n := len(w.goals) - 1; n > 0; n-- {
		later, here := &after[n], &after[n-1]
		here.adds, here.cost = later.adds, cover.NoBudget
		for i := range w.goals[n].candidates {
			candidate := &w.goals[n].candidates[i]
			here.cost = min(here.cost, later.cost+candidate.Cost)
			for affiliation := range candidate.Affiliations.All() {
				here.adds[affiliation] = max(here.adds[affiliation], later.adds[affiliation]+candidate.Values[w.valuation])
			}
		}
	}
	return after
}

// setGap sets the gap of a whole carrier choice, and reports whether it may have a filling.
func (w *choiceWalk) setGap(o carrierChoice) (hopeful bool) {
	return w.computeGap(o, len(w.goals), &w.pinned, byState)
}

// computeGap sets the gap that the first goals of a carrier choice leave, and reports
// whether it may have a filling. Later goals count at their best case, which is ahead,
// and later needs are left out, so no deck that starts this way leaves a smaller gap.
func (w *choiceWalk) computeGap(o carrierChoice, chosen int, ahead *bestCase, detail detail) (hopeful bool) {
	var needed dataset.Affiliations
	totals := ahead.adds
	w.spent = ahead.cost
	for n := range chosen {
		candidate := &w.goals[n].candidates[o[n]]
		needed |= candidate.needs
		w.spent += candidate.summaries[detail].cost
		totals.Add(candidate.Affiliations, candidate.summaries[detail].values[w.valuation])
	}
	w.gap = cover.Gap{Slots: int16(w.slots()), Budget: cover.Budget(w.maxCost, w.spent)}
	for n := range chosen {
		candidate := &w.goals[n].candidates[o[n]]
		w.gap.Require(candidate.needs, candidate.threshold, &totals)
	}
	if w.Query.MinMatches > 0 {
		w.gap.Matching, w.gap.MinMatches = needed, int16(w.Query.MinMatches)
	}
	switch {
	case w.stock.Hopeless(&w.gap):
		return false
	case detail == byCard:
		return w.pricer == nil || w.pricer.Floor(&w.gap) <= int(w.gap.Budget)
	}
	return !w.InCollection || w.takeCopies(o, chosen)
}

// takeCopies notes in the gap the copies that the goals and pins use up, and
// reports whether the collection has them all.
func (w *choiceWalk) takeCopies(o carrierChoice, chosen int) bool {
	cards := make([]*model.SlotCard, 0, query.MaxSize)
	for n := range chosen {
		cards = append(cards, &w.goals[n].candidates[o[n]].SlotCard)
	}
	for n := range w.pinnedFillers {
		cards = append(cards, &w.pinnedFillers[n])
	}
	taken := w.gap.Taken[:0]
	for n, card := range cards {
		left := card.Copies
		for _, other := range cards[:n+1] {
			if other.Holding == card.Holding {
				left--
			}
		}
		if left < 0 {
			return false
		}
		if card.Filler >= 0 {
			taken = append(taken, int32(card.Filler+1))
		}
	}
	return true
}

// choices yields, in classic order, each carrier choice that may have a deck. The
// walk holds its gap meanwhile. It ends early if the context does.
func (w *choiceWalk) choices(ctx context.Context, detail detail) iter.Seq[carrierChoice] {
	return func(yield func(carrierChoice) bool) {
		var o carrierChoice
		visited, after := 0, w.bestCases()
		var fill func(goal int) bool
		fill = func(goal int) bool {
			candidates := w.goals[goal].candidates
			for candidate := 0; candidate < len(candidates); candidate += candidates[candidate].summaries[detail].candidates {
				o[goal] = uint8(candidate)
				visited++
				if visited&(Limits.ChoicesPerPause-1) == 0 && ctx.Err() != nil {
					return false
				}
				switch {
				case !w.computeGap(o, goal+1, &after[goal], detail):
				case goal+1 < len(w.goals):
					if !fill(goal + 1) {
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

// states yields each carrier choice that has the cards of one by card.
func (p *Problem) states(cards carrierChoice) iter.Seq[carrierChoice] {
	return func(yield func(carrierChoice) bool) {
		o := cards
		for more := true; more; {
			more = yield(o) && p.turn(&o, cards)
		}
	}
}

// turn moves a carrier choice on to the next states of its cards, as an odometer does. It
// returns false once they are back at the first.
func (p *Problem) turn(o *carrierChoice, cards carrierChoice) bool {
	for n := range p.goals {
		o[n]++
		if int(o[n]-cards[n]) < p.goals[n].candidates[cards[n]].summaries[byCard].candidates {
			return true
		}
		o[n] = cards[n]
	}
	return false
}

// done returns the share of all carrier choices that come before one.
func (p *Problem) done(o carrierChoice) float64 {
	done := 0.0
	for n, goal := range slices.Backward(p.goals) {
		done = (done + float64(o[n])) / float64(len(goal.candidates))
	}
	return done
}

func noProgress(float64) {}
