package query

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
)

// These actions say what to change rather than what the result is, so that quick taps add up.

// SetCap sets the cost cap, which may be [solver.NoCap].
type SetCap struct{ Cost int }

// Do does the action.
func (a SetCap) Do(e *Editor) { e.Change(func(q *solver.Query) { q.MaxCost = a.Cost }) }

type typeCap struct{}

func (typeCap) Do(e *Editor, text string) {
	cost, err := parseCap(text)
	e.cap = field{text, err}
	if err == nil {
		SetCap{cost}.Do(e)
	}
}

func parseCap(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return solver.NoCap, nil
	}
	cost, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, errors.New("the cap must be a whole number")
	}
	return int(cost), nil
}

type toggleMine struct{}

func (toggleMine) Do(e *Editor) {
	link := e.Link
	link.Mine = !link.Mine
	e.app.Go(link.Route())
}

type toggleBaseOnly struct{}

func (toggleBaseOnly) Do(e *Editor) { e.Change(func(q *solver.Query) { q.BaseOnly = !q.BaseOnly }) }

// A number is one of the query's small numbers.
type number int

const (
	size number = iota
	minRarity
	maxRarity
	minMatches
)

func (n number) in(q *solver.Query) *int {
	return [...]*int{size: &q.Size, minRarity: &q.MinRarity, maxRarity: &q.MaxRarity, minMatches: &q.MinMatches}[n]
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
	e.app.Record(done, page.Undoer(func() { drop{setting}.Do(e) }))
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
