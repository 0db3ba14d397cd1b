package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

type skillFields struct {
	Nickname, Levels string
	Carriers         []carrierFields
	Notes            skillNotes
	// LastID is the highest that a carrier has had.
	LastID carrierID
}

// A carrierID names a carrier's fields, which may all be empty.
type carrierID int

type carrierFields struct {
	ID               carrierID
	Card, Thresholds string
	Needs            [dataset.MaxNeeds]string
}

func (s *skillFields) add(carrier carrierFields) {
	s.LastID++
	carrier.ID = s.LastID
	s.Carriers = slices.Concat(s.Carriers, []carrierFields{carrier})
}

type skillKind struct{}

// NewSkill returns the form of a skill.
func NewSkill(app *builder.App) builder.Screen { return newForm(app, skillKind{}) }

func (skillKind) noun() string { return "skill" }

func (skillKind) load(set *dataset.Set, id string) (string, fields, error) {
	if id == "" {
		typed := fields{skillFields: skillFields{Levels: "1", Notes: skillNotes{Loaded: true}}}
		typed.add(carrierFields{})
		return "", typed, nil
	}
	skill, err := set.FindSkill(id)
	if err != nil {
		return "", fields{}, err
	}
	typed := fields{Name: skill.Name}
	typed.Nickname, typed.Levels, typed.Notes = skill.Nickname, strconv.Itoa(skill.MaxLevel), loadSkillNotes(set.Notes, skill.Nickname)
	for _, carrier := range skill.Carriers {
		row := carrierFields{Card: carrier.String(), Thresholds: carrier.ThresholdsText()}
		copy(row.Needs[:], set.NamesOf(carrier.Needs))
		typed.add(row)
	}
	return skill.Nickname, typed, nil
}

func (skillKind) save(r *reader, subject string, typed fields) submission {
	skill := dataset.Skill{
		Name:     r.text(typed.Name, "name"),
		Nickname: r.text(typed.Nickname, "nickname"),
		MaxLevel: r.number(typed.Levels, "the number of levels", 1, dataset.MaxLevels),
	}
	for i, carrier := range typed.Carriers {
		ofCarrier := &reader{set: r.set}
		skill.Carriers = append(skill.Carriers, carrier.read(ofCarrier, skill.MaxLevel))
		for _, err := range ofCarrier.errs {
			r.check(fmt.Errorf("carrier %d: %w", i+1, err))
		}
	}
	return submission{
		edit: putSkill(subject, skill, typed.Notes, typed.Notes.effects(r, skill.MaxLevel)),
		done: "Wrote " + skill.Nickname, next: builder.SkillLink(skill.Nickname),
		rename: cards.Rename{Kind: cards.Skill, From: subject, To: skill.Nickname},
	}
}

func (c carrierFields) read(r *reader, levels int) dataset.Carrier {
	card, err := r.set.FindCard(c.Card)
	r.check(err)
	needs, err := r.set.FindAffiliations(slices.DeleteFunc(c.Needs[:], func(name string) bool { return name == "" })...)
	r.check(err)
	carrier := dataset.Carrier{Card: card, Needs: needs}
	for text := range strings.FieldsSeq(strings.ReplaceAll(c.Thresholds, ",", " ")) {
		carrier.Thresholds = append(carrier.Thresholds, r.number(text, "a threshold", 0, dataset.MaxNumber))
	}
	if len(carrier.Thresholds) != levels {
		r.check(fmt.Errorf("it needs %s, one for each level, and has %d", ui.Few(levels, "threshold"), len(carrier.Thresholds)))
	}
	return carrier
}

func (skillKind) remove(_ *dataset.Set, subject string) submission {
	return submission{edit: removeSkill(subject), done: "Removed " + subject, next: builder.SkillsPath}
}

func (skillKind) home(subject string) route.Route {
	if subject == "" {
		return builder.SkillsPath
	}
	return builder.SkillLink(subject)
}

func (skillKind) translated(typed fields, names cards.Translation) fields {
	typed.Carriers = slices.Clone(typed.Carriers)
	for i := range typed.Carriers {
		carrier := &typed.Carriers[i]
		carrier.Card = names.Name(cards.Card, carrier.Card)
		copy(carrier.Needs[:], names.Names(cards.Affiliation, carrier.Needs[:]))
	}
	typed.Notes.Opposed = names.Names(cards.Skill, typed.Notes.Opposed)
	return typed
}

