package dataset

import (
	"maps"
	"slices"
	"strconv"
)

// Notes say what a set's six files do not: what its skills do, which of them work
// against each other, and which priorities make sense. They name skills by nickname.
type Notes struct {
	// Effects are by skill, with a text for each of its levels. Some of those may be "".
	Effects map[string][]string
	Opposed []Pair
	Sides   []Side
	// Presets leave out [EqualPreset]. The first holds where a player has given no weights.
	Presets []Preset
	// Source says where the notes are from, and Link is its address on the web. Either may be "".
	Source, Link string
}

// A Pair is two skills that work against each other, so that no player wants both.
type Pair [2]string

// String returns "CotLS and LotDS".
func (p Pair) String() string { return p[0] + " and " + p[1] }

// A Side is one that a player may be on, and the skill that serves only that side.
type Side struct{ Name, Skill string }

// NoSide is how a player says that they are on none of the sides.
const NoSide = "neither"

// A Preset is priorities with a name.
type Preset struct {
	Name  string
	Wants []Want
}

// EqualPreset is the name of the preset that every set has. It gives each skill weight 1.
const EqualPreset = "equal"

// MaxWeight is the highest weight of a [Want].
const MaxWeight = 100

// A Want is a skill and how much it matters, from 0 to [MaxWeight].
type Want struct {
	Skill  string
	Weight int
}

// String returns the want as "HP=3", or as "Null" at weight 1.
func (w Want) String() string {
	if w.Weight == 1 {
		return w.Skill
	}
	return w.Skill + "=" + strconv.Itoa(w.Weight)
}

// Effect says what a skill does at a level from 1 up, or returns "" if that is not noted.
func (n Notes) Effect(skill string, level int) string {
	if texts := n.Effects[skill]; level <= len(texts) {
		return texts[level-1]
	}
	return ""
}

// Presets returns those of the notes, and then the equal one.
func (s *Set) Presets() []Preset {
	return append(slices.Clone(s.Notes.Presets), Preset{EqualPreset, s.EqualWants()})
}

// EqualWants returns those of [EqualPreset].
func (s *Set) EqualWants() []Want {
	wants := make([]Want, len(s.Skills))
	for i, skill := range s.Skills {
		wants[i] = Want{skill.Nickname, 1}
	}
	return wants
}

// FindPreset returns the one of [Set.Presets] whose name matches, as [NameKey] says.
func (s *Set) FindPreset(name string) (Preset, error) {
	return findNamed("preset", name, s.Presets(), func(preset Preset) string { return preset.Name })
}

// FindSide returns the side whose name matches, as [NameKey] says. For [NoSide] that is the zero Side.
func (s *Set) FindSide(name string) (Side, error) {
	sides := append(slices.Clone(s.Notes.Sides), Side{Name: NoSide})
	side, err := findNamed("side", name, sides, func(side Side) string { return side.Name })
	if side.Name == NoSide {
		return Side{}, nil
	}
	return side, err
}

// Renamed returns a copy of the notes with each skill under a new nickname. A skill
// whose new nickname is "" is left out.
func (n Notes) Renamed(rename func(nickname string) string) Notes {
	renamed := Notes{Effects: map[string][]string{}, Source: n.Source, Link: n.Link}
	for skill, texts := range n.Effects {
		renamed.Effects[rename(skill)] = texts
	}
	delete(renamed.Effects, "")
	for _, pair := range n.Opposed {
		if pair := (Pair{rename(pair[0]), rename(pair[1])}); !slices.Contains(pair[:], "") {
			renamed.Opposed = append(renamed.Opposed, pair)
		}
	}
	for _, side := range n.Sides {
		if skill := rename(side.Skill); skill != "" {
			renamed.Sides = append(renamed.Sides, Side{side.Name, skill})
		}
	}
	for _, preset := range n.Presets {
		var wants []Want
		for _, want := range preset.Wants {
			if skill := rename(want.Skill); skill != "" {
				wants = append(wants, Want{skill, want.Weight})
			}
		}
		if wants != nil {
			renamed.Presets = append(renamed.Presets, Preset{preset.Name, wants})
		}
	}
	return renamed
}

// FitEffects gives a skill one effect for each level that it now has. A text that all
// its levels shared holds for a new one too.
func (n Notes) FitEffects(skill Skill) {
	texts := n.Effects[skill.Nickname]
	fitted := make([]string, skill.MaxLevel)
	copy(fitted, texts)
	if allAlike(texts) {
		fitted = slices.Repeat(texts[:1], skill.MaxLevel)
	}
	n.Effects[skill.Nickname] = fitted
	if allAlike(fitted) && fitted[0] == "" {
		delete(n.Effects, skill.Nickname)
	}
}

func allAlike(texts []string) bool { return len(slices.Compact(slices.Clone(texts))) == 1 }

func (n Notes) equal(other Notes) bool {
	samePreset := func(a, b Preset) bool { return a.Name == b.Name && slices.Equal(a.Wants, b.Wants) }
	return maps.EqualFunc(n.Effects, other.Effects, slices.Equal) &&
		slices.Equal(n.Opposed, other.Opposed) && slices.Equal(n.Sides, other.Sides) &&
		slices.EqualFunc(n.Presets, other.Presets, samePreset) && n.Source == other.Source && n.Link == other.Link
}
