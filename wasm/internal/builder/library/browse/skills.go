package browse

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

type skillList struct{ app *builder.App }

// NewSkills returns the list of skills.
func NewSkills(app *builder.App) builder.Screen { return skillList{app} }

func (skillList) Open(page.Visit) error { return nil }

func (s skillList) View() (title string, view ui.Node) {
	const name = "Skills"
	return name, g.Group{
		ui.Heading(g.Text(name), ui.ButtonLink(builder.SkillFormPath, ui.PlusIcon, g.Text("Add a skill"))),
		h.Div(h.Class("tiles"), g.Map(s.app.Set().Skills, func(skill dataset.Skill) ui.Node {
			return h.Section(h.Class("panel"),
				h.H2(ui.Link(builder.SkillLink(skill.Nickname), g.Text(cardview.SkillTitle(skill)))),
				carrierTable(s.app, skill))
		})),
	}
}

// A skillPage is the screen of the skill that the link's "id" names.
type skillPage struct {
	app   *builder.App
	skill dataset.Skill
}

// NewSkill returns the screen of one skill.
func NewSkill(app *builder.App) builder.Screen { return &skillPage{app: app} }

func (s *skillPage) Open(visit page.Visit) (err error) {
	s.skill, err = s.app.Set().FindSkill(visit.Get("id"))
	return err
}

func (s *skillPage) View() (title string, view ui.Node) {
	skill := s.skill
	effects := cardview.Explanation(s.app.Set(), skill, 0)
	search := query.Personal(s.app, builder.SearchPath)
	search.Query.Skills = []solver.Goal{{Skill: skill.Nickname, Level: skill.MaxLevel}}
	return cardview.SkillTitle(skill), g.Group{
		ui.Heading(g.Text(cardview.SkillTitle(skill)),
			ui.ButtonLink(search.Route(), g.Text("Find a deck")),
			ui.ButtonLink(builder.SkillFormPath.With("id", skill.Nickname), g.Text("Edit"))),
		g.If(effects != nil, ui.Panel("What it does", effects)),
		ui.Panel(ui.Few(len(skill.Carriers), "carrier"),
			ui.Hint("For a level, the deck's total in each of the carrier's affiliations must reach that level's threshold."),
			carrierTable(s.app, skill)),
	}
}

func carrierTable(app *builder.App, skill dataset.Skill) ui.Node {
	headings := []string{"Carrier, and thresholds by level"}
	for level := 1; level <= skill.MaxLevel; level++ {
		headings = append(headings, strconv.Itoa(level))
	}
	return ui.Table(headings, g.Map(skill.Carriers, func(carrier dataset.Carrier) ui.Node {
		return ui.TableRow(g.Group{
			ui.Link(builder.CardLink(carrier.CardID), cardview.Name(carrier.CardID)),
			h.Small(g.Text(" needs "), app.Legend().List(carrier.Needs)),
		}, carrier.Thresholds...)
	}))
}