type typeSkillName struct{}

func (typeSkillName) Do(f *form, text string) { f.change(func(s *fields) { s.Name = text }) }

type typeNickname struct{}

func (typeNickname) Do(f *form, text string) {
	f.change(func(s *fields) { s.Nickname = text })
}

type typeLevels struct{}

func (typeLevels) Do(f *form, text string) { f.change(func(s *fields) { s.Levels = text }) }

type addCarrier struct{}

func (addCarrier) Do(f *form) { f.change(func(s *fields) { s.add(carrierFields{}) }) }

func (s *skillFields) position(id carrierID) int {
	return slices.IndexFunc(s.Carriers, func(carrier carrierFields) bool { return carrier.ID == id })
}

type removeCarrier struct{ carrier carrierID }

func (a removeCarrier) Do(f *form) {
	link, at := f.app.Route(), f.Fields.position(a.carrier)
	removed := f.Fields.Carriers[at]
	f.change(func(s *fields) { s.Carriers = slices.Concat(s.Carriers[:at], s.Carriers[at+1:]) })
	subject := f.subject
	f.app.Record(fmt.Sprint("Took out carrier ", at+1), page.Undoer{Undo: func() {
		f.app.Go(link)
		if f.subject == subject && f.Fields.position(removed.ID) < 0 {
			f.change(func(s *fields) {
				s.Carriers = slices.Insert(slices.Clone(s.Carriers), min(at, len(s.Carriers)), removed)
			})
		}
	}})
}

func changeCarrier(f *form, id carrierID, edit func(*carrierFields)) {
	f.change(func(s *fields) {
		s.Carriers = slices.Clone(s.Carriers)
		edit(&s.Carriers[s.position(id)])
	})
}

type typeCarrierCard struct{ carrier carrierID }

func (a typeCarrierCard) Do(f *form, text string) {
	changeCarrier(f, a.carrier, func(c *carrierFields) { c.Card = text })
}

type typeThresholds struct{ carrier carrierID }

func (a typeThresholds) Do(f *form, text string) {
	changeCarrier(f, a.carrier, func(c *carrierFields) { c.Thresholds = text })
}

type chooseNeed struct {
	carrier carrierID
	need    int
}

func (a chooseNeed) Do(f *form, affiliation string) {
	changeCarrier(f, a.carrier, func(c *carrierFields) { c.Needs[a.need] = affiliation })
}

func (skillKind) view(f *form) ui.Node {
	return g.Group{
		textField("name", "Name", f.Fields.Name, action.OnInput(f, typeSkillName{})),
		textField("nickname", "Nickname", f.Fields.Nickname, action.OnInput(f, typeNickname{})),
		textField("levels", "Number of levels", f.Fields.Levels, action.OnInput(f, typeLevels{}), ui.Numeric()),
		h.Div(h.Class("fields"), ui.Each(f.Fields.Carriers, func(i int, carrier carrierFields) ui.Node { return carrier.view(f, i+1) })),
		h.P(ui.Button(action.OnClick(f, addCarrier{}), ui.PlusIcon, g.Text("Add a carrier"))),
		f.Fields.Notes.view(f),
	}
}

func (c carrierFields) view(f *form, number int) ui.Node {
	id := fmt.Sprint("carrier", c.ID)
	needs := ui.Each(c.Needs[:], func(need int, chosen string) ui.Node {
		return ui.Select(fmt.Sprint(id, "-need", need), fmt.Sprint("Need ", need+1), action.OnInput(f, chooseNeed{c.ID, need}),
			ui.Option("", "None", chosen == ""),
			g.Map(f.app.Set().Affiliations, func(name string) ui.Node { return ui.Option(name, name, name == chosen) }))
	})
	return h.FieldSet(h.ID(id), h.Class("fields"), h.Legend(g.Textf("Carrier %d", number)),
		textField(id+"-card", "Card", c.Card, action.OnInput(f, typeCarrierCard{c.ID}), h.List(id+"-cards")),
		cardview.Completions(f.app.Set(), id+"-cards", c.Card),
		ui.Field("Needs", ui.Actions(needs)),
		textField(id+"-thresholds", "Thresholds, one for each level", c.Thresholds, action.OnInput(f, typeThresholds{c.ID}), h.Placeholder("2 4 7")),
		h.P(ui.Control(action.OnClick(f, removeCarrier{c.ID}), h.Class("link"), g.Text("Remove this carrier"))))
}
