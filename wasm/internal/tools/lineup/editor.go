package lineup

import (
	"errors"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// editor returns the fields of the round that is open.
func (s *state) editor() ui.Node {
	shown := s.rounds[s.shownIndex()]
	names := g.Map(s.rounds, func(r round) ui.Node { return ui.Option(r.Name, r.Name, r.Name == shown.Name) })
	setLimit := action.OnInput(s, editRound{shown.Name, field{Kind: limitField}})
	return ui.Panel("Round "+shown.label(),
		h.Div(h.Class("inline"),
			ui.Field("Round", ui.Select("shown", "Round", action.OnInput(s, chooseRound{}), names)),
			ui.Field("RQ limit", ui.TextInput("limit", shown.limitText, setLimit, h.Aria("label", "RQ limit"), ui.Numeric(), tools.Invalid(shown.limitErr)))),
		ui.Error(shown.err()),
		ui.Hint("Each race's track, opponent and its state. A change solves the round again."),
		ui.Each(shown.Races[:], func(number int, race lineup.Race) ui.Node { return s.raceFields(shown.Name, number, race) }),
		ui.Actions(tools.ResetButton(action.OnClick(s, resetRound{shown.Name}), "Reset this round", shown.edits != nil)))
}

func (s *state) raceFields(roundName string, number int, race lineup.Race) ui.Node {
	var fault error
	if text := s.hands.of(roundName).Faults[number]; text != "" {
		fault = errors.New(text)
	}
	id := func(kind fieldKind) string { return fmt.Sprintf("%s-%d", kind, number) }
	label := func(kind fieldKind) string { return fmt.Sprintf("Race %d %s", number+1, kind) }
	input := func(kind fieldKind) action.Input { return action.OnInput(s, editRound{roundName, field{kind, number}}) }
	name := func(kind fieldKind, text string) ui.Node {
		return ui.TextInput(id(kind), text, input(kind), h.Aria("label", label(kind)), h.List(completionsID(kind)))
	}
	names := s.challenge.Answer.Tracks
	if !slices.Contains(names, race.Track) {
		names = append([]string{race.Track}, names...)
	}
	tracks := g.Map(names, func(track string) ui.Node { return ui.Option(track, track, track == race.Track) })
	return h.Div(h.Class("race"),
		ui.Select(id(trackField), label(trackField), input(trackField), tracks),
		name(carField, race.Opponent.Car),
		name(stateField, race.Opponent.State),
		ui.Error(fault))
}

func completionsID(kind fieldKind) string { return string(kind) + "-names" }

func (s *state) completions() ui.Node {
	list := func(kind fieldKind, names []string) ui.Node {
		return h.DataList(h.ID(completionsID(kind)), g.Map(names, func(name string) ui.Node { return h.Option(h.Value(name)) }))
	}
	known := s.challenge.Answer
	return ui.Memo(known, func() ui.Node { return g.Group{list(carField, known.Cars), list(stateField, known.States)} })
}
