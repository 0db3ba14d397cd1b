package game

import "testing"

func TestGreedyRules(t *testing.T) {
	faceOff := func(mine, theirs ID) func(a, b *side) {
		return func(a, b *side) { a.stage[0].card, b.stage[2].card = mine, theirs }
	}
	defend := func(hand ...ID) func(a, b *side) {
		return func(a, b *side) {
			faceOff(strong, middling)(a, b)
			b.hand, b.stock = pileOf(hand...), pileOf(plain)
		}
	}
	hold := func(hand ...ID) func(a, b *side) { return func(a, _ *side) { a.hand = pileOf(hand...) } }
	reverse := func(id ID, hand ...ID) func(a, b *side) {
		return func(a, _ *side) {
			a.stage[1], a.hand, a.stock = slot{card: id, state: Reversed}, pileOf(hand...), pileOf(plain, plain, plain)
		}
	}
	for _, test := range []struct {
		name    string
		phase   Phase
		arrange func(a, b *side)
		want    Action
		rule    int
	}{
		{"keeps level 0", MulliganPhase, hold(plain, climax, strong, assist, event), Action{Kind: Mulligan, Discards: 0b10110}, 1},
		{"clocks an event", ClockPhase, hold(climax, climax, giant, event), Action{Kind: Clock, Card: event}, 2},
		{"clocks a spare climax", ClockPhase, hold(climax, climax, giant), Action{Kind: Clock, Card: climax}, 2},
		{"clocks a card too high", ClockPhase, hold(plain, climax, giant), Action{Kind: Clock, Card: giant}, 2},
		{"keeps a full hand", ClockPhase, hold(copies(plain, 7)...), Action{}, 2},
		{"supports first", MainPhase, hold(middling, assist), Action{Kind: Play, Card: assist, Slot: 3}, 3},
		{"plays what it can pay for", MainPhase, hold(plain, middling, strong), Action{Kind: Play, Card: middling}, 4},
		{"replaces the weakest", MainPhase, func(a, _ *side) {
			a.hand, a.stage = pileOf(middling), [Slots]slot{{card: strong}, {card: survivor}, {card: plain}}
		}, Action{Kind: Play, Card: middling, Slot: 2}, 4},
		{"moves to a battle it wins", MainPhase, func(a, b *side) {
			a.stage[0].card, b.stage[0].card = middling, plain
		}, Action{Kind: Swap, Other: 2}, 5},
		{"aims at the near loss", ClimaxPhase, func(a, b *side) {
			a.hand, a.stage = pileOf(singleClimax), [Slots]slot{{card: plain}, {card: middling}}
			b.stage[1].card, b.stage[2].card = strong, strong
		}, Action{Kind: Climax, Card: singleClimax, Slot: 1}, 7},
		{"keeps a climax with nobody in front", ClimaxPhase, hold(climax), Action{}, 7},
		{"avoids a stronger one", AttackPhase, faceOff(middling, strong), Action{Kind: Side}, 8},
		{"takes a tie", AttackPhase, faceOff(middling, middling), Action{Kind: Frontal}, 8},
		{"goes frontal at level 3", AttackPhase, func(a, b *side) {
			faceOff(middling, strong)(a, b)
			b.level = pileOf(plain, plain, plain)
		}, Action{Kind: Frontal}, 9},
		{"uses the cheapest Backup that wins", CounterPhase, defend(smallBackup, backup, dearBackup), Action{Kind: Backup, Card: backup, Slot: 2}, 10},
		{"keeps a Backup that only ties", CounterPhase, defend(smallBackup), Action{}, 10},
		{"plays an event last", MainPhase, hold(event), Action{Kind: Event, Card: event}, 12},
		{"encores with stock", EncorePhase, reverse(strong, middling), Action{Kind: Encore, Slot: 1}, 11},
		{"prefers the hand cost", EncorePhase, reverse(survivor, plain, event), Action{Kind: Encore, Card: plain, Slot: 1, Ability: 1}, 11},
		{"lets go what it can replace", EncorePhase, reverse(middling, strong), Action{}, 11},
	} {
		g, a, b := scene(test.phase)
		test.arrange(a, b)
		if got, rule := g.greedy(); got != test.want || rule != test.rule {
			t.Errorf("%s: %+v by rule %d", test.name, got, rule)
		}
	}
}
