package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) transfer() g.Node {
	if p.Import.Preview != nil {
		return p.importPreview()
	}
	return h.Section(h.Class("panel"), h.Aria("label", "Import and export"),
		h.P(h.Class("actions"),
			ui.FileButton("Import CSV", state.ImportFile, "", h.Data("drop", string(state.ImportFile)), h.Accept(".csv,.tsv,.txt,text/csv,text/plain")),
			ui.Button(state.ExportCollection, "", h.Class("button"), g.If(len(p.Collection.Table.Rows) == 0, h.Disabled()), ui.DownloadIcon, g.Text("Export CSV"))),
		ui.Foldable(&p.Site, "paste", g.Text("Paste a list of names"), func() g.Node {
			return h.Form(h.Class("fields"), ui.On(state.ImportPasted, ""),
				// A parser drops a textarea's first line end, so it gets one to drop.
				h.Textarea(h.ID("pasted"), h.Rows("5"), h.Required(), h.Aria("label", "Card names, one a line"),
					h.Placeholder("One card a line, such as\n"+p.Set.Cards[0].String()), ui.On(state.PasteList, ""), g.Text("\n"+p.Import.Pasted)),
				h.Button(h.Class("button"), g.Text("Preview")))
		}),
		ui.Progress(p.Import.Reading, "Reading", state.DropImport, state.RetryImport, ""),
		ui.Hint("Saved in this browser only. Some browsers clear that after a week without a visit, so export a copy."))
}

func (p page) importPreview() g.Node {
	preview := p.Import.Preview
	holdings, unmatched := preview.Collection.Holdings, preview.Unmatched
	return ui.Panel("Preview of "+p.Import.File.Name, ui.TestID("preview"),
		h.P(g.Textf("%s read, %d matched to a card.", ui.Few(len(holdings), "row"), len(holdings)-len(unmatched))),
		g.If(len(preview.Warnings) > 0, h.P(h.Class("notice"), ui.WarningIcon, h.Span(g.Text(preview.Warnings.Error())))),
		g.If(len(unmatched) > 0, g.Group{
			h.H3(g.Text("Kept, but not used")),
			ui.FirstFew(&p.Site, "unmatched", 8, unmatched, "faults", func(fault dataset.Fault) g.Node {
				return h.Li(h.B(g.Textf("Line %d: ", fault.Line)), g.Text(fault.Cause))
			}),
		}),
		h.H3(g.Text("Rows")),
		ui.FirstFew(&p.Site, "previewed", 3, holdings, "rows", func(holding dataset.Holding) g.Node { return h.Li(h.Class("row"), holdingText(holding)) }),
		h.P(h.Class("actions"),
			ui.Button(state.AddImport, "", h.Class("button primary"), g.Text("Add to my cards")),
			g.If(len(p.Collection.Table.Rows) > 0, ui.Button(state.ReplaceByImport, "", h.Class("button"), g.Text("Replace my cards"))),
			ui.Button(state.DropImport, "", h.Class("button"), g.Text("Cancel"))))
}
