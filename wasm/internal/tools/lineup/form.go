package lineup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/lineup"
)

// noLimit is the value of a filter that allows any car.
const noLimit = -1

type form struct {
	Filter filter `json:"filter"`
	// Shown is the name of the round that is open.
	Shown string `json:"shown"`
	Edits []edit `json:"edits"`
}

type filter struct {
	MaxRarity   int `json:"maxRarity"`
	MaxUpgrades int `json:"maxUpgrades"`
}

// An edit is what was typed in one field of a round. It holds until another challenge is chosen.
type edit struct {
	Original lineup.Round `json:"original"`
	Field    field        `json:"field"`
	Text     string       `json:"text"`
}

// A field is a round's limit, or a part of one of its races.
type field struct {
	Kind fieldKind `json:"kind"`
	// Race counts from 0.
	Race int `json:"race"`
}

type fieldKind string

const (
	limitField fieldKind = "limit"
	trackField fieldKind = "track"
	carField   fieldKind = "car"
	stateField fieldKind = "state"
)

func blankForm() form { return form{Filter: filter{MaxRarity: noLimit, MaxUpgrades: noLimit}} }

// Valid implements tools.Form.
func (f form) Valid() bool {
	return !slices.ContainsFunc(f.Edits, func(e edit) bool { return e.Field.Race < 0 || e.Field.Race >= lineup.Races })
}

// set adds an edit, in place of any to the same field.
func (f *form) set(e edit) {
	f.Edits = slices.DeleteFunc(f.Edits, func(old edit) bool { return old.Original == e.Original && old.Field == e.Field })
	f.Edits = append(f.Edits, e)
}

// A round is one of the challenge's, with the user's edits.
type round struct {
	lineup.Round
	listed lineup.ListedRound
	edits  []edit
	// limitText is the limit as typed. If limitErr is set, MaxRQ means nothing.
	limitText string
	limitErr  error
	// fileErr is the round's fault in the file. After an edit the fields speak for themselves, but not for surplus rows.
	fileErr error
}

// err says why the round cannot be put to a worker, or is nil.
func (r round) err() error { return cmp.Or(r.fileErr, r.limitErr) }

func (f form) edited(listed lineup.ListedRound) round {
	r := round{Round: listed.Round, listed: listed}
	if listed.MaxRQ >= 0 {
		r.limitText = strconv.Itoa(listed.MaxRQ)
	}
	for _, e := range f.Edits {
		if e.Original == listed.Round {
			r.apply(e)
		}
	}
	r.MaxRQ, r.limitErr = parseLimit(r.limitText)
	switch {
	case listed.Fault != "" && r.edits == nil:
		r.fileErr = errors.New(listed.Fault)
	case len(listed.Rows) > lineup.Races:
		r.fileErr = fmt.Errorf("the file has %d races for it; leave %d there, and choose the file again", len(listed.Rows), lineup.Races)
	}
	return r
}

// isEdited reports whether the round now differs from the file's.
func (r round) isEdited() bool {
	return r.edits != nil && (r.limitErr != nil || r.Round != r.listed.Round)
}

// label is the round's name, with a mark if it is edited.
func (r round) label() string {
	if r.isEdited() {
		return r.Name + " (edited)"
	}
	return r.Name
}

// saved returns the round for a challenge file.
func (r round) saved() lineup.ListedRound {
	switch {
	case r.edits == nil:
		return r.listed
	case r.err() == nil:
		return lineup.ListedRound{Round: r.Round}
	}
	// A limit that is no number is written as it was typed, and surplus rows stay.
	typed := lineup.ListedRound{Fault: r.err().Error()}
	for _, race := range r.Races {
		typed.Rows = append(typed.Rows, []string{r.Name, r.limitText, race.Track, race.Opponent.Car, race.Opponent.State})
	}
	for _, cells := range r.listed.Rows[min(lineup.Races, len(r.listed.Rows)):] {
		typed.Rows = append(typed.Rows, append([]string{r.Name, r.limitText}, cells[2:]...))
	}
	return typed
}

func (r *round) apply(e edit) {
	r.edits = append(r.edits, e)
	race := &r.Races[e.Field.Race]
	switch e.Field.Kind {
	case limitField:
		r.limitText = e.Text
	case trackField:
		race.Track = e.Text
	case carField:
		race.Opponent.Car = e.Text
	case stateField:
		race.Opponent.State = e.Text
	}
}

func parseLimit(text string) (int, error) {
	limit, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || limit < 0 || limit > lineup.MaxHandRQ {
		return 0, fmt.Errorf("the RQ limit must be a whole number from 0 to %d", lineup.MaxHandRQ)
	}
	return limit, nil
}
