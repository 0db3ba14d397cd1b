package state

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"supportdeck/solver"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

// The search screen's actions, and their arguments. They say what to change
// rather than what the result is, so that quick taps add up.
const (
	// ToggleLevel takes "LEVEL NICKNAME". The level already asked for drops the skill.
	ToggleLevel platform.ActionName = "toggle-level"
	// SetSetting, AddSetting and RemoveSetting take "key=value", as in the URL.
	// An empty value sets the default. SetSetting adds a field's own value.
	SetSetting    platform.ActionName = "set"
	AddSetting    platform.ActionName = "add"
	RemoveSetting platform.ActionName = "remove"
	// Type and AddTyped take a setting's key.
	Type     platform.ActionName = "type"
	AddTyped platform.ActionName = "add-typed"
	// SkipUnread solves what could be read of a link.
	SkipUnread platform.ActionName = "skip-unread"
	// MoreDecks and CloseGroup take a group's number. MoreDecks takes 0 for the main list.
	MoreDecks  platform.ActionName = "more-decks"
	CloseGroup platform.ActionName = "close-group"
	// ToggleSlot takes a [Place].
	ToggleSlot platform.ActionName = "toggle-slot"
	// Explore takes "1" for the advice, or nothing for the decks.
	Explore     platform.ActionName = "explore"
	ShowResults platform.ActionName = "show-results"
	// Download takes a [protocol.FileKind].
	Download platform.ActionName = "download"
	// Cancel and Retry take a runner.
	Cancel platform.ActionName = "cancel"
	Retry  platform.ActionName = "retry"
)

// CapKey is the key of the one field that takes effect as it is typed.
const CapKey = "max-cost"

var searchHandlers = platform.Handlers[*App]{
	ToggleLevel:   (*App).toggleLevel,
	SetSetting:    (*App).editSetting,
	AddSetting:    (*App).editSetting,
	RemoveSetting: (*App).editSetting,
	Type:          (*App).typeInField,
	AddTyped:      (*App).addTyped,
	SkipUnread:    (*App).skipUnread,
	MoreDecks:     (*App).moreDecks,
	CloseGroup:    (*App).closeGroup,
	ToggleSlot:    (*App).toggleSlot,
	Explore:       (*App).explore,
	ShowResults:   (*App).showResults,
	Download:      (*App).download,
	Cancel:        (*App).cancel,
	Retry:         (*App).retry,
}

func (a *App) toggleLevel(action platform.Action) error {
	number, nickname, _ := strings.Cut(action.Arg, " ")
	level, err := strconv.Atoi(number)
	if err != nil {
		return err
	}
	q := a.Search.Query
	if q.Level(nickname) == level {
		level = 0
	}
	q = q.WithLevel(nickname, level)
	if len(q.Skills) <= solver.MaxSize {
		q.Size = max(q.Size, len(q.Skills))
	}
	a.Screen = SearchScreen
	a.changeSearch(a.Search.With(q), true)
	return nil
}

func (a *App) editSetting(action platform.Action) error {
	key, value, _ := strings.Cut(action.Arg, "=")
	link, err := a.edited(action.Name, key, value+action.Value)
	if err == nil {
		a.changeSearch(link, true)
		a.Search.resetCapText()
	}
	return err
}

func (a *App) edited(edit platform.ActionName, key, value string) (Link, error) {
	values := a.Search.values()
	switch {
	case edit == RemoveSetting:
		if at := slices.Index(values[key], value); at >= 0 {
			values[key] = slices.Delete(values[key], at, at+1)
		}
	case edit == AddSetting:
		// Two copies can be pinned, but a card cannot be barred twice.
		if key == "pin" || !slices.Contains(values[key], value) {
			values.Add(key, value)
		}
	case value == "":
		values.Del(key)
	default:
		values.Set(key, value)
	}
	link, err := parseLink(a.Set, values)
	if !link.Mine {
		link.Query.Obtain, link.Query.Evolve = nil, nil
	}
	return link, err
}

func (a *App) typeInField(action platform.Action) error {
	s, key := &a.Search, action.Arg
	s.Typed[key], s.Mistyped[key] = action.Value, nil
	if key != CapKey {
		return nil
	}
	link, err := a.edited(SetSetting, key, strings.TrimSpace(action.Value))
	if err == nil {
		a.changeSearch(link, false)
	} else {
		s.Mistyped[key] = errors.New("the cap must be a whole number")
	}
	return nil
}

