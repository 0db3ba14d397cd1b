package dataset

import (
	"fmt"
	"slices"

	"supportdeck/dataset/internal/names"
)

// gameSkills has the full name of each of the game's skills, by the nickname in gameNotes.
var gameSkills = map[string]string{
	"Ambush": "Ambush",
	"BPR":    "Battle Penalty Reduction",
	"BRC":    "Battle Reward Credit UP",
	"CotLS":  "Call of the Light Side",
	"HP":     "Character Card HP UP",
	"LotDS":  "Lure of the Dark Side",
	"Null":   "Prep Skill Nullification",
	"Prep":   "Prep Skill Trigger UP",
	"Prox":   "Proximity Alarm",
	"UC":     "Undercover",
	"ALT":    "Anti Lightsaber Tactics",
}

// gameNotes are those of Star Wars: Force Collection, whose own files come with none. The
// effects and the pairs are from the source that they name. The presets are our suggestions.
func gameNotes() Notes {
	byLevel := func(format string, figures ...string) (texts []string) {
		for _, figure := range figures {
			texts = append(texts, fmt.Sprintf(format, figure))
		}
		return texts
	}
	return Notes{
		Effects: map[string][]string{
			"Ambush": byLevel("The formations start %s closer.", "1 row", "2 rows", "3 rows"),
			"BPR":    {"By its name, lower penalties after a battle."},
			"BRC":    {"By its name, more credits from a battle."},
			"CotLS":  {"Neutral cards count as light side."},
			"HP":     byLevel("Every character card has %s more HP.", "50", "100", "150", "200", "250"),
			"LotDS":  {"Neutral cards count as dark side."},
			"Null":   {"The cards in a leader's row cannot use prep skills."},
			"Prep":   byLevel("Prep skills trigger more often, by %s points.", "10", "20", "30", "45", "60"),
			"Prox":   byLevel("The formations start %s further apart.", "1 row", "2 rows", "3 rows"),
			"UC":     byLevel("Sends %s into the other formation, when it has room.", "1 chosen card", "2 chosen cards", "3 chosen cards"),
			"ALT":    {"Cards can evade blaster shots that a lightsaber reflects."},
		},
		Opposed: []Pair{{"CotLS", "LotDS"}, {"Ambush", "Prox"}},
		Sides:   []Side{{"light", "CotLS"}, {"dark", "LotDS"}},
		Presets: []Preset{
			{"battle", []Want{{"Prep", 3}, {"Null", 2}, {"HP", 2}, {"Ambush", 1}, {"Prox", 1}}},
			{"attack", []Want{{"Prep", 3}, {"Null", 3}, {"HP", 1}, {"Ambush", 1}}},
			{"defence", []Want{{"HP", 3}, {"Prox", 3}, {"Prep", 1}, {"Null", 1}}},
			{"credits", []Want{{"BRC", 3}, {"BPR", 3}, {"HP", 1}}},
		},
		Source: "Effects are from a fan's simulator, Squamoto/SWFC-Simulator, and are not official.",
		Link:   "https://github.com/Squamoto/SWFC-Simulator/tree/37e90cfc",
	}
}

// defaultNotes returns the game's notes on those skills, if they have most of its full
// names. So the original's files get them, and another game's "Ambush" does not.
func defaultNotes(skills []Skill) Notes {
	found := map[string]Skill{}
	for nickname, name := range gameSkills {
		if at := slices.IndexFunc(skills, func(skill Skill) bool { return names.Equal(skill.Name, name) }); at >= 0 {
			found[nickname] = skills[at]
		}
	}
	if 2*len(found) < len(gameSkills) {
		return Notes{}
	}
	notes := gameNotes().Renamed(func(nickname string) string { return found[nickname].Nickname })
	for _, skill := range found {
		notes.FitEffects(skill)
	}
	return notes
}
