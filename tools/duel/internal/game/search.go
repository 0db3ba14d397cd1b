package game

import (
	"context"
	"slices"
)

// An outcome is how a game ends for the player who searches.
type outcome uint8

const (
	loss outcome = iota
	tie
	win
)

// A deal is one way the unseen cards could lie, and how greedy's action fares on it.
type deal struct {
	game     Game
	baseline outcome
}

// search tries every action on the same deals, and leaves greedy's only for a clear gain.
func (p *Player) search(ctx context.Context, g *Game) (Decision, error) {
	usual, rule := g.greedy()
	best := Decision{Action: usual, Rule: rule}
	p.actions = g.legal(p.actions[:0])
	if len(p.actions) == 1 {
		return best, nil
	}
	p.deals = p.deals[:0]
	for range p.Rollouts {
		dealt := g.redeal(g.choices.fork())
		p.deals = append(p.deals, deal{dealt, dealt.rollOut(usual)})
	}
	for _, action := range p.actions {
		if err := ctx.Err(); err != nil {
			return Decision{}, err
		}
		if action != usual {
			best = p.challenge(best, action)
		}
	}
	return best, nil
}

// challenge returns the action if it beats the best so far.
//
// No action can do better on a deal that greedy wins. So those come last, and
// are left as soon as the action has fallen short, which changes no choice.
func (p *Player) challenge(best Decision, action Action) Decision {
	rival := Decision{Action: action}
	leads := func() bool {
		gain := rival.Better - rival.Worse
		return gain > best.Better-best.Worse && gain*gain > 4*(rival.Better+rival.Worse)
	}
	for _, won := range [...]bool{false, true} {
		for i := range p.deals {
			deal := &p.deals[i]
			if (deal.baseline == win) != won {
				continue
			}
			if won && !leads() {
				return best
			}
			if result := deal.game.rollOut(action); result > deal.baseline {
				rival.Better++
			} else if result < deal.baseline {
				rival.Worse++
			}
		}
	}
	if leads() {
		return rival
	}
	return best
}

// redeal returns the game with all that the decider cannot see dealt anew. Markers count as unseen.
func (g *Game) redeal(random dice) Game {
	dealt := *g
	dealt.log, dealt.usage, dealt.shuffles = nil, nil, random
	for player := range dealt.sides {
		s := &dealt.sides[player]
		s.careless = false
		stock, hand := s.stock.count(), 0
		s.stock.moveAll(&s.deck)
		var markers [Slots]int
		for at := range s.stage {
			markers[at] = s.markers[at].count()
			s.markers[at].moveAll(&s.deck)
		}
		if player != g.Decider() {
			hand = s.hand.count()
			s.hand.moveAll(&s.deck)
		}
		// Sorting forgets where the cards really lay.
		slices.Sort(s.deck.all())
		s.deck.shuffle(&dealt.shuffles)
		s.dealHidden(hand, stock, markers)
	}
	return dealt
}

func (s *side) dealHidden(hand, stock int, markers [Slots]int) {
	for range hand {
		s.hand.insert(s.deck.pop())
	}
	for range stock {
		s.stock.push(s.deck.pop())
	}
	for at, count := range markers {
		for range count {
			s.markers[at].push(s.deck.pop())
		}
	}
}

// rollOut takes the action on a copy, and lets greedy play both sides to the end.
func (g *Game) rollOut(action Action) outcome {
	future, player := *g, g.Decider()
	for future.apply(action); !future.isOver(); future.apply(action) {
		action, _ = future.greedy()
	}
	switch {
	case future.Won(player):
		return win
	case future.Won(1 - player):
		return loss
	}
	return tie
}
