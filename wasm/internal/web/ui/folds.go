package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
)

// Folds says, by name, which sections are open and how far each long list is shown.
// It outlasts a change of screen, so Back finds them as they were left.
type Folds struct {
	open      map[string]bool
	morePages map[string]int
}

// NewFolds returns folds that are all closed.
func NewFolds() *Folds { return &Folds{map[string]bool{}, map[string]int{}} }

// Set opens or closes a fold.
func (f *Folds) Set(name string, open bool) { f.open[name] = open }

type toggleFold struct{ name string }

func (a toggleFold) Do(f *Folds) { f.Set(a.name, !f.open[a.name]) }

type showMore struct{ name string }

func (a showMore) Do(f *Folds) { f.morePages[a.name]++ }

// Fold returns a [Disclosure] that opens and closes by itself.
func (f *Folds) Fold(name string, title Node, body func() Node) Node {
	return Disclosure(title, f.open[name], action.OnClick(f, toggleFold{name}), body)
}

// Disclosure returns a section that opens and closes. Its body is made only when it is open.
func Disclosure(title Node, open bool, toggle action.Click, body func() Node) Node {
	return h.Div(h.Class("fold"),
		Control(toggle, h.Class("fold-title"), Flag("expanded", open), title, ChevronIcon),
		g.Iff(open, body))
}

// FirstFew lists some elements, and the others in a fold.
func FirstFew[T any](folds *Folds, name string, few int, list []T, class string, item func(T) Node) Node {
	return folds.firstFew(name, few, len(list), class, func(index int) Node { return item(list[index]) })
}

func (f *Folds) firstFew(name string, few, count int, class string, item func(index int) Node) Node {
	items := func(from, to int) Node {
		var drawn g.Group
		for index := from; index < to; index++ {
			drawn = append(drawn, item(index))
		}
		return h.Ul(h.Class(class), drawn)
	}
	if count <= few+2 {
		return items(0, count)
	}
	return g.Group{items(0, few), f.Fold(name, g.Textf("%d more", count-few), func() Node {
		last := min(count, few+500)
		return g.Group{items(few, last), g.If(last < count, Hint(fmt.Sprintf("%d more are not shown.", count-last)))}
	})}
}

const perPage = 60

// Paged lists the first of some things, with a button for more. Things is their plural noun.
func Paged[T any](folds *Folds, name, things string, list []T, class string, item func(T) Node) Node {
	return PagedBy(perPage, folds, name, things, list, class, item)
}

// PagedBy is [Paged] with a first page of another length.
func PagedBy[T any](first int, folds *Folds, name, things string, list []T, class string, item func(T) Node) Node {
	shown := min(len(list), first+perPage*folds.morePages[name])
	return g.Group{
		h.Ul(h.Class(class), g.Map(list[:shown], item)),
		g.If(shown < len(list), MoreButton(action.OnClick(folds, showMore{name}), fmt.Sprintf("More %s (%d left)", things, len(list)-shown))),
	}
}

// MoreButton returns the button under a list that makes it longer.
func MoreButton(click action.Click, label string) Node {
	return Control(click, h.Class("button more"), g.Text(label))
}
