package best

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
)

type toggleSkill struct{ skill string }

func (a toggleSkill) Do(s *Screen) {
	if s.tuned == a.skill {
		s.tuned = ""
	} else {
		s.tuned = a.skill
	}
}

type showAll struct{}

func (showAll) Do(s *Screen) { s.showsAll = true }

type setWeight struct {
	skill  string
	weight int
}

// Do writes a weight of 0 only where leaving the skill out would mean another, as it does
// for the skill of the player's side.
func (a setWeight) Do(s *Screen) {
	set, q := s.app.Set(), s.editor.Query
	wants := q.Wants
	if len(wants) == 0 {
		wants = set.Presets()[0].Wants
	}
	q.Wants = slices.DeleteFunc(slices.Clone(wants), func(want solver.Want) bool { return want.Skill == a.skill })
	q.Avoid = slices.DeleteFunc(slices.Clone(q.Avoid), func(skill string) bool { return skill == a.skill && a.weight > 0 })
	if a.weight > 0 || len(q.Wants) == 0 || q.Weights(set)[a.skill] > 0 {
		q.Wants = append(q.Wants, solver.Want{Skill: a.skill, Weight: a.weight})
	}
	if len(q.Weights(set)) == 0 {
		s.app.Fail(errors.New("at least one skill has to matter"))
		return
	}
	s.editor.Go(s.editor.With(q))
}

type usePreset struct{ name string }

func (a usePreset) Do(s *Screen) {
	preset, _ := s.app.Set().FindPreset(a.name)
	s.editor.Change(func(q *solver.Query) { q.Wants = preset.Wants })
}

type moreDecks struct{ limit int }

func (a moreDecks) Do(s *Screen) {
	shown := s.shown()
	query.SetOwn{Key: query.LimitKey, Value: strconv.Itoa(a.limit)}.Do(s.editor)
	s.shorter = shown
}

type download struct{}

func (download) Do(s *Screen) {
	var decks []string
	for _, deck := range s.answer.Answer.Decks {
		decks = append(decks, cardview.DeckText(cardview.Rated(s.app.Set(), deck.Cards)))
	}
	s.app.Download("best.txt", []byte(strings.Join(decks, "\n")))
}
