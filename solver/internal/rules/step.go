package rules

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// An Action is what a [Step] does.
type Action string

const (
	// Obtain adds base copies.
	Obtain Action = "obtain"
	// Evolve raises one copy as far as emax, and uses up a base copy for each stage.
	Evolve Action = "evolve"
	// Awaken raises one emax copy, and uses up none.
	Awaken Action = "awaken"
)

// A Step is one thing that a plan has the player do.
type Step struct {
	Do   Action
	Card dataset.CardID
	// Copies is the number of base copies to obtain, or that evolving uses up.
	Copies int
	// From and State are those of the copy before and after. Both are base for [Obtain].
	From, State dataset.State
}

// String returns the step as an instruction, such as "Obtain 3 copies of 2* Ashla".
func (s Step) String() string {
	switch s.Do {
	case Obtain:
		return fmt.Sprintf("Obtain %s of %s", copiesText(s.Copies, ""), s.Card)
	case Evolve:
		return fmt.Sprintf("Evolve %s from %s to %s, using up %s", s.Card, s.From, s.State, copiesText(s.Copies, "base "))
	}
	return "Awaken " + s.Card.String()
}

func copiesText(copies int, kind string) string {
	if copies == 1 {
		return "1 " + kind + "copy"
	}
	return fmt.Sprintf("%d %scopies", copies, kind)
}

// Apply returns the collection after the step, or an error that says what the step
// still lacks. It takes only free copies. The given collection, which may be nil, is
// left as it is. In the new one the rows for one card and state are added up.
func (s Step) Apply(set *dataset.Set, collection *dataset.Collection) (*dataset.Collection, error) {
	card, err := query.Placement{Card: s.Card, State: s.State}.Resolve(set)
	if err != nil {
		return nil, err
	}
	s.Card = card.CardID
	holdings, strays := matchedHoldings(set, collection)
	holdings, err = ApplyStep(s, holdings)
	if err != nil {
		return nil, err
	}
	return &dataset.Collection{Holdings: append(holdings, strays...)}, nil
}

// matchedHoldings returns one holding for each card and state, in the set's own
// spelling, and the holdings that the set has no card for.
func matchedHoldings(set *dataset.Set, collection *dataset.Collection) (holdings, strays []dataset.Holding) {
	if collection == nil {
		return nil, nil
	}
	owned, strays := collection.Match(set)
	return BareHoldings(owned), strays
}

// BareHoldings returns them without their cards.
func BareHoldings(owned []dataset.Owned) []dataset.Holding {
	return lists.Map(owned, func(own dataset.Owned) dataset.Holding { return own.Holding })
}

// ApplyStep changes matched holdings in place.
func ApplyStep(s Step, holdings []dataset.Holding) ([]dataset.Holding, error) {
	if !s.valid() {
		return nil, fmt.Errorf("no step can %s %s from %s to %s with %s", s.Do, s.Card, s.From, s.State, copiesText(s.Copies, ""))
	}
	var changes [dataset.Awakened + 1]int
	if s.Do == Obtain {
		changes[dataset.Base] += s.Copies
	} else {
		changes[dataset.Base] -= s.Copies
		changes[s.From]--
		changes[s.State]++
	}
	for i, change := range changes {
		state := dataset.State(i)
		at := slices.IndexFunc(holdings, func(held dataset.Holding) bool { return held.CardID == s.Card && held.State == state })
		if at < 0 {
			at = len(holdings)
			holdings = append(holdings, dataset.Holding{CardID: s.Card, State: state})
		}
		held := &holdings[at]
		if change < 0 && held.Free() < -change {
			lacking := copiesText(-change, "free "+state.String()+" ")
			return nil, fmt.Errorf("to %s %s takes %s, and the collection has %d", s.Do, s.Card, lacking, held.Free())
		}
		held.Copies += change
	}
	return slices.DeleteFunc(holdings, func(held dataset.Holding) bool { return held.Copies == 0 }), nil
}

func (s Step) valid() bool {
	switch s.Do {
	case Obtain:
		return s.Copies > 0 && s.From == dataset.Base && s.State == dataset.Base
	case Evolve:
		return dataset.Base <= s.From && s.From < s.State && s.State <= dataset.Emax && s.Copies == int(s.State-s.From)
	case Awaken:
		return s.Copies == 0 && s.From == dataset.Emax && s.State == dataset.Awakened
	}
	return false
}
