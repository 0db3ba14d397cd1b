package library

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/edit"
	"supportdeck/wasm/internal/platform"
)

// The actions of the forms.
const (
	// SetField takes "key=value", and adds a field's own value.
	SetField platform.ActionName = "set-field"
	// ToggleAffiliation takes a name.
	ToggleAffiliation platform.ActionName = "toggle-affiliation"
	AddCarrier        platform.ActionName = "add-carrier"
	// RemoveCarrier takes one of [Form.Carriers].
	RemoveCarrier platform.ActionName = "remove-carrier"
	SubmitForm    platform.ActionName = "submit-form"
	// RemoveSubject removes the thing that the form is about.
	RemoveSubject platform.ActionName = "remove-subject"
)

var formHandlers = platform.Handlers[*App]{
	SetField:          (*App).fillForm,
	ToggleAffiliation: (*App).fillForm,
	AddCarrier:        (*App).fillForm,
	RemoveCarrier:     (*App).fillForm,
	SubmitForm:        (*App).submitForm,
	RemoveSubject:     (*App).submitForm,
}

// A Form is a card, a skill or an affiliation being edited, as text.
type Form struct {
	// Subject is the id of what is edited, or "" for a new one.
	Subject      string
	Fields       map[string]string
	Affiliations []string
	// Carriers holds the prefix of each carrier's keys in Fields.
	Carriers []string
	Err      error

	carriersAdded int
	// opened is the set and the subject as the form found them.
	opened string
}

// NeedKey returns the key of one of a carrier's needs.
func NeedKey(carrier string, need int) string { return carrier + "need" + strconv.Itoa(need) }

func (f *Form) addCarrier() (prefix string) {
	f.carriersAdded++
	prefix = "carrier" + strconv.Itoa(f.carriersAdded) + "-"
	f.Carriers = append(f.Carriers, prefix)
	return prefix
}

func (a *App) openCardForm(id string) (err error) {
	a.Form, a.Card = Form{Fields: map[string]string{"rarity": "4"}}, dataset.Card{}
	if id == "" {
		return nil
	}
	a.Card, err = a.Set.FindCard(id)
	a.Form = Form{Subject: a.Card.String(), Affiliations: a.Set.Names(a.Card.Affiliations), Fields: map[string]string{
		"name": a.Card.Name, "rarity": strconv.Itoa(a.Card.Rarity), "cost": strconv.Itoa(a.Card.Cost), "awakens": strconv.FormatBool(a.Card.CanAwaken),
	}}
	return err
}

func (a *App) openAffiliationForm(id string) error {
	a.Form = Form{Fields: map[string]string{}}
	if id == "" {
		return nil
	}
	found, err := a.Set.FindAffiliations(id)
	if err == nil {
		a.Form.Subject, a.Form.Fields["name"] = a.Set.Affiliations[found[0]], a.Set.Affiliations[found[0]]
	}
	return err
}

func (a *App) openSkillForm(id string) error {
	f := &a.Form
	if id == "" {
		*f = Form{Fields: map[string]string{"levels": "1"}}
		f.addCarrier()
		return nil
	}
	skill, err := a.Set.FindSkill(id)
	*f = Form{Subject: skill.Nickname, Fields: map[string]string{"name": skill.Name, "nickname": skill.Nickname, "levels": strconv.Itoa(skill.MaxLevel)}}
	for _, carrier := range skill.Carriers {
		prefix := f.addCarrier()
		f.Fields[prefix+"card"], f.Fields[prefix+"thresholds"] = carrier.String(), carrier.ThresholdsText()
		for i, name := range a.Set.NamesOf(carrier.Needs) {
			f.Fields[NeedKey(prefix, i)] = name
		}
	}
	return err
}

func (a *App) fillForm(action platform.Action) error {
	switch f := &a.Form; action.Name {
	case SetField:
		key, value, _ := strings.Cut(action.Arg, "=")
		f.Fields[key] = value + action.Value
	case ToggleAffiliation:
		f.Affiliations = toggled(f.Affiliations, action.Arg)
	case AddCarrier:
		f.addCarrier()
	default:
		f.Carriers = slices.DeleteFunc(f.Carriers, func(prefix string) bool { return prefix == action.Arg })
	}
	return nil
}

// A submission is what a form comes to: an edit, its label for Undo, and where to go then.
type submission struct {
	edit  edit.Edit
	label string
	next  platform.Route
}

// subjectNow describes the set in use, and the form's subject in it.
func (a *App) subjectNow() string {
	facts := []string{a.Current.Title}
	if card, err := a.Set.Card(a.Card.CardID); err == nil && a.Screen == CardFormScreen {
		facts = append(facts, fmt.Sprint(card.Cost, card.CanAwaken, a.Set.Names(card.Affiliations)))
	}
	if skill, err := a.Set.FindSkill(a.Form.Subject); err == nil && a.Screen == SkillFormScreen {
		facts = append(facts, skill.Name)
		for _, carrier := range skill.Carriers {
			facts = append(facts, fmt.Sprint(carrier, a.Set.NamesOf(carrier.Needs), carrier.Thresholds))
		}
	}
	return strings.Join(facts, "\n")
}

func (a *App) submitForm(action platform.Action) error {
	// Another tab may have edited the set, and this edit goes on top of that.
	a.Table.Refresh()
	a.Sync()
	if now := a.subjectNow(); now != a.Form.opened {
		a.Form.opened = now
		a.Form.Err = fmt.Errorf("this was changed elsewhere since the form opened; do it again to overrule that in %q", a.Current.Title)
		return nil
	}
	reader := formReader{Form: &a.Form, set: a.Set}
	var s submission
	switch remove := action.Name == RemoveSubject; {
	case a.Screen == CardFormScreen && remove:
		s = submission{edit.RemoveCard(a.Card.CardID), "removing " + a.Form.Subject, CardsScreen.Route("")}
	case a.Screen == SkillFormScreen && remove:
		s = submission{edit.RemoveSkill(a.Form.Subject), "removing " + a.Form.Subject, SkillsScreen.Route("")}
	case remove:
		s = submission{edit.RemoveAffiliation(a.Form.Subject), "removing " + a.Form.Subject, DataScreen.Route("")}
	case a.Screen == CardFormScreen:
		card := reader.card()
		s = submission{edit.PutCard(a.Card.CardID, card), "saving " + card.String(), CardScreen.Route(card.String())}
	case a.Screen == SkillFormScreen:
		skill := reader.skill()
		s = submission{edit.PutSkill(a.Form.Subject, skill), "saving " + skill.Nickname, SkillScreen.Route(skill.Nickname)}
	default:
		name := reader.text("name", "name")
		s = submission{edit.PutAffiliation(a.Form.Subject, name), "saving " + name, DataScreen.Route("")}
	}
	var files dataset.Files
	a.Form.Err = errors.Join(reader.errs...)
	if a.Form.Err == nil {
		files, a.Form.Err = edit.Apply(a.Set, s.edit)
	}
	if a.Form.Err == nil {
		a.Replace(s.label, files)
		a.Sync()
		a.goTo(s.next)
	}
	return nil
}
