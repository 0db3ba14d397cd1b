package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/game"
)

// These are in the order of the engine's constants.
var (
	phaseNames = []string{"mulligan", "clock", "main", "climax", "attack", "counter", "encore"}
	stateNames = []string{"standing", "rested", "reversed"}
)

type positionJSON struct {
	Turn     int       `json:"turn"`
	Active   string    `json:"active"`
	Phase    string    `json:"phase"`
	Attacker int       `json:"attacker"`
	Swaps    int       `json:"swaps"`
	A        *sideJSON `json:"a"`
	B        *sideJSON `json:"b"`
}

type sideJSON struct {
	Hand    json.RawMessage `json:"hand"`
	Stock   int             `json:"stock"`
	Clock   []string        `json:"clock"`
	Level   []string        `json:"level"`
	Waiting []string        `json:"waiting"`
	Memory  []string        `json:"memory"`
	Climax  json.RawMessage `json:"climax"`
	Stage   []*struct {
		Code       string `json:"code"`
		State      string `json:"state"`
		PowerBonus int    `json:"power_bonus"`
		SoulBonus  int    `json:"soul_bonus"`
		Markers    int    `json:"markers"`
	} `json:"stage"`
}

func readPosition(file File) (game.Position, error) {
	text, err := file.jsonText()
	if err != nil {
		return game.Position{}, err
	}
	var record positionJSON
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&record)
	if mismatch, placed := errors.AsType[*json.UnmarshalTypeError](err); placed {
		return game.Position{}, file.fault(lineAt(text, mismatch.Offset), plainCause(err))
	} else if err != nil {
		return game.Position{}, fmt.Errorf("%s: %w", file.Name, plainCause(err))
	}
	active, activeErr := oneOf("active", record.Active, sideNames)
	phase, phaseErr := oneOf("phase", record.Phase, phaseNames)
	a, errA := record.A.view("a")
	b, errB := record.B.view("b")
	if err := cmp.Or(activeErr, phaseErr, errA, errB); err != nil {
		return game.Position{}, fmt.Errorf("%s: %w", file.Name, err)
	}
	return game.Position{
		Turn: record.Turn, Active: active, Phase: game.Phase(phase), Attacker: record.Attacker, Swaps: record.Swaps, Sides: [2]game.View{a, b},
	}, nil
}

func oneOf(key, value string, names []string) (int, error) {
	if at := slices.Index(names, strings.ToLower(strings.TrimSpace(value))); at >= 0 {
		return at, nil
	}
	return 0, fmt.Errorf("%q must be one of %s, not %.40q", key, strings.Join(names, ", "), value)
}

func (s *sideJSON) view(name string) (game.View, error) {
	if s == nil {
		return game.View{}, fmt.Errorf("side %s is missing", name)
	}
	view := game.View{Stock: s.Stock, Clock: s.Clock, Level: s.Level, Waiting: s.Waiting, Memory: s.Memory}
	if json.Unmarshal(s.Hand, &view.HiddenHand) != nil && json.Unmarshal(s.Hand, &view.Hand) != nil {
		return view, fmt.Errorf(`side %s: "hand" must be a list of codes, or a count`, name)
	}
	// The other zones are lists, so a list of at most one code is taken too.
	var climaxes []string
	if s.Climax != nil && json.Unmarshal(s.Climax, &view.Climax) != nil {
		if json.Unmarshal(s.Climax, &climaxes) != nil || len(climaxes) > 1 {
			return view, fmt.Errorf(`side %s: "climax" must be one code, or null`, name)
		}
		view.Climax = cmp.Or(climaxes...)
	}
	if s.Stage != nil && len(s.Stage) != game.Slots {
		return view, fmt.Errorf(`side %s: "stage" must have %d entries, not %d`, name, game.Slots, len(s.Stage))
	}
	for at, character := range s.Stage {
		if character == nil {
			continue
		}
		state, err := oneOf("state", cmp.Or(character.State, stateNames[game.Standing]), stateNames)
		if err != nil {
			return view, fmt.Errorf("side %s, slot %d: %w", name, at+1, err)
		}
		view.Stage[at] = &game.Character{
			Code: character.Code, State: game.State(state), Markers: character.Markers,
			Bonus: game.Bonus{Power: character.PowerBonus, Soul: character.SoulBonus},
		}
	}
	return view, nil
}
