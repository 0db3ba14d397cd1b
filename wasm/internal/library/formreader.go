package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"supportdeck/dataset"
)

// A formReader turns a form's text into values, and notes all that is wrong with it.
type formReader struct {
	*Form
	set  *dataset.Set
	errs []error
}

func (r *formReader) check(err error) {
	if err != nil {
		r.errs = append(r.errs, err)
	}
}

// text returns a field as reading it from a file would.
func (r *formReader) text(key, label string) string {
	text := norm.NFC.String(strings.Join(strings.Fields(r.Fields[key]), " "))
	if text == "" {
		r.check(fmt.Errorf("the %s is missing", label))
	}
	return text
}

func (r *formReader) number(text, label string, low, high int) int {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < low || number > high {
		r.check(fmt.Errorf("%s must be a whole number from %d to %d, not %q", label, low, high, text))
	}
	return number
}

func (r *formReader) card() dataset.Card {
	affiliations, err := r.set.FindAffiliations(r.Affiliations...)
	r.check(err)
	return dataset.Card{
		CardID:       dataset.CardID{Name: r.text("name", "name"), Rarity: r.number(r.Fields["rarity"], "the rarity", dataset.MinRarity, dataset.MaxRarity)},
		Cost:         r.number(r.Fields["cost"], "the cost", 0, dataset.MaxNumber),
		Affiliations: dataset.AffiliationsOf(affiliations...),
		CanAwaken:    r.Fields["awakens"] == "true",
	}
}

func (r *formReader) skill() dataset.Skill {
	skill := dataset.Skill{
		Name: r.text("name", "name"), Nickname: r.text("nickname", "nickname"),
		MaxLevel: r.number(r.Fields["levels"], "the number of levels", 1, dataset.MaxLevels),
	}
	for i, prefix := range r.Carriers {
		carrier := formReader{Form: r.Form, set: r.set}
		skill.Carriers = append(skill.Carriers, carrier.carrier(prefix, skill.MaxLevel))
		for _, err := range carrier.errs {
			r.check(fmt.Errorf("carrier %d: %w", i+1, err))
		}
	}
	return skill
}

func (r *formReader) carrier(prefix string, levels int) dataset.Carrier {
	card, err := r.set.FindCard(r.Fields[prefix+"card"])
	r.check(err)
	var names []string
	for need := range dataset.MaxNeeds {
		names = append(names, r.Fields[NeedKey(prefix, need)])
	}
	needs, err := r.set.FindAffiliations(slices.DeleteFunc(names, func(name string) bool { return name == "" })...)
	r.check(err)
	carrier := dataset.Carrier{Card: card, Needs: needs}
	for text := range strings.FieldsSeq(strings.ReplaceAll(r.Fields[prefix+"thresholds"], ",", " ")) {
		carrier.Thresholds = append(carrier.Thresholds, r.number(text, "a threshold", 0, dataset.MaxNumber))
	}
	if len(carrier.Thresholds) != levels {
		r.check(fmt.Errorf("%d levels need as many thresholds, not %d", levels, len(carrier.Thresholds)))
	}
	return carrier
}
