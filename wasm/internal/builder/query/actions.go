package query

import (
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
)

// These actions say what to change rather than what the result is, so that quick taps add up.

// ToggleMine turns "Only my cards" on or off.
type ToggleMine struct{}

// Do does the action.
func (ToggleMine) Do(e *Editor) {
	link := e.With(e.Query)
	link.Mine = !link.Mine
	e.Go(link)
}

type setSide struct{ name string }

func (a setSide) Do(e *Editor) { e.Change(func(q *solver.Query) { q.Side = a.name }) }

// ToggleAvoid keeps a skill's carriers out of every deck, or lets them back in.
type ToggleAvoid struct{ Skill string }

// Do does the action.
func (a ToggleAvoid) Do(e *Editor) {
	e.Change(func(q *solver.Query) {
		*q = q.WithLevel(a.Skill, 0)
		q.Avoid = cardview.Toggled(e.InForce().Avoid, a.Skill)
	})
}

type toggleOpposed struct{}

func (toggleOpposed) Do(e *Editor) {
	e.Change(func(q *solver.Query) { q.AllowOpposed = !q.AllowOpposed })
}

// toggleLevel asks for a level. The level that is already asked for drops the skill.
type toggleLevel struct {
	skill string
	level int
}

func (a toggleLevel) Do(e *Editor) {
	e.Change(func(q *solver.Query) {
		if q.Level(a.skill) == a.level {
			a.level = 0
		}
		*q = q.WithLevel(a.skill, a.level)
		if len(q.Skills) <= solver.MaxSize {
			q.Size = max(q.Size, len(q.Skills))
		}
	})
}

type toggleEffects struct{ skill string }

func (a toggleEffects) Do(e *Editor) {
	if e.explained == a.skill {
		e.explained = ""
	} else {
		e.explained = a.skill
	}
}

type toggleAwakening struct{}

func (toggleAwakening) Do(e *Editor) {
	e.Change(func(q *solver.Query) { q.NoAwakening = !q.NoAwakening })
}

type shareLink struct{}

func (shareLink) Do(e *Editor) { share.Link(e.app, e.Whole()) }

type toggleBaseOnly struct{}

func (toggleBaseOnly) Do(e *Editor) { e.Change(func(q *solver.Query) { q.BaseOnly = !q.BaseOnly }) }

// A number is one of the query's small numbers.
type number int

const (
	deckSize number = iota
	minRarity
	maxRarity
	minMatches
)

func (n number) in(q *solver.Query) *int {
	return [...]*int{deckSize: &q.Size, minRarity: &q.MinRarity, maxRarity: &q.MaxRarity, minMatches: &q.MinMatches}[n]
}

type setNumber struct {
	number number
	value  int
}

func (a setNumber) Do(e *Editor) { e.Change(func(q *solver.Query) { *a.number.in(q) = a.value }) }

// SetOwn changes one of the screen's own settings, or drops it for "".
type SetOwn struct{ Key, Value string }

// Do does the action.
func (a SetOwn) Do(e *Editor) { e.Go(e.WithOwn(a.Key, a.Value)) }

// Exclude leaves a card out of every deck.
type Exclude struct{ Card dataset.CardID }

// Do does the action.
func (a Exclude) Do(e *Editor) { e.bar(excludes, a.Card, "Left out "+cardview.Label(a.Card)) }

// Ignore keeps a card from being a carrier.
type Ignore struct{ Card dataset.CardID }

// Do does the action.
func (a Ignore) Do(e *Editor) {
	e.bar(ignores, a.Card, "Ignoring "+cardview.Label(a.Card)+" as a carrier")
}

// bar offers Undo, because the card's control vanishes with the card.
func (e *Editor) bar(list cardList, card dataset.CardID, done string) {
	setting := solver.Setting{Key: string(list), Value: card.String()}
	link, err := e.adding(setting)
	if err != nil {
		e.app.Fail(err)
		return
	}
	change, _ := e.store(link)
	e.show(link)
	if change == nil {
		change = page.Undoer{Undo: func() { drop{setting}.Do(e) }, Refuse: func() error {
			if !slices.Contains(e.Query.Settings(), setting) {
				return errors.New("the card is back in the search already")
			}
			return nil
		}}
	}
	e.app.Record(done, change)
}

// Pin puts a card in every deck. A second tap, before the answer shows the pin, adds no second copy.
type Pin struct{ Card solver.Placement }

// Do does the action.
func (a Pin) Do(e *Editor) {
	if !slices.Contains(e.Query.Pins, a.Card) {
		e.Change(func(q *solver.Query) { q.Pins = slices.Concat(q.Pins, []solver.Placement{a.Card}) })
	}
}

// Unpin takes back a [Pin].
type Unpin struct{ Card solver.Placement }

// Do does the action.
func (a Unpin) Do(e *Editor) { drop{solver.Setting{Key: string(pins), Value: a.Card.String()}}.Do(e) }

// drop takes back one of the query's settings.
type drop struct{ setting solver.Setting }

func (a drop) Do(e *Editor) {
	settings := e.Query.Settings()
	if at := slices.Index(settings, a.setting); at >= 0 {
		// What is left has been read before.
		link, _ := e.withSettings(slices.Delete(settings, at, at+1))
		e.Go(link)
	}
}

// adding lets two copies be pinned, but no card be barred twice.
func (e *Editor) adding(setting solver.Setting) (Link, error) {
	link, err := e.withSettings(append(e.Query.Settings(), setting))
	settings := link.Query.Settings()
	for at, added := range settings {
		if added.Key != string(pins) && slices.Index(settings, added) < at {
			return e.Link, err
		}
	}
	return link, err
}

func (e *Editor) withSettings(settings []solver.Setting) (Link, error) {
	q, err := solver.ParseQuery(e.app.Set(), cards.ValuesOf(settings))
	return e.With(q), err
}

// A cardList is the key of a setting that takes cards.
type cardList string

const (
	pins     cardList = "pin"
	excludes cardList = cards.LackKey
	ignores  cardList = "ignore"
)

type typeCard struct{ list cardList }

func (a typeCard) Do(e *Editor, text string) { e.cards[a.list] = field{text: text} }

type addTypedCard struct{ list cardList }

func (a addTypedCard) Do(e *Editor) {
	text := e.cards[a.list].text
	link, err := e.adding(solver.Setting{Key: string(a.list), Value: text})
	if err != nil {
		e.cards[a.list] = field{text, err}
		return
	}
	delete(e.cards, a.list)
	e.Go(link)
}

// skipUnread goes on with what could be read of the link.
type skipUnread struct{}

func (skipUnread) Do(e *Editor) { e.Go(e.Link) }
