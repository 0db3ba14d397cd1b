package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/tools/duel/internal/ability"
)

// Most examples share these wordings and scripts.
const (
	onPlay   = "【AUTO】 When this card is placed on the stage from your hand, "
	draws    = ", draw a card."
	thisTurn = " until end of turn."

	played   = " a.hand=hero play:1 "
	attack1  = " a.1=hero pass:2 "
	defend   = " b.3=hero a.1=middling pass:2 "
	drew     = " a.hand?plain "
	drewNone = " a.hand#?0 "
	// nextTurn goes from a main phase to the next one.
	nextTurn = " pass:4 "
)

var examples = slices.Concat(triggerExamples, conditionExamples, costExamples, effectExamples, continuousExamples, eventExamples)

var triggerExamples = []example{
	{onPlay + "draw a card.", played + drew + "a.hand=plain play:2" + drewNone},
	{"【AUTO】 When your other 《Sea》 character is placed on the stage from your hand" + draws, played + drewNone + "a.hand=plain play:2" + drewNone + "a.hand=middling play:3" + drew},
	{"【AUTO】 When this card is put into your waiting room from the stage" + draws, "a.1=hero a.hand=middling play:1" + drew},
	{"【AUTO】 When this card is placed on the stage from your hand or put into your waiting room from the stage" + draws, played + drew + "play:1" + drew},
	{`【AUTO】 When "climax" is placed on your climax area` + draws, "a.1=hero a.hand=climax pass climax:climax" + drew},
	{"【AUTO】 When a climax is placed on your opponent's climax area" + draws, "a.1=hero b.1=hero a.hand=climax pass climax:climax b.hand?plain" + drewNone},
	{"【AUTO】 When this card attacks" + draws, "a.2=plain" + attack1 + "direct:2" + drewNone + "direct:1" + drew},
	{"【AUTO】 When this card frontal attacks" + draws, "a.2=hero b.2=plain b.3=plain" + attack1 + "side:1" + drewNone + "frontal:2" + drew},
	{"【AUTO】 When this card side attacks" + draws, "a.2=hero b.2=plain" + attack1 + "direct:1" + drewNone + "side:2" + drew},
	{"【AUTO】 When this card direct attacks" + draws, "a.2=hero b.2=plain" + attack1 + "side:2" + drewNone + "direct:1" + drew},
	{"【AUTO】 When this card is frontal attacked" + draws, defend + "frontal:1 b.hand?plain"},
	{"【AUTO】 At the end of this card's attack" + draws, "b.3=assist" + attack1 + "frontal:1" + drewNone + "pass" + drew},
	{"【AUTO】 When this card becomes 【REVERSE】 in battle, put this card into your memory.", defend + "frontal:1 pass b.memory?hero b.3?"},
	{"【AUTO】 When this card's battle opponent becomes 【REVERSE】, put that character into your opponent's clock.", "b.3=assist" + attack1 + "frontal:1 pass b.clock?plain,assist"},
	{"【AUTO】 When your other character's battle opponent becomes 【REVERSE】" + draws, "a.4=hero a.1=middling b.3=plain pass:2 frontal:1 pass" + drew},
	{"【AUTO】 When damage dealt by this card is canceled, deal 1 damage to your opponent.", "b.top=climax" + attack1 + "direct:1 b.clock?plain b.waiting?climax"},
	{"【AUTO】 When your character's trigger check reveals a climax" + draws, "a.2=plain" + attack1 + "direct:1" + drewNone + "a.top=climax direct:2" + drew},
	{backupText(1000, "").Lines[0] + "\n" + `【AUTO】 When you use this card's "Backup", choose 1 of your characters in battle, and it gets +700 power` + thisTurn,
		"b.hand=hero b.3=plain b.2=giant a.1=plain pass:2 frontal:1 backup:hero b.3.power?4700 b.waiting?hero"},
	{"【AUTO】 When you use an 【ACT】" + draws, "b.hand=backup" + defend + "frontal:1 backup:backup b.hand?plain"},
	{"【AUTO】 When you play an event, this card gets +700 power" + thisTurn, "a.1=hero a.hand=event event:event a.1.power?3700"},
	{"【AUTO】 When the damage you received is canceled" + draws, "b.top=climax" + defend + "frontal:1 pass b.hand?plain"},
	{"【AUTO】 When the damage you received is not canceled" + draws, defend + "side:1 b.hand?plain"},
	{"【AUTO】 When you level up" + draws, "b.clock=plain,plain,plain,plain,plain,plain" + defend + "side:1 b.level#?2 b.hand?plain"},
	{"【AUTO】 At the beginning of your opponent's draw phase" + draws, "a.1=hero pass:2" + drewNone + "pass" + drew},
	{"【AUTO】 At the beginning of your main phase" + draws, "b.1=hero pass:3 b.hand#?1 pass b.hand#?2"},
	{"【AUTO】 At the beginning of your climax phase" + draws, "a.1=hero b.1=hero pass b.hand#?0" + drew},
	{"【AUTO】 At the beginning of your attack phase" + draws, "a.1=hero pass" + drewNone + "pass" + drew},
	{"【AUTO】 At the beginning of the encore step, 【REST】 this card.", defend + "frontal:1 pass b.3.state?reversed pass b.3?hero b.3.state?standing"},
	{"【AUTO】 At the end of your turn, put this card into your stock.", attack1 + "a.stock? pass a.stock?hero"},
	{"【AUTO】 This ability activates up to 1 time per turn. When your other character attacks" + draws, "a.2=plain a.3=plain" + attack1 + "direct:2 direct:3" + drew},
	{"【AUTO】 During your opponent's turn, when this card becomes 【REVERSE】" + draws, "b.3=hero" + attack1 + "frontal:1 pass b.hand?plain" + drewNone},
	{"【AUTO】 Memory At the beginning of your climax phase, if this card is in your memory" + draws, "a.memory=hero a.1=hero pass" + drew},
	{`【AUTO】 Bond/"plain" "survivor" [(1)]`, "a.stock=plain a.waiting=giant,survivor" + played + "a.hand?survivor a.stock?"},
	// Both leave at once, and the second still knows whom it fought.
	{"【AUTO】 When this card becomes 【REVERSE】, if this card's battle opponent is level 0 or lower, you may put that character at the bottom of your opponent's deck.",
		"b.3=hero" + attack1 + "frontal:1 pass b.3? a.1? b.top?plain b.deck#?20"},
}

