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

type setWeight struct {
	skill  string
	weight int
}

func (a setWeight) Do(s *Screen) {
	s.prioritize(func(skill string) int {
		if skill == a.skill {
			return a.weight
		}
		return s.editor.Query.Weight(skill)
	})
}

type usePreset struct{ name string }

func (a usePreset) Do(s *Screen) {
	all := presets(s.app.Set())
	s.prioritize(all[slices.IndexFunc(all, func(p preset) bool { return p.name == a.name })].weight)
}

func (s *Screen) prioritize(weight func(skill string) int) {
	var wants []solver.Want
	alike := true
	for _, skill := range s.app.Set().Skills {
		want := solver.Want{Skill: skill.Nickname, Weight: weight(skill.Nickname)}
		alike = alike && want.Weight == some
		if want.Weight > 0 {
			wants = append(wants, want)
		}
	}
	switch {
	case wants == nil:
		s.app.Fail(errors.New("at least one skill has to matter"))
	case alike:
		s.editor.Prioritize(nil)
	default:
		s.editor.Prioritize(wants)
	}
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
