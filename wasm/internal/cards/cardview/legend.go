package cardview

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// hues is how many colours the styles have for affiliations.
const hues = 25

// A Legend gives each affiliation of one set a colour, and a mark of its own that
// can be read without the colour.
type Legend struct {
	set   *dataset.Set
	marks []string
	// repeats is how many of the data's rows list a card again.
	repeats int
}

// NewLegend returns a set's legend.
func NewLegend(set *dataset.Set) *Legend {
	l := &Legend{set: set, repeats: set.Repeats(dataset.Filter{})}
	for _, name := range set.Affiliations {
		l.marks = append(l.marks, freeMark(name, l.marks))
	}
	return l
}

// IsOf reports whether this is the legend of that set.
func (l *Legend) IsOf(set *dataset.Set) bool { return l.set == set }

// CardCount returns "150 cards", or "666 cards in 673 rows" if the data lists some twice.
func (l *Legend) CardCount() string {
	count := ui.Few(len(l.set.Cards)-l.repeats, "card")
	if l.repeats > 0 {
		count += " in " + ui.Few(len(l.set.Cards), "row")
	}
	return count
}

// freeMark returns a name's first letter, and the first that makes a new pair of
// its later initials and then its other letters. A number is the last resort.
func freeMark(name string, taken []string) string {
	words := strings.Fields(name)
	var seconds []rune
	for _, word := range words[1:] {
		seconds = append(seconds, []rune(word)[0])
	}
	letters := []rune(strings.Join(words, ""))
	for _, second := range append(seconds, letters[1:]...) {
		if mark := string([]rune{letters[0], second}); !slices.Contains(taken, mark) {
			return mark
		}
	}
	return string(letters[0]) + strconv.Itoa(len(taken)+1)
}

func hueClass(affiliation dataset.Affiliation) string {
	return "hue-" + strconv.Itoa(int(affiliation)%hues)
}

// Mark returns an affiliation's mark alone. Screen readers skip it.
func (l *Legend) Mark(affiliation dataset.Affiliation) ui.Node {
	return h.I(h.Class("mark "+hueClass(affiliation)), h.Data("mark", l.marks[affiliation]), h.Aria("hidden", "true"))
}

// namedMark returns a mark that screen readers say in full.
func (l *Legend) namedMark(affiliation dataset.Affiliation) ui.Node {
	return h.I(h.Class("mark "+hueClass(affiliation)), h.Data("mark", l.marks[affiliation]),
		h.Role("img"), h.Aria("label", l.set.Affiliations[affiliation]))
}

// Affiliation returns an affiliation's mark and name.
func (l *Legend) Affiliation(affiliation dataset.Affiliation) ui.Node {
	return h.Span(h.Class("affiliation"), l.Mark(affiliation), g.Text(l.set.Affiliations[affiliation]))
}

// List returns some affiliations, in that order.
func (l *Legend) List(affiliations []dataset.Affiliation) ui.Node {
	return g.Map(affiliations, func(affiliation dataset.Affiliation) ui.Node { return g.Group{l.Affiliation(affiliation), g.Text(" ")} })
}

// Affiliations returns a card's affiliations as small print.
func (l *Legend) Affiliations(card dataset.Card) ui.Node {
	return h.Small(h.Class("affiliations"), l.List(slices.Collect(card.Affiliations.All())))
}

// Each returns a node for each of the set's affiliations.
func (l *Legend) Each(view func(name string, label ui.Node) ui.Node) ui.Node {
	return ui.Each(l.set.Affiliations, func(index int, name string) ui.Node { return view(name, l.Affiliation(dataset.Affiliation(index))) })
}

// Toggles returns a button for each of the set's affiliations.
func (l *Legend) Toggles(caption string, chosen []string, toggle func(name string) action.Click) ui.Node {
	buttons := l.Each(func(name string, label ui.Node) ui.Node {
		return ui.Control(toggle(name), h.Class("tag"), ui.Flag("pressed", slices.Contains(chosen, name)), label)
	})
	return ui.Field(caption, h.Div(h.Class("tags toggles"), h.Role("group"), h.Aria("label", caption), buttons))
}

// Toggled returns the names that [Legend.Toggles] has chosen after a tap on one.
func Toggled(names []string, name string) []string {
	if at := slices.Index(names, name); at >= 0 {
		return slices.Concat(names[:at], names[at+1:])
	}
	return slices.Concat(names, []string{name})
}