var conditionExamples = []example{
	{"【CONT】 During your turn, this card gets +700 power.", "a.1=hero b.1=hero a.1.power?3700 b.1.power?3000"},
	{"【CONT】 During this card's battle, this card gets +700 power.", defend + "b.3.power?3000 frontal:1 b.3.power?3700 pass b.3.power?3000"},
	{"【CONT】 During the turn that this card is placed on the stage from your hand, this card gets +1 soul.", played + "a.1.soul?2" + nextTurn + "a.1.soul?1"},
	{"【CONT】 If you have 2 or more other 《Sea》 or 《Sky》 characters, this card gets +700 power.", "a.1=hero a.2=middling a.3=plain b.1=strong a.1.power?3000 a.4=strong a.1.power?3700"},
	{"【CONT】 If all of your characters are 《Sea》, this card gets +700 power.", "a.1=hero a.2=middling a.1.power?3700 a.5=plain a.1.power?3000"},
	{`【CONT】 If you do not have a character with "ddl" in its card name, this card gets +700 power.`, "a.1=hero a.1.power?3700 a.5=middling a.1.power?3000"},
	{"【CONT】 If your stock has 1 or less cards, and this card is in your center stage, this card gets +700 power.", "a.1=hero a.4=hero a.1.power?3700 a.4.power?3000 a.stock=plain,plain a.1.power?3000"},
	{"【CONT】 If the character facing this card is cost 1 or higher, this card gets +700 power.", "a.1=hero a.1.power?3000 b.3=middling a.1.power?3000 b.3=strong a.1.power?3700"},
	{"【CONT】 Experience If the total level of the cards in your level is 4 or higher, this card gets +700 power.", "a.1=hero a.level=giant a.1.power?3000 a.level=giant,strong a.1.power?3700"},
	{"【CONT】 If your opponent has a character with level higher than your opponent's level, this card gets +700 power.", "a.1=hero b.5=strong a.1.power?3000 b.5=levelAssist a.1.power?3700"},
	{"【CONT】【CLOCK】 Alarm If this card is the top card of your clock, all of your red characters get +700 power.", "a.1=plain a.clock=hero,plain a.1.power?3000 a.clock=hero,hero a.1.power?3700"},
	{onPlay + "reveal the top card of your deck. If that card is an event or a 《Sky》 character, put it into your hand.", "a.top=middling" + played + drewNone + "a.top=strong" + played + "a.hand?strong"},
	{onPlay + "if you have another character, draw a card. Deal 1 damage to your opponent.", played + "b.clock#?0 a.2=plain" + played + drew + "b.clock#?1"},
}

