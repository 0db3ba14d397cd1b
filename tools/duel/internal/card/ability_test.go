package card

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAbilities(t *testing.T) {
	const conditional = "【CONT】 Assist All of your characters in front of this card get +500 power. It must be raining."
	for line, want := range map[string]Card{
		"-": {Type: Character},
		"【CONT】Assist All if your characters in front of this character gets ＋５００ power.":                                {Type: Character, Assist: Assist{Flat: 500}},
		"【ACT】 【COUNTER】 Backup 2500, Level 2 ［(1) & Put this card from your hand into your waiting room] (A reminder.)": {Type: Character, Backup: Backup{2500, 2, 1}},
		"【AUTO】 Encore [Put a character from your hand into your waiting room]":                                          {Type: Character, HandEncore: true},
		"【CONT】 All of your characters get +2 soul.":                                                                     {Type: Climax, Continuous: Boost{Soul: 2}},
		"【COME BACK】 When this card triggers, something happens.)":                                                       {Type: Climax},
		"【AUTO】 When this card triggers, you win.":                                                                       {Type: Climax, Unmodelled: []string{"【AUTO】 When this card triggers, you win."}},
		conditional: {Type: Character, Unmodelled: []string{conditional}},
	} {
		got := Card{Type: want.Type}
		got.AddAbility(line)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", line, diff)
		}
	}
}

func TestAnUnknownIconIsUnmodelled(t *testing.T) {
	var got Card
	got.AddIcon("Come back")
	got.AddIcon("BLUE")
	if diff := cmp.Diff(Card{Icons: []Icon{Comeback}, Unmodelled: []string{"Trigger icon BLUE"}}, got); diff != "" {
		t.Error(diff)
	}
}
