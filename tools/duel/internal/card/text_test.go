package card

import (
	"slices"
	"testing"
)

func TestAReminderGivesItsIcon(t *testing.T) {
	const soul = "【CONT】 All of your characters get +1 soul."
	for _, test := range []struct {
		listed []string
		line   string
		want   []Icon
		played bool
	}{
		{nil, "(【GATE】: When this card triggers, a door opens)", []Icon{Gate}, true},
		{[]string{"Come back"}, "【COME BACK】 When this card triggers, someone returns.)", []Icon{Comeback}, true},
		{[]string{"SOUL"}, "([[shot.gif]]: During this turn, when it misses, aim again)", []Icon{Soul, Shot}, true},
		{nil, soul + " (【POOL】: When this card triggers, save a card)", []Icon{Pool}, true},
		{[]string{"DRAW"}, "(: When this card triggers, take a card)", []Icon{Draw}, true},
		{[]string{"SOUL"}, "(: When this card triggers, take a card)", []Icon{Soul}, false},
		{nil, "(【FOG】: When this card triggers, hide)", nil, false},
		{nil, "(【GATE】: When this card triggers, a door opens) You win.", []Icon{Gate}, false},
		{nil, "【AUTO】 When this card triggers, you win.", nil, false},
	} {
		c := Card{Type: Climax}
		c.Read(Text{Icons: test.listed, Lines: []string{test.line}})
		if !slices.Equal(c.Icons, test.want) || (c.Unmodelled == nil) != test.played {
			t.Errorf("%s gives the icons %v, and leaves %q", test.line, c.Icons, c.Unmodelled)
		}
	}
}

func TestAnUnknownIconIsReported(t *testing.T) {
	var c Card
	c.Read(Text{Icons: []string{"－", "Blue"}})
	if c.Icons != nil || !slices.Equal(c.UnknownIcons, []string{"BLUE"}) {
		t.Errorf("the card is %+v", c)
	}
}

func TestALineIsUnmodelledOnACardThatCannotUseIt(t *testing.T) {
	for line, kind := range map[string]Type{
		"Draw a card.":                               Character,
		"【ACT】 [(1)] Draw a card.":                   Climax,
		"【CONT】 All of your characters get +1 soul.": Event,
		"【ACT】【COUNTER】 Backup 500, Level 1 [Put this card from your hand into your waiting room]": Climax,
	} {
		c := Card{Type: kind}
		c.Read(Text{Lines: []string{line}})
		if len(c.Unmodelled) != 1 || c.Abilities != nil || c.Unplayable != (kind == Event) {
			t.Errorf("%s gives %+v", line, c)
		}
	}
}

func TestTraitsGivenAsOne(t *testing.T) {
	var c Card
	c.Read(Text{Traits: []string{"Deep Sea・Sky"}})
	if !slices.Contains(c.Tags, "《deepsea》") || !slices.Contains(c.Tags, "《sky》") {
		t.Errorf("the tags are %q", c.Tags)
	}
}