func costing(cost string) string { return "【ACT】 [" + cost + "] Deal 1 damage to your opponent." }

const acted = " act:1 b.clock#?1 "

var costExamples = []example{
	{costing("(2)"), "a.1=hero a.stock=plain !act:1 a.stock=giant,plain,strong" + acted + "a.stock?giant a.waiting?strong,plain"},
	{costing("【REST】 this card"), "a.1=hero" + acted + "a.1.state?rested !act:1"},
	{costing("【REST】 2 of your characters"), "a.1=hero !act:1 a.4=giant a.5=giant" + acted + "a.1.state?standing a.4.state?rested a.5.state?rested"},
	{costing("(1) Put 1 climax from your hand into your waiting room"), "a.1=hero a.stock=plain a.hand=plain !act:1 a.hand=plain,climax" + acted + "a.waiting?plain,climax"},
	{costing("Put 1 card from your hand into your clock & Put this card into your memory"), "a.1=hero a.hand=plain" + acted + "a.clock?plain a.memory?hero"},
	{costing("Put the top card of your deck into your clock"), "a.1=hero a.top=climax" + acted + "a.clock?climax"},
	{costing("Put 1 other character from your stage into your waiting room"), "a.1=hero !act:1 a.2=giant a.3=strong" + acted + "a.waiting?strong"},
	{costing("Return this card to your hand"), "a.1=hero" + acted + "a.hand?hero a.1?"},
	{costing(`Reveal 1 "giant" in your hand`), "a.1=hero a.hand=plain !act:1 a.hand=giant" + acted + "a.hand?giant"},
	{costing("Return 2 characters from your waiting room to your deck & Shuffle your deck"), "a.1=hero a.waiting=plain,climax !act:1 a.waiting=plain,climax,giant" + acted + "a.deck#?22 a.waiting?climax"},
	{onPlay + "put the top card of your deck underneath this card as a marker.\n" + costing("Put 1 marker from underneath this card into your waiting room"),
		"a.top=giant" + played + "a.1.markers?1" + acted + "a.waiting?giant !act:1"},
	{`【AUTO】 [Put 1 "climax" from your climax area into your waiting room] When this card attacks, you may pay the cost. If you do` + draws,
		"a.1=hero a.2=hero a.hand=climax pass climax:climax direct:1 a.waiting?climax a.1.power?3000 direct:2" + drew},
	{"【AUTO】 Encore [(1)]", "b.stock=plain" + defend + "frontal:1 pass:2 encore:3 b.3?hero b.3.state?standing b.stock?"},
	// Outside the encore step it is a choice inside the ability.
	{"【AUTO】 Encore [Put the top card of your deck into your clock]\n" + costing("Put this card into your waiting room"), "a.1=hero" + acted + "a.1?hero a.1.state?rested a.clock?plain"},
	{"【ACT】 [(1) 【REST】 this card] Draw a card.", "a.1=hero a.stock=plain,plain,plain greedy?pass a.4=hero greedy?act a.stock= greedy?pass"},
}

