package frontier

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// maxOpenings keeps the openings of one choice of skills within the memory limit.
const maxOpenings = circuit.Room << 17

// An opening is the pins and one carrier for each seat. It takes each carrier at
// its highest value and its lowest cost, so no deck with those carriers does better.
type opening struct {
	totals totals
	// present are the affiliations whose totals are above zero, and open those
	// that miss something at the seats' lowest levels.
	present, open dataset.Affiliations
	// slots are those left for fillers.
	cost, slots int
}

type totals [dataset.MaxAffiliations]int16

func (o *opening) add(affiliations dataset.Affiliations, value int16, cost int) {
	o.present |= affiliations
	o.cost += cost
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
			switch c := &last[n]; {
			case !takesSlot(c, carriers):
				w.keep(*from, carriers, c, bound)
			case w.mayJoin(c, from):
				joined := *from
				joined.add(c.affiliations, c.value, c.cost)
				joined.slots--
				w.keep(joined, carriers, c, bound)
			}
		}
	}
}

// takesSlot is false for a pin, and for a card that is there for an earlier seat.
func takesSlot(c *carrier, earlier []*carrier) bool {
	if len(c.forms) == 0 {
		return false
	}
	for _, other := range earlier {
		if len(other.forms) > 0 && other.forms[0] == c.forms[0] {
			return false
		}
	}
	return true
}

// mayJoin rules out most carriers by their sets of affiliations alone.
func (w *walk) mayJoin(c *carrier, o *opening) bool {
	stillOpen := o.open&^c.affiliations | c.lacks&^o.present
	return o.slots > 0 && o.cost+c.cost <= w.budget && w.finder.MayReach(stillOpen, o.slots-1)
}

// keep adds an opening to the list, unless a quick bound rules it out.
func (w *walk) keep(o opening, earlier []*carrier, last *carrier, earlierBound int32) {
	l := w.openings()
	carriers := append(append(l.carriers, earlier...), last)
	w.require(&w.need, carriers[len(l.carriers):], &o.totals)
	bound := o.cost + w.finder.Bound(&w.need, o.slots)
	if bound > w.budget {
		return
	}
	o.open = w.need.Open
	l.list, l.carriers = append(l.list, o), carriers
	l.bounds = append(l.bounds, max(earlierBound, int32(bound)))
}

// require sets the need to what those totals miss for the levels in hand.
func (w *walk) require(need *cover.Need, carriers []*carrier, totals *totals) {
	*need = cover.Need{}
	for n, c := range carriers {
		threshold := c.thresholds[w.seats[n].level]
		for _, affiliation := range c.needs {
			need.Require(affiliation, threshold-totals[affiliation])
		}
	}
}
