package sets

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Card data"
	return name, g.Group{
		ui.Heading(g.Text(name)),
		ui.Region("transfer", g.Iff(s.importer.preview.Answer != nil, s.importer.previewPanel)),
		ui.Region("first-steps", s.app.FirstSteps()),
		ui.Region("data", h.Class("tiles"),
			ui.Panel("Card sets",
				h.Ul(h.Class("rows"), g.Map(s.app.Sets.Entries(), s.setRow)),
				ui.Actions(ui.Button(action.OnClick(s, startEmpty{}), ui.PlusIcon, g.Text("Start an empty set"))),
				ui.Hint("Your own sets are saved in this browser only, so export a copy.")),
			s.importer.choosePanel(),
			s.exportPanel(),
			s.editPanel()),
	}
}

func (s *Screen) setRow(entry cards.Entry) ui.Node {
	if form := s.renaming.Form(entry.Title); entry.Own && form != nil {
		return h.Li(h.Class("row"), form)
	}
	kind := "Built in"
	switch {
	case entry.Own:
		kind = "Yours"
	case entry.Source.Invented:
		kind = "Built in, and invented"
	}
	use := ui.Button(action.OnClick(s, useSet{entry.ID(), entry.Title}), g.Text("Use"), ui.Hidden(" "+entry.Title))
	if entry == s.app.Sets.Current {
		use = h.Span(h.Class("chip"), g.Text("In use"))
	}
	return h.Li(h.Class("row"), ui.TestID("set"),
		h.P(h.Span(h.Class("card-name"), g.Text(entry.Title+" ")), h.Small(g.Text(kind+" "))), use,
		g.If(entry.Own, g.Group{
			s.renaming.Button(entry.Title),
			ui.IconButton(action.OnClick(s, deleteSet{entry.Title}), ui.CloseIcon, "Remove "+entry.Title),
		}))
}

func (s *Screen) exportPanel() ui.Node {
	return ui.Panel("Export the set in use",
		ui.Actions(
			ui.DownloadButton(action.OnClick(s, export{files.Zip}), g.Text("Six files, zipped")),
			ui.DownloadButton(action.OnClick(s, export{files.Workbook}), g.Text("Workbook")),
			ui.DownloadButton(action.OnClick(s, export{files.Tables}), g.Text("CSV tables, zipped"))),
		ui.Progress(s.downloads, "Writing the file"),
		ui.Hint("Each holds the set's notes too. The CSV tables are the easiest to type in. The original program reads the six files."))
}

func (s *Screen) editPanel() ui.Node {
	return ui.Panel("Edit the set in use",
		ui.Actions(
			ui.ButtonLink(builder.CardFormPath, ui.PlusIcon, g.Text("Card")),
			ui.ButtonLink(builder.SkillFormPath, ui.PlusIcon, g.Text("Skill")),
			ui.ButtonLink(builder.AffiliationFormPath, ui.PlusIcon, g.Text("Affiliation")),
			ui.ButtonLink(builder.NotesFormPath, ui.PencilIcon, g.Text("Presets"))),
		ui.Hint("A card or a skill is edited from its own page, and an affiliation from here. A built-in set is copied first."),
		h.P(h.Class("tags"), s.app.Legend().Each(func(name string, label ui.Node) ui.Node {
			return ui.Link(builder.AffiliationFormPath.With("id", name), h.Class("tag"), label)
		})))
}