var effectExamples = []example{
	{onPlay + "draw up to 2 cards, choose 1 card in your hand, and put it into your waiting room.", "a.top=giant,middling" + played + "a.hand?middling a.waiting?giant"},
	{onPlay + "you may put the top card of your clock into your stock.", "a.clock=plain,giant" + played + "a.clock?plain a.stock?giant"},
	{onPlay + "put the bottom 2 cards of your opponent's deck into their waiting room.", "b.deck=giant,strong,plain" + played + "b.waiting?giant,strong"},
	{onPlay + "choose 1 level 1 or lower character in your waiting room, and return it to your hand.", "a.waiting=plain,strong,giant" + played + "a.hand?strong"},
	{onPlay + "search your deck for up to 1 《Sea》 character, reveal it to your opponent, put it into your hand, and shuffle your deck.", "a.deck=plain,middling,giant" + played + "a.hand?middling a.deck#?2"},
	{onPlay + "shuffle your deck.", "a.top=giant" + played + "a.top?plain a.deck#?21"},
	{onPlay + "look at up to 3 cards from the top of your deck, choose up to 1 card from among them, put it into your hand, and put the rest into your waiting room.",
		"a.top=giant,plain,strong,plain" + played + "a.hand?strong a.waiting?plain,plain a.top?giant"},
	// The copy that is taken stays in the hand.
	{onPlay + "look at up to 3 cards from the top of your deck, choose up to 1 card from among them, put it into your hand, and put the rest into your waiting room.",
		"a.top=middling,giant,giant,giant" + played + "a.hand?giant a.waiting?giant,giant a.top?middling"},
	// "That card" is the latest, but a second question about a card is about the same one.
	{"【AUTO】 When your other character attacks, you may put the top card of your deck into your waiting room. If that card is a 《Sky》 character, this card gets +700 power" + thisTurn,
		"a.2=plain a.3=strong" + attack1 + "direct:3 a.1.power?3000 a.top=strong direct:2 a.1.power?3700"},
	{onPlay + "reveal the top card of your deck. If that card is level 1 or higher, choose 1 of your characters, and it gets +700 power" + thisTurn + " If that card is level 3" + draws,
		"a.top=giant" + played + "a.1.power?3700 a.hand?giant"},
	{onPlay + "look at 2 cards from the top of your deck, and put them on the top of your deck in any order.", "a.top=giant,plain" + played + "a.top?giant a.deck#?22"},
	{onPlay + "look at the top card of your deck, and put it on the top of your deck or into your waiting room.", "a.top=giant,climax" + played + "a.waiting?climax" + played + "a.top?giant"},
	{onPlay + "look at the top card of your deck, and put it on the top or at the bottom of your deck.", "a.deck=giant,climax" + played + "a.deck?climax,giant"},
	// The flipped cards are not in the waiting room when the deck refreshes.
	{"【ACT】 Brainstorm [(1)] Flip over 3 cards from the top of your deck, and put them into your waiting room. For each climax revealed among those cards" + draws,
		"a.1=hero a.stock=plain a.waiting=plain,plain,plain,plain a.deck=climax,climax act:1 a.waiting?climax,climax,plain a.hand?plain,plain a.clock#?1"},
	{onPlay + "put the top 2 cards of your deck into your waiting room, and deal X damage to your opponent. X is equal to the total level of those cards.", "a.top=giant,strong" + played + "b.clock#?4"},
	{onPlay + "this card gets +X power and +1 level until end of turn. X is equal to 700 multiplied by this card's soul.", played + "a.1.power?3700 a.1.level?1" + nextTurn + "a.1.power?3000 a.1.level?0"},
	{onPlay + "choose 1 of your other characters, and that character gets +1 soul until the end of your opponent's next turn.", "a.2=plain a.4=giant" + played + nextTurn + "a.2.soul?2" + nextTurn + "a.2.soul?1"},
	{onPlay + "choose 1 character in your opponent's center stage, and it gets -3000 power" + thisTurn, "b.2=plain b.4=giant" + played + "b.waiting?plain"},
	{onPlay + `this card gets the following ability until end of turn. "【AUTO】 When this card attacks, draw a card."`, played + "pass:2 direct:1" + drew + "pass:6 a.hand= pass:2 direct:1" + drewNone},
	{onPlay + "choose 1 of your opponent's characters, and return it to their hand.", "b.1=plain b.5=giant" + played + "b.hand?giant"},
	{onPlay + "choose 1 of your opponent's characters, and 【REVERSE】 it.", "b.1=plain" + played + "b.1.state?reversed pass:4 b.waiting?plain"},
	{onPlay + "choose 1 character in your hand, and put it on any position of your stage.", "a.hand=giant,hero play:1 a.2?giant"},
	{onPlay + "perform the 【STANDBY】 effect.", "a.waiting=giant,levelAssist" + played + "a.2?levelAssist a.2.state?rested"},
	{onPlay + `you may choose 1 "giant" in your waiting room, and put it face up underneath this card as a marker.` + "\n【CONT】 This card gets +700 power for each marker underneath this card.",
		"a.waiting=giant" + played + "a.1.power?3700 swap:1 a.5.power?3700 a.hand=plain play:5 a.waiting?giant,hero"},
	{onPlay + "return all cards from your waiting room to your deck, and shuffle your deck.", "a.waiting=giant,giant,climax" + played + "a.waiting? a.deck#?23"},
	{onPlay + `perform the following action 2 times. "Deal 1 damage to your opponent."`, "b.top=climax" + played + "b.clock#?1 b.waiting?climax"},
	{onPlay + `choose 1 of the following effects, and perform it. "Put the top card of your clock into your waiting room." "Draw a card."`, played + drew + "a.clock=giant" + played + "a.clock?" + drewNone},
	{onPlay + "choose 1 card in your hand, and put it into your clock. If you do, deal 1 damage to your opponent.", played + "b.clock#?0 a.hand=plain,hero play:2 b.clock#?1"},
	{`【AUTO】 Change [Put this card into your waiting room] At the beginning of your climax phase, you may pay the cost. If you do, choose 1 "giant" in your waiting room, and put it on the stage position that this card was on.`,
		"a.3=hero a.4=hero a.waiting=giant pass a.3?giant a.4?hero"},
	{"【AUTO】 When this card attacks, during that attack, perform a trigger check 2 times on the trigger step.", "a.top=strong,strong" + attack1 + "direct:1 a.stock#?2 b.clock#?4"},
	{"【AUTO】 This ability activates up to 1 time per turn. At the end of this card's attack, 【STAND】 this card.", attack1 + "direct:1 direct:1 !direct:1"},
	{"【AUTO】 At the beginning of your opponent's attack phase, you may move this card to an open position of your center stage with a character facing this card.", "a.3=plain" + defend + "b.1?hero b.3?"},
	{"【AUTO】 When this card is frontal attacked, move this card to an open position of your back stage.", defend + "frontal:1 b.4?hero b.4.state?standing b.clock#?1"},
	{"【AUTO】 When your other character is put into your waiting room from the stage, return that character to its previous stage position as 【REST】.",
		"b.5=hero b.3=plain a.1=giant pass:2 frontal:1 pass:3 b.3?plain b.5?hero"},
	{"【AUTO】 When this card attacks, return this card to your hand.", attack1 + "direct:1 a.stock#?1 b.clock#?0"},
}

