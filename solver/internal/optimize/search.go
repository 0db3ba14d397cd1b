package optimize

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/internal/lists"
	"supportdeck/solver/internal/cover"
)

// An objective says which decks a search is for, and keeps them.
type objective interface {
	// demand says what a deck must do to be of use, if it has the choices in hand, adds only some of
	// the open skills, and scores no more than the ceiling. It may ask more as the search goes on.
	demand(open []openSkill, ceiling int) demand
	// visit is given each choice of carriers and levels that the bounds let pass.
	visit(n *node, limit rank)
}

// A demand is a score to reach, and a rank to beat.
type demand struct {
	score int
	limit rank
	// rival, if set, has the levels of a deck that must be passed. It only guides the order of the search.
	rival []uint8
}

// A search is a branch and bound over carriers and their levels. It stores no list of
// them, but only the path to the node in hand.
type search struct {
	*stock
	objective objective
	// oneLevel has the search take each skill at its least level, and leave the others to the objective.
	oneLevel bool
	// path has a node for each number of choices, from none on.
	path   []node
	chosen []choice
	// setSkills is the number of skills in the set.
	setSkills int

	ctx      context.Context
	progress func(done float64)
	steps    int
	err      error

	completion completion
	// Scratch for the bounds.
	unmet cover.Need
	marks int
}

func (p *Problem) newSearch(ctx context.Context, wishes []wish, progress func(done float64)) *search {
	s := &search{stock: p.newStock(wishes), setSkills: len(wishes), ctx: ctx, progress: progress, err: ctx.Err()}
	s.path = make([]node, len(s.skills)+1)
	s.completion.search = s
	return s
}

// wish changes the wishes. A skill that played no part at first still plays none.
func (s *search) wish(wishes []wish) {
	for i := range s.skills {
		s.skills[i].wish = wishes[s.skills[i].index]
	}
}

// start returns the outlook of the whole search.
func (s *search) start(o objective) (start outlook) {
	s.objective = o
	s.assess(s.root(), &start)
	return start
}

// run makes one pass for an objective. It reports progress from done on, for that share.
func (s *search) run(o objective, done, share float64) {
	s.objective = o
	root := s.root()
	root.done, root.share = done, share
	s.extend(root)
}

// root returns the node of the pins alone.
func (s *search) root() *node {
	n := &s.path[0]
	*n = node{partialDeck: partialDeck{slots: s.size}, open: n.open[:0]}
	for _, pin := range s.pins {
		n.add(pin)
		pin.inDeck = true
	}
	for i := range s.skills {
		if skill := &s.skills[i]; skill.top > 0 {
			n.open = append(n.open, openSkill{skill: skill, highest: skill.top, candidates: 1<<len(skill.carriers) - 1})
		}
	}
	lists.SortBy(n.open, byPromise)
	return n
}

// extend visits each way to go on from a node. It tries some candidates or some levels of one
// skill, and then goes on without them, so nothing comes up twice.
func (s *search) extend(n *node) {
	for !s.stopped() {
		var o outlook
		if !s.assess(n, &o) {
			return
		}
		// With no score and no must, the outlook stays as it is while the skills are tried.
		for s.oneLevel && len(n.open) > 0 && n.open[0].least == 0 {
			s.tryCarriers(n, 0, n.open[0].candidates, 1)
			n.open = slices.Delete(n.open, 0, 1)
		}
		if len(n.open) == 0 {
			s.objective.visit(n, o.limit)
			return
		}
		if next, above := n.nextToRaise(o.rival); next >= 0 {
			s.tryCarriers(n, next, n.open[next].candidates, max(above+1, o.lowestLevel(n, next)))
			n.lowerTo(next, above)
			continue
		}
		next, carriers := s.nextToTry(n, &o)
		s.tryCarriers(n, next, carriers, o.lowestLevel(n, next))
		n.open[next].candidates &^= carriers
	}
}

func (s *search) tryCarriers(n *node, skill int, carriers carrierSet, lowest int) {
	open := &n.open[skill]
	for rest := carriers; rest != 0; rest &= rest - 1 {
		if len(s.chosen) < 2 {
			s.shareProgress(n, open, (open.candidates&^carriers | rest).len())
		}
		s.tryCarrier(n, open, &open.carriers[rest.first()], lowest)
	}
}

// tryCarrier tries it at each level down to the lowest.
func (s *search) tryCarrier(n *node, open *openSkill, c *carrier, lowest int) {
	child := &s.path[len(s.chosen)+1]
	tookSlot := !c.inDeck
	if tookSlot && !s.mayJoin(n, c) {
		return
	}
	top := open.highest
	if s.oneLevel {
		top = lowest
	}
	c.inDeck = true
	for level := top; level >= lowest; level-- {
		child.partialDeck = n.partialDeck
		if tookSlot {
			child.add(c.card)
		}
		child.need.Require(c.needs, c.thresholds[level], &child.totals)
		if child.spent.cost()+s.costs.Bound(&child.need, child.slots) > s.maxCost {
			continue
		}
		child.score = n.score + open.weight*level
		s.chosen = append(s.chosen, choice{open.skill, c, level, tookSlot})
		if s.oneLevel || !s.understates(child) {
			child.inherit(n, open.skill, c.bars)
			s.extend(child)
		}
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
	c.inDeck = !tookSlot
}

// understates reports whether some choice is sure to pass its level. The branch that chose the
// higher level then has the same decks, and scores them higher.
func (s *search) understates(n *node) bool {
	for i := range s.chosen {
		if c := &s.chosen[i]; c.level < c.skill.top && n.reached(c) > c.level {
			return true
		}
	}
	return false
}

// mayJoin rules out most carriers by their sets of affiliations alone.
func (s *search) mayJoin(n *node, c *carrier) bool {
	return n.slots > 0 && s.costs.MayReach(n.need.Open&^c.Affiliations, n.slots-1)
}

// shareProgress gives a child its part of a node: the chance that a deck holds that candidate.
func (s *search) shareProgress(n *node, open *openSkill, untried int) {
	child, chance := &s.path[len(s.chosen)+1], 1/float64(untried)
	if open.least == 0 {
		candidates := 0
		for _, other := range n.open {
			candidates += other.candidates.len()
		}
		chance = float64(n.slots) / float64(n.slots+candidates)
	}
	s.progress(n.done)
	child.done, child.share = n.done, n.share*chance
	n.done, n.share = n.done+child.share, n.share-child.share
}

// stopped looks at the context now and then. After an error every branch is left.
func (s *search) stopped() bool {
	const stepsPerPoll = 1 << 8
	s.steps++
	if s.steps%stepsPerPoll == 0 && s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err != nil
}

// finish returns the error that stopped the search, if any.
func (s *search) finish() error {
	if err := cmp.Or(s.err, s.ctx.Err()); err != nil {
		return err
	}
	s.progress(1)
	return nil
}
