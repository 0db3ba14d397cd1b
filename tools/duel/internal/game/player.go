package game

import "context"

// Strategy is a way to play.
type Strategy uint8

// The strategies.
const (
	Greedy Strategy = iota
	Random
	MonteCarlo
)

// A Decision is an action with its grounds.
type Decision struct {
	Action
	// Rule is the number of greedy's rule, or 0 if the action is not greedy's.
	Rule int
	// Better and Worse count the deals on which a searched action differed from greedy's.
	Better, Worse int
}

// A Player keeps its buffers from game to game, so each thread needs its own.
type Player struct {
	Strategy Strategy
	Rollouts int
	actions  []Action
	deals    []deal
}

// Decide chooses the decider's action. It fails only when the context ends.
func (p *Player) Decide(ctx context.Context, g *Game) (Decision, error) {
	switch p.Strategy {
	case Random:
		p.actions = g.legal(p.actions[:0])
		return Decision{Action: p.actions[g.choices.below(len(p.actions))]}, nil
	case MonteCarlo:
		return p.search(ctx, g)
	}
	action, rule := g.greedy()
	return Decision{Action: action, Rule: rule}, nil
}

// Finish plays the game to its end.
func (g *Game) Finish(ctx context.Context, players *[2]Player) error {
	for player := range players {
		g.sides[player].careless = players[player].Strategy == Random
	}
	for !g.isOver() {
		decision, err := players[g.Decider()].Decide(ctx, g)
		if err != nil {
			return err
		}
		g.logDecision(decision)
		g.apply(decision.Action)
	}
	g.logEnd()
	return nil
}
