package query

import (
	"errors"
	"net/url"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
)

// These actions say what to change rather than what the result is, so that quick taps add up.

type toggleMine struct{}

func (toggleMine) Do(e *Editor) {
	link := e.With(e.Query)
	link.Mine = !link.Mine
	e.goAndRemember(link, builder.Mine)
}

// goAndRemember makes one of a link's settings the player's own.
func (e *Editor) goAndRemember(link Link, setting builder.Setting) {
	e.app.Remember(setting, link.Route().Get(string(setting)))
	e.app.Go(link.Route())
}

// Prioritize goes to a query with other weights, and remembers them.
func (e *Editor) Prioritize(q solver.Query) { e.goAndRemember(e.With(q), builder.Priorities) }

type setSide struct{ name string }

func (a setSide) Do(e *Editor) {
	q := e.Query
	q.Side = a.name
	e.goAndRemember(e.With(q), builder.PlayerSide)
}

// ToggleAvoid keeps a skill's carriers out of every deck, or lets them back in.
type ToggleAvoid struct{ Skill string }

// Do does the action.
func (a ToggleAvoid) Do(e *Editor) {
	e.Change(func(q *solver.Query) {
		*q = q.WithLevel(a.Skill, 0)
		q.Avoid = cardview.Toggled(q.Avoid, a.Skill)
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

func (shareLink) Do(e *Editor) { share.Link(e.app, e.Route()) }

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
func (a SetOwn) Do(e *Editor) { e.app.Go(e.WithOwn(a.Key, a.Value).Route()) }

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
	if err := e.add(setting); err != nil {
		e.app.Fail(err)
		return
	}
	e.app.Record(done, page.Undoer{Undo: func() { drop{setting}.Do(e) }, Refuse: func() error {
		if !slices.Contains(e.Query.Settings(), setting) {
			return errors.New("the card is back in the search already")
		}
		return nil
	}})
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
		e.app.Fail(e.goTo(slices.Delete(settings, at, at+1)))
	}
}

// add lets two copies be pinned, but no card be barred twice.
func (e *Editor) add(setting solver.Setting) error {
	settings := e.Query.Settings()
	if setting.Key == string(pins) || !slices.Contains(settings, setting) {
		settings = append(settings, setting)
	}
	return e.goTo(settings)
}

// goTo goes to the query with those settings, if they are sound.
func (e *Editor) goTo(settings []solver.Setting) error {
	values := url.Values{}
	for _, setting := range settings {
		values.Add(setting.Key, setting.Value)
	}
	q, err := solver.ParseQuery(e.app.Set(), values)
	if err == nil {
		e.app.Go(e.With(q).Route())
	}
	return err
}

// A cardList is the key of a setting that takes cards.
type cardList string

const (
	pins     cardList = "pin"
	excludes cardList = "exclude"
	ignores  cardList = "ignore"
)

type typeCard struct{ list cardList }

func (a typeCard) Do(e *Editor, text string) { e.cards[a.list] = field{text: text} }

type addTypedCard struct{ list cardList }

func (a addTypedCard) Do(e *Editor) {
	text := e.cards[a.list].text
	if err := e.add(solver.Setting{Key: string(a.list), Value: text}); err != nil {
		e.cards[a.list] = field{text, err}
	} else {
		delete(e.cards, a.list)
	}
}

// skipUnread goes on with what could be read of the link.
type skipUnread struct{}

func (skipUnread) Do(e *Editor) { e.app.Go(e.Route()) }
