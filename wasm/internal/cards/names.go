package cards

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/route"
)

// A Kind is a sort of thing that a set gives names to.
type Kind string

// The kinds. A card's name includes its rarity, and a skill's is its nickname.
const (
	Card        Kind = "card"
	Skill       Kind = "skill"
	Affiliation Kind = "affiliation"
)

// A Rename is an edit's change of a name. From is "" for a new thing.
type Rename struct {
	Kind     Kind
	From, To string
}

// Renames has the first name of each thing that has been renamed in a set. It is a URL's
// query, whose keys are a kind, a space and the present name, so that it can be compared.
type Renames string

type name struct {
	kind Kind
	text string
}

func (n name) folded() name { return name{n.kind, strings.ToLower(n.text)} }

// A Naming is how one set calls things.
type Naming struct {
	Set     *dataset.Set
	Renames Renames
	// spellings has each of the set's names as it is, and in lower case.
	spellings map[name]string
	cards     map[string]dataset.CardID
	// first and present lead from each folded name of a renamed thing to its other one.
	first, present map[name]string
}

// NewNaming takes an empty set for one of which only the renames are known.
func NewNaming(set *dataset.Set, renames Renames) Naming {
	n := Naming{set, renames, map[name]string{}, map[string]dataset.CardID{}, map[name]string{}, map[name]string{}}
	add := func(kind Kind, text, spelling string) {
		if folded := (name{kind, text}).folded(); n.spellings[folded] == "" {
			n.spellings[folded] = spelling
		}
		n.spellings[name{kind, text}] = spelling
	}
	for _, card := range set.Cards {
		add(Card, card.String(), card.String())
		n.cards[card.String()] = card.CardID
	}
	for _, skill := range set.Skills {
		add(Skill, skill.Name, skill.Nickname)
		add(Skill, skill.Nickname, skill.Nickname)
	}
	for _, affiliation := range set.Affiliations {
		add(Affiliation, affiliation, affiliation)
	}
	for _, rename := range renames.list() {
		n.first[name{rename.Kind, rename.To}.folded()] = rename.From
		n.present[name{rename.Kind, rename.From}.folded()] = rename.To
	}
	return n
}

func (r Renames) list() []Rename {
	// Only Naming.Edited writes them.
	values, _ := url.ParseQuery(string(r))
	var renames []Rename
	for key := range values {
		kind, present, _ := strings.Cut(key, " ")
		renames = append(renames, Rename{Kind(kind), values.Get(key), present})
	}
	return renames
}

// spelling returns "" for a name that the set lacks.
func (n Naming) spelling(kind Kind, text string) string {
	return cmp.Or(n.spellings[name{kind, text}], n.spellings[name{kind, text}.folded()])
}

// Edited returns the naming of the set after an edit, which may rename one thing.
func (n Naming) Edited(set *dataset.Set, rename Rename) Naming {
	renames := n.Renames.list()
	if rename.From != "" {
		rename.From = cmp.Or(n.first[name{rename.Kind, rename.From}.folded()], rename.From)
		renames = append(renames, rename)
	}
	edited := NewNaming(set, "")
	renames = slices.DeleteFunc(renames, func(r Rename) bool { return edited.spelling(r.Kind, r.To) != r.To })
	values := url.Values{}
	for _, r := range renames {
		// If a new thing has taken the first name, the two could not be told apart in another set.
		holder := edited.spelling(r.Kind, r.From)
		holderIsRenamed := slices.ContainsFunc(renames, func(other Rename) bool { return other != r && other.Kind == r.Kind && other.To == holder })
		if holder == "" || holderIsRenamed {
			values.Set(string(r.Kind)+" "+r.To, r.From)
		}
	}
	return NewNaming(set, Renames(values.Encode()))
}

// A Translation finds in one set what was named in another. It is the one rule by
// which all that a player has stored follows a rename, or a change of the set in use.
type Translation struct {
	From, To Naming
	// OnlyUnknown leaves alone every name that the second set has.
	OnlyUnknown bool
}

// Name goes by what a thing was first called. Letter case does not matter, a skill is
// also found by its full name, and a name that leads nowhere stays as it is.
func (t Translation) Name(kind Kind, text string) string {
	key := name{kind, text}.folded()
	same := t.To.spelling(kind, text)
	wasPassedOn := t.From.present[key] != "" || t.To.present[key] != ""
	if same != "" && (t.OnlyUnknown || !wasPassedOn) {
		return same
	}
	first := cmp.Or(t.From.first[key], text)
	present := cmp.Or(t.To.present[name{kind, first}.folded()], first)
	return cmp.Or(t.To.spelling(kind, present), same, t.byFullName(kind, text), text)
}

func (t Translation) byFullName(kind Kind, text string) string {
	for _, skill := range t.From.Set.Skills {
		if kind == Skill && skill.Nickname == text {
			return t.To.spelling(Skill, skill.Name)
		}
	}
	return ""
}

// Names is [Translation.Name] for each of a list.
func (t Translation) Names(kind Kind, texts []string) []string {
	texts = slices.Clone(texts)
	for i, text := range texts {
		texts[i] = t.Name(kind, text)
	}
	return texts
}

// Card is [Translation.Name] for a card.
func (t Translation) Card(card dataset.CardID) dataset.CardID {
	return cmp.Or(t.To.cards[t.Name(Card, card.String())], card)
}

// Setting translates the names in one of a link's settings, or of the player's.
func (t Translation) Setting(setting solver.Setting) solver.Setting {
	switch setting.Key {
	case "card", "left", "right", "pin", "ignore", "obtain", "evolve", LackKey:
		setting.Value = t.before("@", Card, setting.Value)
	case WantKey:
		setting.Value = t.skills("=", setting.Value)
	case MustKey, AvoidKey, "row", "sort":
		setting.Value = t.skills(":", setting.Value)
	case GoalKey:
		setting.Value = string(t.Link(route.Route(setting.Value)))
	}
	return setting
}

// before translates a name that may have a separator and a state or a number after it.
func (t Translation) before(separator string, kind Kind, text string) string {
	at := strings.LastIndex(text, separator)
	if at < 0 || t.From.spelling(kind, text) != "" {
		return t.Name(kind, text)
	}
	return t.Name(kind, text[:at]) + text[at:]
}

func (t Translation) skills(separator, list string) string {
	entries := strings.Split(list, ",")
	for i, entry := range entries {
		entries[i] = t.before(separator, Skill, entry)
	}
	return strings.Join(entries, ",")
}

// Link keeps the order of a link's settings, and any that are damaged.
func (t Translation) Link(link route.Route) route.Route {
	return link.Map(func(key, value string) string { return t.Setting(solver.Setting{Key: key, Value: value}).Value })
}
