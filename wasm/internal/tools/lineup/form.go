package lineup

import (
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

// An edit is what was typed in one field of a round. It holds for any challenge
// that has the very same round, so no change of files need discard it.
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
	original lineup.Round
	edits    []edit
	// limitText is the limit as typed. If limitErr is set, MaxRQ means nothing.
	limitText string
	limitErr  error
}

func (f form) edited(original lineup.Round) round {
	r := round{Round: original, original: original, limitText: strconv.Itoa(original.MaxRQ)}
	for _, e := range f.Edits {
		if e.Original == original {
			r.apply(e)
		}
	}
	return r
}

func (r *round) apply(e edit) {
	r.edits = append(r.edits, e)
	race := &r.Races[e.Field.Race]
	switch e.Field.Kind {
	case limitField:
		r.limitText = e.Text
		r.MaxRQ, r.limitErr = parseLimit(e.Text)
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
