package frontier

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"supportdeck/solver/internal/cover"
)

// A walk goes through the choices that have a deck: first the skills, and for
// each choice of those the levels. It finishes a choice only after every higher one.
type walk struct {
	*layout
	visitor visitor
	// seats are the skills of the choice in hand.
	seats []seat
	// optional are the skills that a choice may add to the required ones.
	optional []skill
	*lists
	// budget is the most that a deck may cost in this part of the walk.
	budget int

	ctx      context.Context
	progress func(done float64)
	steps    int
	err      error

	// Scratch memory.
	need       cover.Need
	joined     opening
	completion completion
}

// lists are nearly all of a walk's memory, so one walk hands them on to the next.
type lists struct {
	// bySeats holds the openings of the first seats, by how many those are.
	bySeats []openingList
	spare   bounds
}

var idleLists = sync.Pool{New: func() any { return new(lists) }}

func (w *walk) release() { idleLists.Put(w.lists) }

// A seat is a skill of the choice in hand.
type seat struct {
	*skill
	// Its level runs from lowest to top in this part of the walk.
	lowest, level, top int
}

// A visitor says where a walk goes, and keeps what it finds.
type visitor interface {
	// budgetFor returns the most that a deck may cost to be of use, in a choice that has
	// the seats at their tops or below, and perhaps some of the later skills. It
	// is negative if none is of use. It may only fall as the walk goes on.
	budgetFor(later []skill) int
	// assess tightens the bounds of the choice in hand. False proves that it has no deck.
	assess(c *choice) bool
	// finish is called for each choice that assess passed, with the seats' tops at its levels.
	finish(c choice)
}

// A choice is what is known of one choice of levels.
type choice struct {
	bounds bounds
	// cost is for the visitor to keep.
	cost int
}

func newWalk(ctx context.Context, l *layout, budget int, progress func(done float64)) *walk {
	w := &walk{layout: l, budget: budget, ctx: ctx, progress: progress, err: ctx.Err()}
	w.completion.walk = w
	w.lists, _ = idleLists.Get().(*lists)
	for len(w.bySeats) <= len(w.skills) {
		w.bySeats = append(w.bySeats, openingList{})
	}
	w.bySeats[0] = openingList{list: []opening{w.pinned}, bounds: bounds{int32(w.pinned.cost)}}
	w.optional = w.seatRequired()
	return w
}

// seatRequired seats the skills that every deck must have. It returns the others
// that a deck may have beside those, in the order to try them.
func (w *walk) seatRequired() []skill {
	var optional []skill
	for i, skill := range w.skills {
		switch {
		case skill.minLevel > 0:
			w.addSeat(&w.skills[i], skill.minLevel)
			w.listOpenings()
		case skill.maxLevel > 0:
			optional = append(optional, skill)
		}
	}
	for i := range optional {
		optional[i].maxLevel = w.highestLevel(&optional[i])
	}
	optional = slices.DeleteFunc(optional, func(s skill) bool { return s.maxLevel == 0 })
	// High scores found early rule out the most. The other two keys keep the lists
	// of openings short, and were found by trial.
	slices.SortStableFunc(optional, func(a, b skill) int {
		return cmp.Or(b.weight*b.maxLevel-a.weight*a.maxLevel, a.maxLevel-b.maxLevel, len(a.carriers)-len(b.carriers))
	})
	return optional
}

func (w *walk) run(v visitor) error {
	w.visitor = v
	w.chooseSkills(w.optional, span{width: 1})
	if err := cmp.Or(w.err, w.ctx.Err()); err != nil {
		return err
	}
	w.progress(1)
	return nil
}

func (w *walk) addSeat(s *skill, lowest int) {
	w.seats = append(w.seats, seat{s, lowest, lowest, s.maxLevel})
}

func (w *walk) dropSeat() { w.seats = w.seats[:len(w.seats)-1] }

// highestLevel returns a level that the skill cannot pass beside the seats in hand.
func (w *walk) highestLevel(s *skill) int {
	w.addSeat(s, 1)
	defer w.dropSeat()
	w.listOpenings()
	last := &w.seats[len(w.seats)-1]
	for last.level <= s.maxLevel && w.mayFit(w.openings().bounds) {
		last.level++
	}
	return last.level - 1
}

// chooseSkills walks the choices that have the seats in hand and any of the later
// skills. Those with more skills are the higher ones, and so come first.
func (w *walk) chooseSkills(later []skill, work span) {
	lowest := choice{bounds: w.openings().bounds}
	if !w.visitor.assess(&lowest) {
		return
	}
	budget := w.budget
	for i := 0; i < len(later) && w.err == nil; i++ {
		part := work.part(i, len(later), w.pinned.slots-len(w.seats))
		w.progress(part.start)
		w.addSeat(&later[i], 1)
		w.budget = min(budget, w.visitor.budgetFor(later[i+1:]))
		if w.budget >= 0 {
			w.listOpenings()
			w.chooseSkills(later[i+1:], part)
		}
		w.dropSeat()
	}
	w.budget = budget
	w.chooseAllLevels(lowest)
	for n := range w.seats {
		w.seats[n].top = w.seats[n].maxLevel
	}
}

// stopped looks at the context now and then. After an error no choice has a deck,
// so the walk soon ends.
func (w *walk) stopped() bool {
	const stepsPerPoll = 1 << 8
	w.steps++
	if w.steps%stepsPerPoll == 0 && w.err == nil {
		w.err = w.ctx.Err()
	}
	return w.err != nil
}

// levels returns those of the choice in hand, by the problem's skills.
func (w *walk) levels() []uint8 {
	levels := make([]uint8, len(w.skills))
	for _, seat := range w.seats {
		levels[seat.index] = uint8(seat.level)
	}
	return levels
}
