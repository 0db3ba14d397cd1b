package game

// The numbers of greedy's rules. The first eleven are as in Sutjiadi's paper, which ignores abilities.
const (
	ruleMulligan = iota + 1
	ruleClock
	ruleSupport
	ruleFront
	ruleArrange
	ruleTrigger
	ruleClimax
	ruleAttack
	ruleFinish
	ruleBackup
	ruleEncore
	ruleEvent
	ruleAct
)

// Rules has each of greedy's rules in words, at its number.
var Rules = [...]string{
	ruleMulligan: "keep only level-0 characters",
	ruleClock:    "below level 3 and with fewer than 7 cards in hand, clock the most useless one",
	ruleSupport:  "fill the back row with Assist characters, and once the front row is full with those whose activated ability rests or gives up a character",
	ruleFront:    "play the strongest character to an empty front slot, or over a weaker one, but save one of level 0 for the back row if it belongs there",
	ruleArrange:  "with nothing more to play, order the front row to win the most battles, then to deal the most soul",
	ruleTrigger:  "take every optional effect that has something to act on, gaining the strongest card and giving up the weakest",
	ruleClimax:   "play a climax whenever one is playable and there is a front character",
	ruleAttack:   "attack in slot order, from the side only if the facing character has more power",
	ruleFinish:   "never side attack an opponent at level 3",
	ruleBackup:   "use a Backup only to turn a loss or a tie into a win",
	ruleEncore:   "encore when it can be paid for, unless the hand has a more powerful character of legal level and colour",
	ruleEvent:    "after the characters, play each event that has something to act on, and keep a counter for a battle that no Backup wins",
	ruleAct:      "use each activated ability once a turn, if that keeps up to 2 stock for the cards in hand, and if it surely wins back any character or attack that it costs",
}
