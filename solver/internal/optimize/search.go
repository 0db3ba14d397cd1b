package optimize

import (
	"cmp"
	"context"
	"math/bits"

	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/lists"
)

// An objective says which decks a search is for, and keeps them. Its two bounds may
// tighten as the search goes on.
type objective interface {
	// leastScore returns the lowest score that is of use.
	leastScore() int
	// limit returns the rank that a deck must beat, if it has the choices in hand, adds
	// only some of the open skills, and scores no more than the ceiling.
	limit(open []openSkill, ceiling int) rank
	// visit is given each choice of carriers and levels that passes those bounds.
	visit(n *node, limit rank)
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

// A choice is a skill of the deck in hand, with its carrier and its level.
type choice struct {
	skill   *skill
	carrier *carrier
	level   int
	// tookSlot is false if the card was in the deck already.
	tookSlot bool
}

// A node is the pins and some choices, and what may still join them.
type node struct {
	totals cover.Totals
	need   cover.Need
	spent  rank
	score  int
	// slots is the number that are free.
	slots int
	// open has the skills that every deck must have, and then the others by falling top score.
	open []openSkill
	// done is the share of the search that came before, and share that of what is left of the node.
	done, share float64
}

// An openSkill is one that a node has no carrier for yet.
type openSkill struct {
	*skill
	// candidates are the carriers that have been neither tried nor ruled out.
	candidates carrierSet
	// slotless are those of them that may need no slot of their own.
	slotless carrierSet
}

func (s *skill) topScore() int { return s.weight * s.top }

func (c carrierSet) first() int { return bits.TrailingZeros32(uint32(c)) }
func (c carrierSet) last() int  { return bits.Len32(uint32(c)) - 1 }
func (c carrierSet) len() int   { return bits.OnesCount32(uint32(c)) }

func (p *Problem) newSearch(ctx context.Context, wishes []wish, progress func(done float64)) *search {
	s := &search{stock: p.newStock(wishes), setSkills: len(wishes), ctx: ctx, progress: progress, err: ctx.Err()}
	s.path = make([]node, len(s.skills)+1)
	s.completion.search = s
	return s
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
	*n = node{slots: s.size, open: n.open[:0]}
	for _, pin := range s.pins {
		n.add(pin)
		pin.inDeck = true
	}
	for i := range s.skills {
		if skill := &s.skills[i]; skill.top > 0 {
			n.open = append(n.open, openSkill{skill: skill, candidates: 1<<len(skill.carriers) - 1})
		}
	}
	lists.SortBy(n.open, func(a, b openSkill) int {
		return cmp.Or(min(b.least, 1)-min(a.least, 1), b.topScore()-a.topScore(), len(a.carriers)-len(b.carriers))
	})
	return n
}

func (n *node) add(c *card) {
	n.slots--
	n.spent += c.rank
	n.need.Supply(c.Affiliations, c.Value)
	for affiliation := range c.Affiliations.All() {
		n.totals[affiliation] += c.Value
	}
}

// extend visits each way to go on from a node. It tries some candidates of one skill, and
// then goes on without them, so no choice of carriers comes up twice.
func (s *search) extend(n *node) {
	for !s.stopped() {
		var o outlook
		if !s.assess(n, &o) {
			return
		}
		if len(n.open) == 0 {
			s.objective.visit(n, o.limit)
			return
		}
		next, carriers := s.nextToTry(n, &o)
		lowest := o.lowestLevel(n, next)
		for open := &n.open[next]; carriers != 0; carriers &= carriers - 1 {
			s.tryCarrier(n, open, &open.carriers[carriers.first()], lowest)
			open.candidates &^= 1 << carriers.first()
		}
	}
}

// tryCarrier tries it at each level down to the lowest.
func (s *search) tryCarrier(n *node, open *openSkill, c *carrier, lowest int) {
	child := &s.path[len(s.chosen)+1]
	if len(s.chosen) < 2 {
		s.shareProgress(n, child, open)
	}
	tookSlot := !c.inDeck
	if tookSlot && !s.mayJoin(n, c) {
		return
	}
	top := open.top
	if s.oneLevel {
		top = lowest
	}
	c.inDeck = true
	for level := top; level >= lowest; level-- {
		child.totals, child.need, child.spent, child.slots = n.totals, n.need, n.spent, n.slots
		if tookSlot {
			child.add(c.card)
		}
		child.need.Require(c.needs, c.thresholds[level], &child.totals)
		if child.spent.cost()+s.costs.Bound(&child.need, child.slots) > s.maxCost {
			continue
		}
		child.score = n.score + open.weight*level
		child.inherit(n, open.skill, c.bars)
		s.chosen = append(s.chosen, choice{open.skill, c, level, tookSlot})
		s.extend(child)
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
	c.inDeck = !tookSlot
}

// mayJoin rules out most carriers by their sets of affiliations alone.
func (s *search) mayJoin(n *node, c *carrier) bool {
	return n.slots > 0 && s.costs.MayReach(n.need.Open&^c.Affiliations, n.slots-1)
}

// inherit takes over a parent's open skills, without the chosen one and any carrier that is now barred.
func (n *node) inherit(parent *node, chosen *skill, barred uint64) {
	n.open = n.open[:0]
	for _, open := range parent.open {
		if open.skill == chosen {
			continue
		}
		for rest := open.candidates; barred != 0 && rest != 0; rest &= rest - 1 {
			if open.carriers[rest.first()].carries&barred != 0 {
				open.candidates &^= 1 << rest.first()
			}
		}
		n.open = append(n.open, open)
	}
}

// shareProgress gives a child its part of a node: the chance that a deck holds that candidate.
func (s *search) shareProgress(n, child *node, open *openSkill) {
	chance := 1 / float64(open.candidates.len())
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

// levels returns those of the choices in hand, by the set's skills.
func (s *search) levels() []uint8 {
	levels := make([]uint8, s.setSkills)
	for _, c := range s.chosen {
		levels[c.skill.index] = uint8(c.level)
	}
	return levels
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
