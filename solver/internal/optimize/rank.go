package optimize

import "supportdeck/dataset"

// A rank orders cards and decks, the lowest first: by effort, then cost, then the base copies
// that it takes to make them, then awakenings. Each has its own bits, so ranks add up and
// compare as plain numbers. Outside a plan the effort is 0.
//
// A tie-break that is a sum over a deck's cards belongs here, as one more field.
type rank int64

const (
	perAwakening rank = 1
	perCopy      rank = 1 << 3
	perCost      rank = 1 << 8
	// perEffort leaves room for any cap, so that the rank just below an effort allows any cost.
	perEffort rank = 1 << 40
	// anyRank is above that of every deck, and noRank is a limit that no deck beats.
	anyRank rank = 1<<22*perEffort - 1
	noRank  rank = 0
)

// rankOf returns that of a card that is there for the taking. Each stage up to emax has
// used up one more copy.
func rankOf(cost int, state dataset.State) rank {
	r := rank(cost)*perCost + rank(min(state, dataset.Emax)+1)*perCopy
	if state == dataset.Awakened {
		r += perAwakening
	}
	return r
}

// upToCost returns the limit that the decks of that cost or less beat, if they take no effort.
func upToCost(cost int) rank { return rank(cost+1) * perCost }

// upToEffort returns the limit that the decks of that effort or less beat.
func upToEffort(effort int) rank { return rank(effort+1) * perEffort }

func (r rank) effort() int { return int(uint64(r) / uint64(perEffort)) }
func (r rank) cost() int   { return int(uint64(r) % uint64(perEffort) / uint64(perCost)) }

// bestOfBoth has the lower effort, the lower cost and the fewer copies of two ranks.
func bestOfBoth(a, b rank) rank {
	effort, cost := min(a.effort(), b.effort()), min(a.cost(), b.cost())
	return rank(effort)*perEffort + rank(cost)*perCost + min(a%perCost, b%perCost)
}
