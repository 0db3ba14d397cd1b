package cardview

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/ui"
)

// The card files do not say what a skill does. These facts are from a fan's battle
// simulator, which [EffectsCredit] names.

// gameSkill is one that only the game's own sets have. Another set's "Ambush" is not the game's.
const gameSkill = "Character Card HP UP"

func (l *Legend) knowsEffects() bool {
	return slices.ContainsFunc(l.set.Skills, func(skill dataset.Skill) bool { return skill.Name == gameSkill })
}

// Effect says what a skill does at a level, or returns "" if that is not known.
func (l *Legend) Effect(skill dataset.Skill, level int) string {
	if !l.knowsEffects() {
		return ""
	}
	prepPoints := []int{10, 20, 30, 45, 60}
	switch skill.Name {
	case gameSkill:
		return fmt.Sprintf("%d more HP for every character card.", 50*level)
	case "Prep Skill Trigger UP":
		if level <= len(prepPoints) {
			return fmt.Sprintf("+%d points to the chance of prep skills.", prepPoints[level-1])
		}
	case "Prep Skill Nullification":
		return "Stops the prep skills of the cards in a leader's row."
	case "Ambush":
		return "The battle starts with the formations " + ui.Few(level, "row") + " closer."
	case "Proximity Alarm":
		return "The battle starts with the formations " + ui.Few(level, "row") + " further apart."
	case "Call of the Light Side":
		return "Makes neutral cards count as light side. Choose this or LotDS, not both."
	case "Lure of the Dark Side":
		return "Makes neutral cards count as dark side. Choose this or CotLS, not both."
	case "Anti Lightsaber Tactics":
		return "Lets cards evade the blaster shots that a lightsaber reflects."
	case "Undercover":
		return "Sends " + ui.Few(level, "chosen card") + " into the other formation, when it has room."
	case "Battle Penalty Reduction":
		return "By its name, lower penalties after a battle. No figures are known."
	case "Battle Reward Credit UP":
		return "By its name, more credits from a battle. No figures are known."
	}
	return ""
}

// EffectsCredit returns the source of the effects, if the set has any.
func (l *Legend) EffectsCredit() ui.Node {
	const source = "https://github.com/Squamoto/SWFC-Simulator/tree/37e90cfc"
	return g.If(l.knowsEffects(), h.P(h.Class("hint"), g.Text("Effects are from a fan's simulator, "),
		h.A(h.Href(source), h.Rel("noreferrer"), g.Text("Squamoto/SWFC-Simulator")), g.Text(", and are not official.")))
}

// Effects returns what a skill does at each level, with the chosen level marked, and their source.
func (l *Legend) Effects(skill dataset.Skill, chosen int) ui.Node {
	first := l.Effect(skill, 1)
	if first == "" {
		return nil
	}
	if first == l.Effect(skill, skill.MaxLevel) {
		return g.Group{h.P(ui.TestID("effect"), g.Text(first)), l.EffectsCredit()}
	}
	var levels g.Group
	for level := 1; level <= skill.MaxLevel; level++ {
		levels = append(levels, h.Li(g.If(level == chosen, h.Aria("current", "true")), h.B(ui.Int(level)), g.Text(" "+l.Effect(skill, level))))
	}
	return g.Group{h.Ul(h.Class("effects"), ui.TestID("effect"), levels), l.EffectsCredit()}
}
