package libraryview

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/ui"
)

// form leads back to a screen about its subject, or to a list if it has none.
func (p page) form(noun string, subject, list library.Screen, fields ...g.Node) g.Node {
	title, back := "New "+noun, list.Route("")
	if p.Form.Subject != "" {
		title, back = "Edit "+p.Form.Subject, subject.Route(p.Form.Subject)
	}
	return g.Group{
		heading(g.Text(title)),
		ui.Region("form", h.Form(h.Class("panel fields"), ui.On(library.SubmitForm, ""), g.Group(fields), ui.Error(p.Form.Err),
			h.P(h.Class("actions"),
				h.Button(h.Class("button primary"), g.Text("Save")),
				buttonLink(back, g.Text("Cancel")),
				g.If(p.Form.Subject != "", ui.Button(library.RemoveSubject, "", h.Class("button danger"), g.Text("Remove this "+noun)))))),
	}
}

func (p page) textField(key, label string, more ...g.Node) g.Node {
	return ui.Field(label, ui.TextInput("field-"+key, p.Form.Fields[key], library.SetField, key+"=", h.Aria("label", label), g.Group(more)))
}

func (p page) cardForm() g.Node {
	rarity, _ := strconv.Atoi(p.Form.Fields["rarity"])
	awakens := p.Form.Fields["awakens"] == "true"
	return p.form("card", library.CardScreen, library.CardsScreen,
		p.textField("name", "Name"),
		ui.Field("Rarity", ui.Segmented("Rarity", library.SetField, cardview.RarityChoices("rarity=", rarity)[1:]...)),
		p.textField("cost", "Cost", g.Attr("inputmode", "numeric")),
		ui.Switch("Can awaken", "", awakens, library.SetField, "awakens="+strconv.FormatBool(!awakens)),
		p.affiliationToggles("Affiliations", library.ToggleAffiliation, p.Form.Affiliations))
}

func (p page) affiliationForm() g.Node {
	return p.form("affiliation", library.DataScreen, library.DataScreen, p.textField("name", "Name"))
}

func (p page) skillForm() g.Node {
	return p.form("skill", library.SkillScreen, library.SkillsScreen,
		p.textField("name", "Name"), p.textField("nickname", "Nickname"), p.textField("levels", "Number of levels", g.Attr("inputmode", "numeric")),
		h.Div(h.Class("fields"), ui.Each(p.Form.Carriers, p.carrierFields)),
		h.P(ui.Button(library.AddCarrier, "", h.Class("button"), ui.PlusIcon, g.Text("Add a carrier"))))
}

func (p page) carrierFields(index int, prefix string) g.Node {
	var needs g.Group
	for need := range dataset.MaxNeeds {
		key := library.NeedKey(prefix, need)
		needs = append(needs, h.Select(h.ID("field-"+key), h.Aria("label", fmt.Sprint("Need ", need+1)), ui.On(library.SetField, key+"="),
			h.Option(h.Value(""), g.Text("None")),
			g.Map(p.Set.Affiliations, func(name string) g.Node {
				return ui.Option(name, name, p.Form.Fields[key] == name)
			})))
	}
	return h.FieldSet(h.ID(prefix), h.Class("fields"), h.Legend(g.Textf("Carrier %d", index+1)),
		p.textField(prefix+"card", "Card", h.List(prefix+"cards")),
		cardview.Completions(p.Set, prefix+"cards", p.Form.Fields[prefix+"card"]),
		ui.Field("Needs", h.P(h.Class("actions"), needs)),
		p.textField(prefix+"thresholds", "Thresholds, one for each level", h.Placeholder("2 4 7")),
		h.P(ui.Button(library.RemoveCarrier, prefix, h.Class("link"), g.Text("Remove this carrier"))))
}
