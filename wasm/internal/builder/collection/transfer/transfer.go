// Package transfer is the part of "My cards" that brings a collection in from a file or
// a pasted list. Nothing changes until its preview is accepted.
package transfer

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// pastedName is that of the file that stands for the text box.
const pastedName = "Pasted list"

// A Panel has the import, the export, and the kept rows that match no card.
type Panel struct {
	app         *builder.App
	pasting     bool
	pasted      string
	pastedDraft *storage.Draft[string]
	reading     *jobs.Question[files.Upload, dataset.Import]
	preview     *preview
	strays      *mender
	// justImported brings the page back to its top, from the end of a long preview.
	justImported bool
}

// New returns the panel, with any preview that this tab had open.
func New(app *builder.App) *Panel {
	p := &Panel{
		app:         app,
		pastedDraft: storage.NewDraft[string](app, "pasted-cards", 1),
		reading:     jobs.NewQuestion(jobs.NewBriefRunner(app, files.Binary), files.ReadCollection),
	}
	p.preview = newPreview(app, p.accepted)
	p.strays = newMender(app, "kept", p.replaceStray)
	p.pasted, _ = p.pastedDraft.Load()
	p.pasting = p.pasted != ""
	app.Guard(p.pastedDraft.AtRisk)
	return p
}

// Open follows a visit, which may be for a change of the set or of the collection.
func (p *Panel) Open(cause page.Cause) {
	p.justImported = p.justImported && cause == page.Refreshed
	p.preview.refresh()
}

func (p *Panel) read(given []platform.File) {
	p.reading.Drop()
	p.reading.OnReply = func() { p.preview.open(given[0].Name, *p.reading.Answer) }
	p.reading.Ask(files.Upload{Set: p.app.Sets.Ref, Files: files.CutAtLimit(given)})
}

func (p *Panel) accepted(name string) {
	p.justImported = true
	if name == pastedName {
		p.pasted, p.pasting = "", false
		p.pastedDraft.Clear()
	}
}

func (p *Panel) replaceStray(done string, which rowKey, edit func(row) []row) {
	p.app.Record(done, p.app.Collection.Change(func(holdings *cards.Holdings) {
		for _, edited := range edit(row{Holding: holdings.Take(which.place)}) {
			holdings.Add(edited.Holding)
		}
	}))
}

type importFile struct{}

func (importFile) Do(p *Panel, given []platform.File) { p.read(given) }

type paste struct{}

func (paste) Do(p *Panel, text string) {
	p.pasted = text
	p.pastedDraft.Save(text)
	p.reading.Drop()
}

type importPasted struct{}

func (importPasted) Do(p *Panel) {
	p.read([]platform.File{{Name: pastedName, Content: []byte(p.pasted)}})
}

type togglePasting struct{}

func (togglePasting) Do(p *Panel) { p.pasting = !p.pasting }

// Import returns the preview if one is open, and else the ways in.
func (p *Panel) Import() ui.Node {
	if p.preview.isOpen() {
		return p.preview.view()
	}
	upload := action.OnUpload(p, importFile{})
	label := h.Aria("label", "Import")
	if p.justImported {
		label = ui.Reveal("imported", "Import")
	}
	return h.Section(h.Class("panel ways"), label,
		ui.Actions(
			ui.FileButton("Import CSV or Excel", upload, upload.AlsoOnDrop(), h.Accept(".csv,.tsv,.txt,.xlsx,text/csv,text/plain")),
			ui.Button(action.OnClick(p, togglePasting{}), ui.Flag("expanded", p.pasting), g.Text("Paste a list"), ui.Hidden(" of names"))),
		g.Iff(p.pasting, p.pasteForm),
		ui.Progress(p.reading, "Reading"),
		g.If(len(p.app.Removed.Rows) > 0 && len(p.app.Collection.Rows) == 0, h.P(ui.Link(builder.BackupPath, g.Text("Bring back removed cards")))),
		g.Iff(len(p.app.Collection.Strays) > 0, p.strayList))
}

// Export returns the ways out.
func (p *Panel) Export() ui.Node {
	return ui.Panel("Keep a copy",
		ui.Hint("Your cards are saved in this browser only. Some browsers clear that after a week without a visit."),
		ui.Actions(p.app.ExportCollectionButton(), ui.ButtonLink(builder.BackupPath, g.Text("Back up everything")),
			g.If(len(p.app.Removed.Rows) > 0, ui.ButtonLink(builder.BackupPath, g.Text("Bring back what was removed")))))
}

func (p *Panel) pasteForm() ui.Node {
	example := "Its name"
	if known := p.app.Set().Cards; len(known) > 0 {
		example = known[0].Name
	}
	return ui.Form(action.OnClick(p, importPasted{}), h.Class("fields"),
		ui.TextArea("pasted", p.pasted, action.OnInput(p, paste{}), h.Rows("5"), h.Required(),
			h.Aria("label", "Card names, one a line"), h.Placeholder("One card a line, such as\n3x "+example+" (emax)")),
		h.Button(h.Class("button"), g.Text("Preview")))
}

func (p *Panel) strayList() ui.Node {
	strays := p.app.Collection.Strays
	title := fmt.Sprintf("Match %s: %s", ui.Few(len(strays), "kept row"), strays[0].Name)
	if len(strays) > 1 {
		title += ", …"
	}
	return h.Div(ui.TestID("strays"), p.app.Folds.Fold("strays", g.Text(title), func() ui.Node {
		return g.Group{
			ui.Hint("These name no card of this set. They are kept and exported, but no search uses them. Matching one adds it to your cards."),
			ui.PagedBy(firstMended, p.app.Folds, "strays", "rows", strays, "rows", func(stray dataset.Holding) ui.Node { return p.strays.view(row{Holding: stray}, nil) }),
		}
	}))
}