var continuousExamples = []example{
	{"【CONT】 All of your other 《Sea》 characters get +700 power.", "a.1=hero a.2=middling a.3=plain b.1=middling a.1.power?3000 a.2.power?6200 a.3.power?3000 b.1.power?5500"},
	{"【CONT】 Your other character in the middle position of your center stage gets +1 soul.", "a.4=hero a.1=plain a.2=plain a.1.soul?1 a.2.soul?2"},
	{"【CONT】 Assist All of your level 1 or higher characters in front of this card get +700 power.", "a.5=hero a.1=strong a.2=plain a.3=strong a.1.power?7000 a.2.power?3000 a.3.power?7700"},
	{"【CONT】 This card gets +700 power for each character in your opponent's back stage.", "a.1=hero b.1=plain b.4=plain b.5=plain a.1.power?4400"},
	{"【CONT】 The character facing this card gets -1 soul.", defend + "a.2=plain a.1.soul?0 a.2.soul?1"},
	{"【CONT】 All of your characters in front of this card get +700 power.", "a.1=hero a.4=hero a.3=plain a.1.power?3700 a.3.power?3000 a.4.power?3000"},
	{"【CONT】 This card gets +1 level.", defend + "side:1 b.clock#?0"},
	{"【CONT】 If you have a level 0 character, this card gets +1 level.", "a.1=hero a.2=plain a.1.level?1"},
	{"【CONT】 If your waiting room has 1 or more climax, this card gets +2 level while in your hand.", played + "a.waiting=climax a.1.level?0 a.hand=hero !play:2"},
	{"【CONT】 This card cannot side attack.", "b.3=giant" + attack1 + "!side:1 greedy?frontal"},
	{"【CONT】 If the character facing this card is a higher level than this card, this card cannot frontal attack.", "a.2=hero b.2=plain b.3=strong" + attack1 + "!frontal:1 frontal:2"},
	{"【CONT】 This card cannot attack.", attack1 + "!direct:1 greedy?pass"},
	{"【CONT】 This card's soul does not decrease by side attacking.", "b.3=giant" + attack1 + "side:1 b.clock#?1"},
	{"【CONT】 This card cannot become 【REVERSE】.", defend + "frontal:1 pass b.3.state?standing"},
	{"【CONT】 This card cannot 【STAND】 during your stand phase.", attack1 + "direct:1 pass:5 a.1.state?rested"},
	{"【CONT】 This card cannot move to another position of the stage.", "a.1=hero b.1=assist !swap:1 greedy?pass"},
	{"【CONT】 This card cannot be chosen by your opponent's effects.", "a.top=RETURN b.1=assist" + defend + "side:1 b.hand?assist"},
	{`【CONT】 You cannot play events or "Backup" from your hand.`, "a.2=hero a.hand=event !event:event b.hand=backup" + defend + "frontal:1 !backup:backup"},
	{`【CONT】 During this card's battle, your opponent cannot play events or "Backup" from their hand.`, "a.2=plain b.2=plain b.3=plain b.hand=backup" + attack1 + "frontal:1 !backup:backup pass frontal:2 backup:backup"},
	{`【CONT】 All of your other characters get the following ability. "【CONT】 This card cannot side attack."`, "a.2=plain b.2=plain b.3=plain" + attack1 + "!side:2 side:1"},
	{`【CONT】 All of your opponent's characters get "【AUTO】 Encore [(1)]".`, "b.3=assist b.stock=plain" + attack1 + "frontal:1 pass:2 encore:3 b.3?assist"},
	{`【CONT】 If you have another character, this card gets the following ability. "【ACT】 [【REST】 this card] Draw a card."`, "a.1=hero !act:1 a.2=plain act:1" + drew},
}

