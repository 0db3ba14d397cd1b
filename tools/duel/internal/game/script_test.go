package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// An example is a text, and what it does on the table. The text is on a card called hero: a
// level-0 《Sea》 character of 3000 power, or an event if the text has no 【keyword】 at its start.
//
// The script starts in the main phase of a [scene]. Its words are:
//
//	a.hand=hero,plain  fills a zone, bottom first; a.top adds to the deck, and a.1 is a slot
//	play:1  act:1      takes an action, which must be legal; pass:2 passes twice
//	greedy             takes greedy's action, and greedy?act checks its kind
//	!side:1            checks that an action is not legal
//	b.clock?plain      checks a zone; also a.deck#?19, a.1.power?3500, and soul, level, state, markers
type example struct{ text, script string }

const hero ID = 100

func newHero(text string) *card.Card {
	c := card.Card{Power: 3000}
	if !strings.HasPrefix(text, "【") || strings.HasPrefix(text, "【COUNTER】") {
		c = card.Card{Type: card.Event}
	}
	return printed("hero", c, card.Text{Traits: []string{"Sea"}, Lines: strings.Split(text, "\n")})
}

func heroWith(t *testing.T, text string) *card.Card {
	t.Helper()
	c := newHero(text)
	if c.Unmodelled != nil {
		t.Fatalf("unmodelled: %q", c.Unmodelled)
	}
	return c
}

type script struct {
	*testing.T
	g *Game
}

func (e example) run(t *testing.T) *Game {
	g, _, _ := scene(MainPhase)
	g.table.add(hero, heroWith(t, e.text))
	g.log = &Log{Turns: []Turn{{}}}
	s := script{t, g}
	for word := range strings.FieldsSeq(e.script) {
		if key, want, found := strings.Cut(word, "?"); found {
			if got := s.observe(key); got != want {
				t.Errorf("%s\n%s is %q, not %q, after %+v", e.text, key, got, want, g.log.Turns)
			}
		} else if key, names, found := strings.Cut(word, "="); found {
			s.arrange(key, names)
		} else {
			s.act(word)
		}
	}
	return g
}

func (s script) id(name string) ID {
	return ID(slices.IndexFunc(s.g.table.cards[:], func(c *card.Card) bool { return c != nil && c.Name == name }))
}

// locate reads a key such as b.waiting or a.2.
func (s script) locate(key string) ref {
	player, place := strings.Index("ab", key[:1]), strings.Replace(key[2:], "top", "deck", 1)
	if at, err := strconv.Atoi(place); err == nil {
		return s.g.onStage(player, at-1)
	}
	zone := ability.Hand
	for !strings.HasPrefix(zone.String(), place) {
		zone++
	}
	return ref{player: uint8(player), zone: zone}
}

func (s script) arrange(key, names string) {
	r := s.locate(key)
	if r.zone == ability.Stage {
		s.g.slot(r).card = s.id(names)
		return
	}
	cards := s.g.pile(r)
	if !strings.HasSuffix(key, "top") {
		cards.size = 0
	}
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == ',' }) {
		id := s.id(name)
		if r.zone != ability.Hand {
			id = s.newCopy(id)
		}
		cards.push(id)
	}
	slices.Sort(s.g.sides[r.player].hand.all())
}

// newCopy gives a card an ID of its own, as each has in a real game.
func (s script) newCopy(of ID) ID {
	id := hero + ID(slices.Index(s.g.table.cards[hero:], nil))
	s.g.table.add(id, s.g.Card(of))
	return id
}

func (s script) observe(key string) string {
	if key == "greedy" {
		action, _ := s.g.greedy()
		return action.Kind.String()
	}
	if parts := strings.Split(key, "."); len(parts) == 3 {
		r := s.locate(key[:3])
		return map[string]string{
			"power": fmt.Sprint(s.g.power(r)), "soul": fmt.Sprint(s.g.soul(r)), "level": fmt.Sprint(s.g.level(r)),
			"state": []string{"standing", "rested", "reversed"}[s.g.slot(r).state], "markers": fmt.Sprint(s.g.sides[r.player].markers[r.at].count()),
		}[parts[2]]
	}
	r := s.locate(strings.TrimSuffix(key, "#"))
	if r.zone == ability.Stage {
		return s.g.Card(r.id).Name
	}
	ids := s.g.pile(r).all()
	switch {
	case strings.HasSuffix(key, "#"):
		return fmt.Sprint(len(ids))
	case strings.HasSuffix(key, "top"):
		ids = ids[len(ids)-1:]
	}
	return strings.NewReplacer("[", "", "]", "", " ", "").Replace(s.g.names(ids))
}

// act takes the last legal action of a kind with that slot or card. So of a hand it plays the hero.
func (s script) act(word string) {
	word, barred := strings.CutPrefix(word, "!")
	kind, detail, _ := strings.Cut(word, ":")
	number, err := strconv.Atoi(detail)
	if kind == "pass" {
		for range max(number, 1) {
			s.g.apply(Action{})
		}
		return
	}
	if kind == "greedy" {
		action, _ := s.g.greedy()
		s.g.apply(action)
		return
	}
	actions := slices.DeleteFunc(s.g.legal(nil), func(a Action) bool {
		return a.Kind.String() != kind || err == nil && int(a.Slot) != number-1 || err != nil && s.g.Card(a.Card).Name != detail
	})
	if barred != (len(actions) == 0) {
		s.Fatalf("%s gives the actions %+v", word, actions)
	}
	if !barred {
		s.g.logDecision(Decision{Action: actions[len(actions)-1]})
		s.g.apply(actions[len(actions)-1])
	}
}