func (a *App) addTyped(action platform.Action) error {
	s, key := &a.Search, action.Arg
	link, err := a.edited(AddSetting, key, s.Typed[key])
	s.Mistyped[key] = err
	if err == nil {
		s.Typed[key] = ""
		a.changeSearch(link, true)
	}
	return nil
}

func (a *App) skipUnread(platform.Action) error {
	a.changeSearch(a.Search.Link, true)
	return nil
}

func (a *App) moreDecks(action platform.Action) error {
	s := &a.Search
	group, err := strconv.Atoi(action.Arg)
	if err != nil || !s.Current || s.Full() {
		return err
	}
	answer, request := s.Answer, a.request(protocol.List)
	list := &answer.Decks
	if group > 0 {
		// A group's first deck is in the main list.
		list = cmp.Or(answer.Groups[group], &protocol.Decks{Next: 1})
	}
	request.Page = protocol.Page{Group: group, Offset: list.Next, Limit: s.pageLimit(answer.Shown())}
	s.runners[SolveRunner].Run(request, func(reply protocol.Reply) {
		// The deck that leads the page may be from any group, and is not listed twice.
		reply.Decks.Decks = slices.Concat(list.Decks, slices.DeleteFunc(reply.Decks.Decks, func(deck protocol.Deck) bool {
			return deck.Group == 0 && slices.Equal(deck.Cards, answer.Decks.Decks[0].Cards)
		}))
		*list = *reply.Decks
		if group > 0 {
			answer.Groups[group] = list
		}
	})
	return nil
}

func (a *App) closeGroup(action platform.Action) error {
	group, err := strconv.Atoi(action.Arg)
	if a.Search.Answer != nil {
		delete(a.Search.Answer.Groups, group)
	}
	return err
}

// A Place is one slot of one deck on the page. Group is 0 for the main list.
type Place struct{ Group, Deck, Slot int }

// Arg returns the place as an action's argument.
func (p Place) Arg() string { return strconv.Itoa((p.Group*MaxShown+p.Deck)*solver.MaxSize + p.Slot) }

func parsePlace(arg string) (Place, error) {
	slot, err := strconv.Atoi(arg)
	deck := slot / solver.MaxSize
	return Place{deck / MaxShown, deck % MaxShown, slot % solver.MaxSize}, err
}

// A Slot is a place, and the other cards that could take it.
type Slot struct {
	Place
	Swaps []solver.Placed
}

func (a *App) toggleSlot(action platform.Action) error {
	s := &a.Search
	place, err := parsePlace(action.Arg)
	if err != nil || !s.Current {
		return err
	}
	list := &s.Answer.Decks
	if place.Group > 0 {
		list = s.Answer.Groups[place.Group]
	}
	if s.Slot != nil && s.Slot.Place == place || list == nil || place.Deck >= len(list.Decks) {
		s.Slot = nil
		return nil
	}
	q := s.Query
	if s.Mine {
		q.Collection = a.Collection.whole()
	}
	swaps, err := solver.Swaps(a.Set, q, list.Decks[place.Deck].Cards, place.Slot)
	s.Slot, a.Folds[SwapsFold] = &Slot{place, swaps}, false
	return err
}

// SwapsFold holds a slot's alternatives past the first few.
const SwapsFold = "swaps"

func (a *App) explore(action platform.Action) error {
	a.Search.Exploring = action.Arg != ""
	return nil
}

// ResultsID is the id of the element that ShowResults scrolls to.
const ResultsID = "toolbar"

func (a *App) showResults(platform.Action) error {
	a.host.ScrollTo(ResultsID)
	return nil
}

func (a *App) download(action platform.Action) error {
	if a.Search.Current {
		request := a.request(protocol.Download)
		request.File = protocol.FileKind(action.Arg)
		a.Search.runners[DownloadRunner].Enqueue(request)
	}
	return nil
}

func (a *App) cancel(action platform.Action) error {
	a.Search.runners[action.Arg].Stop()
	return nil
}

func (a *App) retry(action platform.Action) error {
	a.Search.runners[action.Arg].Retry()
	return nil
}