var eventExamples = []example{
	{"Draw a card.\nPut this card into your memory.", "a.hand=hero event:hero a.memory?hero a.waiting?" + drew},
	{"Deal 2 damage to your opponent.", "a.hand=hero event:hero a.waiting?hero b.clock#?2 b.hand=hero a.1=plain b.3=plain pass:2 frontal:1 !event:hero"},
	{"If you do not have a 《Sea》 character, this card cannot be played from your hand. Draw a card.", "a.hand=hero !event:hero a.1=middling event:hero" + drew},
	{"Draw a card.", "a.level= a.hand=hero event:hero" + drew},
	{"This card can be played from your hand without fulfilling color requirements.\n【CONT】 If your level is 0 or higher, this card gets +1 level while in your hand.", "a.level=blue a.hand=hero event:hero"},
	{"【COUNTER】 Choose 1 of your characters, and it gets +4000 power" + thisTurn, "b.hand=hero b.2=giant b.3=plain a.1=middling pass:2 frontal:1 greedy?event event:hero a.1.state?reversed"},
	{"Put this card into your memory.\n【CONT】 Memory If this card is in your memory, all of your characters get +700 power.", "a.1=plain a.hand=hero a.1.power?3000 event:hero a.1.power?3700"},
}

func TestAbilitiesOnTheTable(t *testing.T) {
	for _, example := range examples {
		t.Run(example.text, func(t *testing.T) { example.run(t) })
	}
}

