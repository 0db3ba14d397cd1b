package libraryview

import (
	"errors"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/sets"
	"supportdeck/wasm/internal/ui"
)

func (p page) dataScreen() g.Node {
	return g.Group{
		heading(g.Text("Card data")),
		ui.Region("transfer",
			ui.Progress(p.Transfer.Working, "Working on the files", library.CancelTransfer, library.RetryTransfer, ""),
			g.Iff(p.Transfer.Preview != nil, p.preview)),
		ui.Region("data", h.Class("tiles"),
			ui.Panel("Card sets", h.Ul(h.Class("rows"), ui.Each(p.Entries(), p.setRow)),
				ui.Hint("Your own sets are saved in this browser only, so export a copy.")),
			ui.Panel("Import",
				h.P(h.Class("dropzone"), g.Text("Drop the Data folder, its six files, a zip of it, or the workbook anywhere on this page.")),
				h.P(h.Class("actions"),
					ui.FileButton("Choose files", library.ImportSet, "", h.Multiple(), h.Accept(".txt,.zip,.xlsx")),
					ui.FileButton("Choose a folder", library.ImportSet, "", g.Attr("webkitdirectory")))),
			ui.Panel("Export the set in use",
				h.P(h.Class("actions"),
					ui.Button(library.ExportSet, string(protocol.ExportZip), h.Class("button"), ui.DownloadIcon, g.Text("Six files, zipped")),
					ui.Button(library.ExportSet, string(protocol.ExportWorkbook), h.Class("button"), ui.DownloadIcon, g.Text("Workbook"))),
				ui.Hint("The original program reads the six files.")),
			ui.Panel("Edit the set in use",
				h.P(h.Class("actions"),
					buttonLink(library.CardFormScreen.Route(""), ui.PlusIcon, g.Text("Card")),
					buttonLink(library.SkillFormScreen.Route(""), ui.PlusIcon, g.Text("Skill")),
					buttonLink(library.AffiliationFormScreen.Route(""), ui.PlusIcon, g.Text("Affiliation"))),
				ui.Hint("A card or a skill is edited from its own page, and an affiliation from here. A built-in set is copied first."),
				h.P(h.Class("tags"), g.Map(p.Set.Affiliations, func(name string) g.Node {
					return link(library.AffiliationFormScreen.Route(name), h.Class("tag"), g.Text(name))
				})))),
	}
}

func (p page) setRow(position int, entry sets.Entry) g.Node {
	kind, use := "Built in", ui.Button(library.UseSet, strconv.Itoa(position), h.Class("button"), g.Text("Use"), ui.Hidden(" "+entry.Title))
	if entry.Own {
		kind = "Yours"
	} else if entry.Source.Invented {
		kind = "Built in, and invented"
	}
	if entry == p.Current {
		use = h.Span(h.Class("chip"), g.Text("In use"))
	}
	return h.Li(h.Class("row"), ui.TestID("set"),
		h.P(h.Span(h.Class("card-name"), g.Text(entry.Title+" ")), h.Small(g.Text(kind+" "))), use,
		g.If(entry.Own, ui.IconButton(library.RemoveSet, strconv.Itoa(position), ui.CloseIcon, "Remove "+entry.Title)))
}

func (p page) preview() g.Node {
	preview := p.Transfer.Preview
	faults := func(title string, faults dataset.Faults) g.Node {
		return g.If(len(faults) > 0, g.Group{h.H3(g.Text(title)), ui.FirstFew(&p.Site, title, 5, faults, "faults", func(fault dataset.Fault) g.Node {
			return h.Li(g.Text(fault.Error()))
		})})
	}
	cancel := ui.Button(library.CancelTransfer, "", h.Class("button"), g.Text("Cancel"))
	if len(preview.Errors) > 0 {
		return ui.Panel("Import refused", ui.TestID("preview"),
			ui.Error(errors.New("nothing was imported, and the set in use is as it was: "+preview.Errors[0].Error()), cancel),
			faults("More faults", preview.Errors[1:]), faults("Warnings", preview.Warnings))
	}
	return ui.Panel("Preview", ui.TestID("preview"),
		h.P(g.Textf("The set has %s. ", ui.Few(preview.Cards, "card")), g.If(len(preview.Changes) == 0, g.Text("It does not differ from the set in use."))),
		h.Form(h.Class("actions"), ui.On(library.AcceptImport, ""),
			ui.TextInput("import-name", p.Transfer.Name, library.NameImport, "", h.Aria("label", "Name of the set"), h.Placeholder("Imported set")),
			h.Button(h.Class("button primary"), g.Text("Keep and use")), cancel),
		faults("Warnings", preview.Warnings),
		g.Map(preview.Changes, func(section dataset.Section) g.Node {
			return g.Group{
				h.H3(g.Textf("%s (%d)", section.Title, len(section.Changes))),
				ui.FirstFew(&p.Site, section.Title, 4, section.Changes, "faults", func(change dataset.Change) g.Node { return h.Li(g.Text(change.String())) }),
			}
		}))
}
