package duel

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"supportdeck/tools/duel/internal/game"
)

// An Adviser says who gives the advice. Its fields are as in a [Match].
type Adviser struct {
	Player   Player
	Seed     int64
	Rollouts int
	Strict   bool
}

// Advice is the next action at a position.
type Advice struct {
	Action Action `json:"action"`
	// Rule is the number of greedy's rule, or 0 if the action is not greedy's.
	Rule       int          `json:"rule"`
	Reason     string       `json:"reason"`
	Unmodelled []Unmodelled `json:"unmodelled"`
}

// An Action is one step of a turn.
type Action struct {
	// Type is pass, mulligan, clock, play, swap, climax, frontal, side, direct, backup, encore, event or act.
	Type string `json:"type"`
	// Cards are the codes of the cards that leave the hand, or of the character that attacks or acts.
	Cards []string `json:"cards"`
	// Slots count from 1.
	Slots []int `json:"slots"`
}

// Advise chooses the next action at a position, which is given as JSON.
func Advise(ctx context.Context, a, b *Deck, position File, adviser Adviser) (Advice, error) {
	player, playerErr := adviser.Player.engine(adviser.Rollouts)
	table, unmodelled, err := seat(a, b, adviser.Strict)
	seen, positionErr := readPosition(position)
	if err := cmp.Or(playerErr, err, positionErr); err != nil {
		return Advice{}, err
	}
	g, err := game.Resume(table, seen, uint64(adviser.Seed))
	if err != nil {
		return Advice{}, fmt.Errorf("%s: %w", position.Name, err)
	}
	decision, err := player.Decide(ctx, &g)
	if err != nil {
		return Advice{}, err
	}
	cards, slots := g.Subjects(decision.Action)
	action := Action{Type: decision.Kind.String(), Cards: []string{}, Slots: append([]int{}, slots...)}
	for _, id := range cards {
		action.Cards = append(action.Cards, g.Card(id).Code)
	}
	return Advice{action, decision.Rule, g.Describe(decision.Action) + ". " + grounds(decision, player), unmodelled}, nil
}

// GreedyRules returns the rules of [Greedy] in words. Logs and advice number them from 1.
func GreedyRules() []string { return slices.Clone(game.Rules[1:]) }

func grounds(decision game.Decision, player game.Player) string {
	rule := fmt.Sprintf("Rule %d: %s.", decision.Rule, game.Rules[decision.Rule])
	switch {
	case player.Strategy == game.Greedy:
		return rule
	case player.Strategy == game.Random:
		return "It was picked at random."
	case decision.Rule > 0:
		return fmt.Sprintf("%s No other action did clearly better on %d deals.", rule, player.Rollouts)
	}
	return fmt.Sprintf("Of %d deals it did better than greedy's action on %d, and worse on %d.", player.Rollouts, decision.Better, decision.Worse)
}