func TestEachEventAndStatHasAnExample(t *testing.T) {
	table := new(Table)
	for _, example := range examples {
		table.add(hero, heroWith(t, example.text))
	}
	for event := ability.Placed; event <= ability.TurnEnds; event++ {
		if table.anywhere&eventTopic(event) == 0 {
			t.Errorf("no example has event %d", event)
		}
	}
	for stat := ability.Power; stat <= ability.NoOpponentsBackups; stat++ {
		if table.anywhere&statTopic(stat) == 0 {
			t.Errorf("no example has stat %d", stat)
		}
	}
}

func TestTheLogTellsWhatAnAbilityDid(t *testing.T) {
	const text = onPlay + "choose 1 character in your waiting room, return it to your hand, and this card gets +700 power" + thisTurn
	g := example{text + "\n" + onPlay + "if you have another character" + draws, "a.waiting=giant" + played}.run(t)
	want := []string{
		"A plays [hero] in slot 1",
		"A's [hero]: " + text,
		"A's [giant] goes from the waiting room to the hand",
		"A's [hero] gets +700 power until the end of turn 3",
	}
	if diff := cmp.Diff(want, g.log.Turns[0].Events); diff != "" {
		t.Error(diff)
	}
}

func TestTheLogTellsAMoveWithinTheDeck(t *testing.T) {
	const text = onPlay + "look at the top card of your deck, and put it on the top or at the bottom of your deck."
	for top, want := range map[string]string{"giant": "A's [giant] goes back on top of the deck", "climax": "A's [climax] goes to the bottom of the deck"} {
		events := example{text, "a.top=" + top + played}.run(t).log.Turns[0].Events
		if got := events[len(events)-1]; got != want {
			t.Errorf("the log says %q, not %q", got, want)
		}
	}
}

func TestAnEndlessLoopIsCutShort(t *testing.T) {
	example{onPlay + "return this card to your hand, choose 1 character in your hand, and put it on any position of your stage.", played + "a.1?hero"}.run(t)
	example{"【ACT】 [Shuffle your deck] Shuffle your deck.", "a.1=hero" + strings.Repeat(" act:1", maxActions) + " !act:1 greedy?pass"}.run(t)
}

func TestRandomMakesEveryChoiceInsideAnAbility(t *testing.T) {
	start := example{onPlay + "you may choose 1 character in your waiting room, and put it into your hand or into your stock.", "a.waiting=plain,giant a.hand=hero"}.run(t)
	outcomes := map[string]bool{}
	for index := range 100 {
		g := *start
		g.seed(1, index)
		g.sides[0].careless = true
		g.apply(Action{Kind: Play, Card: hero})
		outcomes[g.names(g.sides[0].hand.all())+"/"+g.names(g.sides[0].stock.all())] = true
	}
	if len(outcomes) != 5 {
		t.Errorf("the outcomes are %v", outcomes)
	}
}
