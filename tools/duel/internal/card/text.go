package card

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/grammar"
)

// Text is the part of a card that is in words.
type Text struct{ Traits, Icons, Lines []string }

var icons = []Icon{Soul, Draw, Pool, Comeback, Gate, Return, Treasure, Shot, Choice, Standby}

var iconEffects = sync.OnceValue(func() map[Icon]*ability.Ability {
	effects := map[Icon]*ability.Ability{}
	for _, icon := range icons {
		effects[icon] = grammar.IconEffect(string(icon))
	}
	return effects
})

// Effect returns what the icon does. It is nil for SOUL and SHOT, which change the attack itself.
func (i Icon) Effect() *ability.Ability { return iconEffects()[i] }

// iconReminder matches text in capitals and without spaces. Card files spell the icon in many ways, or lose it.
var iconReminder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\([^A-Z()]*([A-Z]*?)(?:\.GIF)?[^A-Z()]*|^【([A-Z]+)】:?)(?:WHENTHISCARDTRIGGERS|DURINGTHISTURN,WHEN)[^)]*\)?\.?`)
})

// Read gives the card its tags, icons and abilities.
func (c *Card) Read(text Text) {
	for _, icon := range text.Icons {
		c.addIcon(Icon(squeeze(icon)))
	}
	var played []string
	for _, line := range Lines(text.Lines) {
		copies := c.Copies.Limit
		if !c.addLine(line) {
			c.Unmodelled = append(c.Unmodelled, line)
		} else if c.Copies.Limit == copies {
			played = append(played, line)
		}
	}
	if c.Type == Event && c.Unmodelled != nil {
		c.Unplayable, c.Abilities, c.Lines = true, nil, nil
		c.Unmodelled = append(c.Unmodelled, played...)
	}
	c.addTags(text.Traits)
	c.PlainName = grammar.Plain(c.Name)
}

// Lines tidies a card's lines, and leaves out those that only stand for having none.
func Lines(printed []string) (lines []string) {
	for _, line := range printed {
		if !isBlank(line) {
			lines = append(lines, grammar.Tidy(line))
		}
	}
	return lines
}

// isBlank reports whether a text has nothing but dashes.
func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r) })
}

func squeeze(text string) string {
	return strings.ToUpper(strings.ReplaceAll(grammar.Tidy(text), " ", ""))
}

func (c *Card) addIcon(icon Icon) {
	if slices.Contains(icons, icon) {
		c.Icons = append(c.Icons, icon)
	} else if !isBlank(string(icon)) {
		c.UnknownIcons = append(c.UnknownIcons, string(icon))
	}
}

// remind takes the icon that a reminder names, and reports whether the engine plays it.
func (c *Card) remind(icon Icon) bool {
	if icon == "" {
		return slices.ContainsFunc(c.Icons, func(listed Icon) bool { return listed != Soul })
	}
	if slices.Contains(icons, icon) && !slices.Contains(c.Icons, icon) {
		c.Icons = append(c.Icons, icon)
	}
	return slices.Contains(c.Icons, icon)
}

// addLine reports whether the engine plays the line on this card.
func (c *Card) addLine(text string) bool {
	if groups := iconReminder().FindStringSubmatch(squeeze(text)); groups != nil {
		played := c.remind(Icon(groups[1] + groups[2]))
		if !played || groups[0] == squeeze(text) {
			return played
		}
	}
	line, modelled := grammar.Parse(text, c.Type == Event)
	bit := ability.Lines(1) << len(c.Lines)
	switch {
	case !modelled:
		return false
	case line.Backup.Power > 0:
		if c.Type != Character || c.Backup.Power > 0 {
			return false
		}
		c.Backup, c.BackupLine = line.Backup, bit
	case line.Copies.Limit > 0:
		c.Copies = line.Copies
	}
	for i := range line.Abilities {
		if !c.adopt(&line.Abilities[i]) {
			return false
		}
		line.Abilities[i].Line = bit
	}
	if line.Abilities != nil || line.Backup.Power > 0 {
		c.Lines = append(c.Lines, text)
	}
	c.Abilities = append(c.Abilities, line.Abilities...)
	c.Assist = c.Assist || line.Assist
	c.Counter = c.Counter || line.Counter
	return true
}

// adopt reports whether the card can be where the ability works. For a climax, the stage means the climax area.
func (c *Card) adopt(a *ability.Ability) bool {
	switch {
	case c.Type == Character || a.Zone != ability.Stage || a.Kind == ability.Played:
		return true
	case c.Type == Climax:
		a.Zone = ability.ClimaxArea
		return a.Kind == ability.Continuous || a.Kind == ability.Automatic && a.PerTurn == 0
	}
	return false
}

func (c *Card) addTags(traits []string) {
	c.Tags = []string{nameOf(Types, c.Type), nameOf(ColourNames, c.Colour), grammar.NameTag(c.Name)}
	for _, listed := range traits {
		listed = grammar.Tidy(listed)
		c.Tags = append(c.Tags, grammar.TraitTag(listed))
		// Some files give both traits as one.
		if first, second, joined := strings.Cut(listed, "・"); joined {
			c.Tags = append(c.Tags, grammar.TraitTag(first), grammar.TraitTag(second))
		}
	}
	for _, icon := range c.Icons {
		c.Tags = append(c.Tags, grammar.IconTag(string(icon)))
	}
}

func nameOf[T comparable](names map[string]T, value T) string {
	for name, named := range names {
		if named == value {
			return name
		}
	}
	return ""
}
