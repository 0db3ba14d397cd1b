package frontier

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// maxOpenings keeps the openings of one choice of skills within the memory limit.
const maxOpenings = circuit.Room << 16

// An opening is the pins and one carrier for each seat. It takes each carrier at
// its highest value and its lowest cost, so no deck with those carriers does better.
type opening struct {
	totals cover.Totals
	// present are the affiliations whose totals are above zero.
	present dataset.Affiliations
	// need is that of the seats' lowest levels.
	need cover.Need
	// slots are those left for fillers.
	cost, slots int
	// barred are the skills that its carriers oppose.
	barred uint64
}

func (o *opening) add(affiliations dataset.Affiliations, value int16, cost int) {
	o.present |= affiliations
	o.cost += cost
	o.need.Supply(affiliations, value)
	for affiliation := range affiliations.All() {
		o.totals[affiliation] += value
	}
}

// An openingList has each opening of some seats that may have a deck.
type openingList struct {
	list []opening
	// carriers holds those of each opening in turn.
	carriers []*carrier
	seats    int
	// bounds are those of the seats' lowest levels.
	bounds bounds
}

func (l *openingList) carriersOf(opening int) []*carrier {
	return l.carriers[opening*l.seats:][:l.seats]
}

// openings returns those of the seats in hand.
func (w *walk) openings() *openingList { return &w.bySeats[len(w.seats)] }

// listOpenings extends each opening of the earlier seats by each carrier of the
// last. That loses none, for a deck of all the seats is one of the earlier ones too.
func (w *walk) listOpenings() {
	earlier, l := &w.bySeats[len(w.seats)-1], w.openings()
	*l = openingList{l.list[:0], l.carriers[:0], len(w.seats), l.bounds[:0]}
	last := w.seats[len(w.seats)-1].carriers
	for i, bound := range earlier.bounds {
		if len(l.list) > maxOpenings {
			w.err = circuit.ErrTooLarge
		}
		if int(bound) > w.budget || w.stopped() {
			continue
		}
		from, carriers := &earlier.list[i], earlier.carriersOf(i)
		for n := range last {
			c := &last[n]
			switch {
			case !takesSlot(c, carriers):
				w.joined = *from
			case w.mayJoin(c, from):
				w.joined = *from
				w.joined.add(c.affiliations, c.value, c.cost)
				w.joined.slots--
				w.joined.barred |= c.Bars
			default:
				continue
			}
			w.keep(&w.joined, carriers, c, bound)
		}
	}
}

// takesSlot is false for a pin, and for a card that is there for an earlier seat.
func takesSlot(c *carrier, earlier []*carrier) bool {
	if len(c.forms) == 0 {
		return false
	}
	sameCard := func(other *carrier) bool { return len(other.forms) > 0 && other.forms[0] == c.forms[0] }
	return c.forms[0].skills == 1 || !slices.ContainsFunc(earlier, sameCard)
}

// mayJoin rules out most carriers by their sets of affiliations alone.
func (w *walk) mayJoin(c *carrier, o *opening) bool {
	stillOpen := o.need.Open&^c.affiliations | c.lacks&^o.present
	return o.slots > 0 && c.allowedBy(o.barred) && o.cost+c.cost <= w.budget && w.finder.MayReach(stillOpen, o.slots-1)
}

// keep adds the last carrier's need to an opening, and the opening to the list,
// unless a quick bound rules it out.
func (w *walk) keep(o *opening, earlier []*carrier, last *carrier, earlierBound int32) {
	o.need.Require(last.needs, last.thresholds[w.seats[len(earlier)].level], &o.totals)
	bound := o.cost + w.finder.Bound(&o.need, o.slots)
	if bound > w.budget {
		return
	}
	l := w.openings()
	l.list = append(withRoom(l.list, 1), *o)
	l.carriers = append(append(withRoom(l.carriers, l.seats), earlier...), last)
	l.bounds = append(l.bounds, max(earlierBound, int32(bound)))
}

// needOf returns what an opening misses for the levels in hand. It is good until
// the next call.
func (w *walk) needOf(opening int) *cover.Need {
	l := w.openings()
	o := &l.list[opening]
	w.need = o.need
	for n, c := range l.carriersOf(opening) {
		if seat := &w.seats[n]; seat.level > seat.lowest {
			w.need.Require(c.needs, c.thresholds[seat.level], &o.totals)
		}
	}
	return &w.need
}

// setNeed sets a need to what some totals miss of an opening's thresholds.
func (w *walk) setNeed(need *cover.Need, opening int, totals *cover.Totals) {
	*need = cover.Need{}
	for n, c := range w.openings().carriersOf(opening) {
		need.Require(c.needs, c.thresholds[w.seats[n].level], totals)
	}
}

// appendCarriers appends those of an opening that take a slot.
func (w *walk) appendCarriers(carriers []*carrier, opening int) []*carrier {
	seated := w.openings().carriersOf(opening)
	for n, c := range seated {
		if takesSlot(c, seated[:n]) {
			carriers = append(carriers, c)
		}
	}
	return carriers
}

// withRoom doubles a list that has no room for that many more. Append alone grows a long
// list by a quarter, and leaves four times its size as garbage.
func withRoom[T any](list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	return slices.Grow(list, len(list)+more)
}
