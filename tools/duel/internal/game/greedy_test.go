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

func TestGreedyUsesWhatPays(t *testing.T) {
	const (
		brainstorm = "【ACT】 Brainstorm [(1) 【REST】 this card] Flip over 2 cards from the top of your deck, and put them into your waiting room. For each climax revealed" + draws
		sacrifice  = "【ACT】 [Put this card into your waiting room] "
		pay        = "you may pay the cost. If you do, "
		atAttack   = "【AUTO】 [(1)] At the beginning of your attack phase, " + pay
		rich       = " a.stock=plain,plain,plain "
	)
	for _, e := range []example{
		{brainstorm, "a.1=plain a.2=plain a.hand=hero,smallBackup greedy a.3?smallBackup greedy a.4?hero greedy?pass" + rich + "greedy?act"},
		{brainstorm, "a.hand=hero greedy a.1?hero" + rich + "greedy?pass"},
		{brainstorm, "a.4=hero a.stock=plain,plain greedy?act a.hand=giant greedy?pass" + rich + "greedy?act"},
		{sacrifice + "Deal 3 damage to your opponent.", "a.1=hero greedy?act"},
		{sacrifice + "Draw a card.", "a.1=hero greedy?pass a.1=plain a.4=hero greedy?act"},
		{sacrifice + "Choose 1 of your characters, and it gets +700 power" + thisTurn, "a.1=plain a.4=hero greedy?pass"},
		{sacrifice + `Choose 1 "giant" in your waiting room, and put it on the stage position that this card was on.`, "a.1=hero greedy?pass a.waiting=giant greedy a.1?giant"},
		{atAttack + "move this card to an open position of your center stage.", "a.1=hero a.2=plain a.3=plain a.stock=plain pass:2 a.stock?plain"},
		{atAttack + "move this card to an open position of your center stage.", "a.1=hero a.2=plain a.stock=plain pass:2 a.3?hero a.stock?"},
		{atAttack + "【STAND】 this card.", "a.1=hero a.stock=plain pass:2 a.stock?plain"},
		{atAttack + "draw X cards. X is equal to the number of characters your opponent has.", "a.1=hero a.stock=plain pass:2 a.stock?plain"},
		{"【AUTO】 [Return this card to your hand] At the beginning of your attack phase, " + pay + "choose 1 of your characters, and it gets +1 soul" + thisTurn, "a.1=hero pass:2 a.1?hero"},
	} {
		t.Run(e.text, func(t *testing.T) { e.run(t) })
	}
}

func TestGreedyStillAttacksWhenAnAbilityCouldGoOnForEver(t *testing.T) {
	g := example{`【ACT】 [Put this card into your waiting room] Choose 1 "hero" in your waiting room, and put it on the stage position that this card was on.`, "a.1=hero"}.run(t)
	for g.phase != AttackPhase {
		action, _ := g.greedy()
		g.apply(action)
	}
	if action, _ := g.greedy(); action.Kind != Direct {
		t.Errorf("after %d actions greedy takes %+v", g.actions, action)
	}
}
