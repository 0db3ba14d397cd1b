package grammar

import (
	"cmp"
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// A linker reads an ability in the order of its text. It replaces each pronoun by what
// it stands for, and refuses what is good English but more than the engine plays.
type linker struct {
	ability *ability.Ability
	antecedents
	// discards counts the steps that put cards into the waiting room.
	discards int
	// These count the amounts and the repeats that the linker is inside. Each multiplies the engine's work.
	amounts, repeats int
	// unused is set from a Choose step until the text speaks of its cards.
	unused               bool
	acted, paid, refused bool
}

// antecedents are what the words of a text can refer back to, at one point of it.
type antecedents struct {
	// it and character are what the pronouns stand for, or InZone if nothing.
	it, character ability.Source
	// seen and chosen are the steps that filled those sources, or nil if that is unknown.
	seen, chosen *ability.Step
	// hasRest is set once some of the seen cards are chosen, and discarded once all are in the waiting room.
	hasRest, discarded bool
}

// link completes an ability, and reports whether the engine plays all of it.
func link(a *ability.Ability) bool {
	l := linker{ability: a}
	a.Zone = ability.Stage
	for i := range a.Triggers {
		l.trigger(&a.Triggers[i])
	}
	l.conditions(a.While)
	l.require(isPayable(a.Cost))
	for i := range a.Cost {
		l.cards(&a.Cost[i].Cards)
		l.require(isPlayable(&a.Cost[i]))
	}
	l.steps(a.Steps)
	l.require(!l.unused)
	l.require(a.Kind == ability.Activated || l.paid == (a.Cost != nil))
	// The engine keeps count of uses, and offers activated abilities, only on the stage.
	l.require(a.Zone == ability.Stage || a.PerTurn == 0 && a.Kind != ability.Activated)
	l.require(a.Zone != ability.Hand || a.Kind == ability.Continuous && changesOnlyThis(a))
	return !l.refused
}

func (l *linker) require(holds bool) { l.refused = l.refused || !holds }

func (l *linker) trigger(t *ability.Trigger) {
	l.cards(&t.Subject)
	l.require(t.Event != ability.BacksUp || l.ability.PerTurn == 0)
	// The card of OpponentReversed is the winner, and its text goes on about the loser.
	if t.Subject.From != ability.Player && t.Subject.From != ability.This && t.Event != ability.OpponentReversed {
		l.it, l.character = ability.Subject, ability.Subject
	}
}

func (l *linker) conditions(conditions []ability.Condition) {
	for i := range conditions {
		c := &conditions[i]
		l.amount(&c.Amount)
		l.amount(&c.Bound.Amount)
		if about := c.Amount.Cards; about != nil && (about.From == ability.BattleOpponent || about.From == ability.Facing) {
			l.it, l.character = about.From, about.From
		}
	}
}

func (l *linker) amount(a *ability.Amount) {
	if a.Cards != nil {
		l.amounts++
		l.require(l.amounts <= 2)
		l.cards(a.Cards)
		l.amounts--
	}
}

func (l *linker) cards(c *ability.Cards) {
	if source, refersBack := l.antecedent(c.From); refersBack {
		c.From = source
		l.require(source != ability.InZone)
	}
	switch c.From {
	case ability.Seen:
		l.require(l.seen != nil)
	case ability.Rest:
		l.require(l.seen != nil && l.hasRest)
	case ability.Chosen:
		l.require(l.chosen != nil)
	case ability.InZone:
		l.require(!needsHiddenCards(c))
		l.require(c.Zone != ability.Nowhere || c.Filter == nil && c.Pick == ability.All)
	}
	if c.From == ability.InZone && c.Zone == ability.Stage {
		// Only characters are on the stage, so the engine need not ask.
		c.Filter = slices.DeleteFunc(slices.Clone(c.Filter), func(t ability.Test) bool { return t.Check == ability.HasTag && t.Text == "character" })
	}
	l.unused = l.unused && c.From != ability.Chosen
	l.amount(&c.Count)
	l.filter(c.Filter, c.From)
}

// antecedent returns InZone for words that refer back to nothing that the engine keeps.
func (l *linker) antecedent(words ability.Source) (source ability.Source, refersBack bool) {
	switch {
	case words == ability.It:
		return l.it, true
	case words == ability.ThatCharacter:
		return l.character, true
	case words == ability.Discarded && l.discarded && l.discards == 1:
		return ability.Seen, true
	}
	return ability.InZone, words == ability.Discarded
}

func (l *linker) filter(filter ability.Filter, of ability.Source) {
	for _, t := range filter {
		if t.Check == ability.NameContains || t.Check == ability.HasTag && isNameTag(t.Text) {
			l.ability.Names = append(l.ability.Names, t)
		}
		if t.Bound != nil {
			l.amount(&t.Bound.Amount)
		}
		for _, inner := range t.Filters {
			l.filter(inner, ability.InZone)
		}
		// A text that opens with its own card in a zone works from there.
		switch {
		case of != ability.This || l.acted || l.ability.Kind == ability.Played:
		case t.Check == ability.TopOfClock:
			l.ability.Zone = ability.Clock
		case t.Check == ability.LiesIn && t.Zone != ability.Stage:
			l.ability.Zone = t.Zone
			l.require(t.Zone == ability.Memory || t.Zone == ability.Hand)
		}
	}
}

func (l *linker) steps(steps []ability.Step) {
	for i := range steps {
		s, before := &steps[i], l.antecedents
		l.require(isPlayable(s) && (s.Op != ability.IfDone || i > 0))
		l.step(s)
		continued := i+1 < len(steps) && steps[i+1].Op == ability.IfDone
		if s.Steps != nil && !continued {
			l.leaveBlock(s, before)
		}
	}
}

// leaveBlock follows steps that may not have run.
func (l *linker) leaveBlock(block *ability.Step, before antecedents) {
	if before.seen != nil && l.seen != before.seen {
		l.seen = nil
	}
	if before.chosen != nil && l.chosen != before.chosen {
		l.chosen = nil
	}
	if isAside(block, before.it) {
		l.it, l.character = cmp.Or(before.it, l.it), cmp.Or(before.character, l.character)
	}
}

// isAside reports whether the text goes back to an earlier card after a block. In "If that
// card is a climax, choose a character. If that card is an event, ..." both ask about one
// card. After "you may reveal the top card", though, "that card" is the new one.
func isAside(block *ability.Step, earlier ability.Source) bool {
	asksAboutIt := func(c ability.Condition) bool { return c.Amount.Cards != nil && c.Amount.Cards.From == earlier }
	isOption := block.Op == ability.Block && block.If == nil
	return isOption || block.Op == ability.Repeat || earlier != ability.InZone && slices.ContainsFunc(block.If, asksAboutIt)
}

func (l *linker) step(s *ability.Step) {
	l.conditions(s.If)
	l.amount(&s.Amount)
	l.cards(&s.Cards)
	l.modifiers(s)
	s.To.Previous = s.To.Previous && s.Cards.From != ability.This
	l.require(!s.To.Previous || s.Cards.From == ability.Subject)
	l.acted = l.acted || s.Steps == nil && s.Op != ability.Modify
	switch {
	case s.Op == ability.PayCost:
		l.require(!l.paid && l.ability.Kind != ability.Activated)
		l.paid = true
	case s.Shows():
		l.it, l.character = ability.Seen, cmp.Or(l.character, ability.Seen)
		l.seen, l.hasRest, l.discarded = s, false, false
	case s.Op == ability.Choose:
		l.require(!l.unused)
		l.it, l.character = ability.Chosen, ability.Chosen
		l.chosen, l.unused = s, true
		l.hasRest = l.hasRest || s.Cards.From == ability.Seen
	case s.Op == ability.Move && s.To.Zone == ability.Stage && s.Cards.From == ability.InZone:
		l.it, l.character = ability.InZone, ability.InZone
	case (s.Op == ability.Move || s.Op == ability.SetState) && (s.Cards.From == ability.InZone || s.Cards.From == ability.This),
		s.Op == ability.Reveal && s.Cards.From == ability.InZone:
		l.it = ability.InZone
	}
	if s.To.Zone == ability.Waiting {
		l.discards++
		l.discarded = s.Shows() || s.Cards.From == ability.Seen
	}
	if s.Op == ability.Repeat {
		l.require(l.repeats == 0)
		l.repeats++
		defer func() { l.repeats-- }()
	}
	l.steps(s.Steps)
}

func (l *linker) modifiers(s *ability.Step) {
	if s.Op != ability.Modify {
		return
	}
	l.require((s.Duration == ability.Always) == (l.ability.Kind == ability.Continuous))
	l.require(s.Cards.Pick == ability.All)
	l.require(s.Cards.From != ability.InZone || s.Cards.Zone == ability.Stage)
	character := l.character
	if s.Cards.From != ability.This {
		l.character = ability.Recipient
	}
	for i := range s.Modifiers {
		l.amount(&s.Modifiers[i].Amount)
		if grant := s.Modifiers[i].Grant; grant != nil {
			l.require(link(grant) && grant.Zone == ability.Stage)
			l.require(grant.Kind != ability.Continuous || changesOnlyThis(grant))
			l.ability.Names = append(l.ability.Names, grant.Names...)
		}
	}
	l.character = character
}
