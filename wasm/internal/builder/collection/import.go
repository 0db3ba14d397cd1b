package collection

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

const (
	pasteFold = "paste"
	// pastedName is that of the file that stands for the text box.
	pastedName = "Pasted list"
)

// An importer brings a collection in. Nothing changes until its preview is accepted.
type importer struct {
	app    *builder.App
	pasted string
	draft  *storage.Draft[string]
	// file is what is being imported, or nil.
	file    *platform.File
	preview *jobs.Question[files.Upload, dataset.Import]
}

func newImporter(app *builder.App) *importer {
	i := &importer{
		app:     app,
		draft:   storage.NewDraft[string](app, "pasted-cards", 1),
		preview: jobs.NewQuestion(jobs.NewBriefRunner(app, files.Binary), files.ReadCollection),
	}
	i.pasted, _ = i.draft.Load()
	app.Folds.Set(pasteFold, i.pasted != "")
	app.Guard(i.draft.AtRisk)
	return i
}

// read matches the file to the set in use.
func (i *importer) read() {
	if i.file == nil {
		i.preview.Drop()
	} else {
		i.preview.Ask(files.Upload{Set: i.app.Sets.Ref, Files: []platform.File{*i.file}})
	}
}

// open starts afresh on a file, or on none.
func (i *importer) open(file *platform.File) {
	i.preview.Drop()
	i.file = file
	i.read()
}

type importFile struct{}

func (importFile) Do(i *importer, given []platform.File) {
	file := given[0]
	// One byte past the limit is enough to be refused, and quicker to send.
	file.Content = file.Content[:min(len(file.Content), dataset.MaxFileBytes+1)]
	i.open(&file)
}

type paste struct{}

func (paste) Do(i *importer, text string) {
	i.pasted = text
	i.draft.Save(text)
	i.open(nil)
}

type importPasted struct{}

func (importPasted) Do(i *importer) {
	// The byte order mark says that this is UTF-8, however late its first accent.
	i.open(&platform.File{Name: pastedName, Content: []byte("\ufeff" + i.pasted)})
}

type acceptImport struct{ replace bool }

func (a acceptImport) Do(i *importer) {
	imported, name := i.preview.Answer.Collection.Holdings, i.file.Name
	if name == pastedName {
		i.pasted = ""
		i.draft.Clear()
	}
	i.open(nil)
	i.app.Record("Imported "+name, i.app.Collection.Change(func(holdings *cards.Holdings) {
		if a.replace {
			holdings.Clear()
		}
		for _, holding := range imported {
			holdings.Add(holding)
		}
	}))
	i.app.Go(builder.CollectionPath.With(ownedKey, "1"))
}

type cancelImport struct{}

func (cancelImport) Do(i *importer) { i.open(nil) }

func (i *importer) view() ui.Node {
	if i.preview.Answer != nil {
		return i.previewPanel(i.preview.Answer)
	}
	upload := action.OnUpload(i, importFile{})
	return h.Section(h.Class("panel"), h.Aria("label", "Import and export"),
		ui.Actions(
			ui.FileButton("Import CSV", upload, upload.AlsoOnDrop(), h.Accept(".csv,.tsv,.txt,text/csv,text/plain")),
			i.app.ExportCollectionButton()),
		i.app.Folds.Fold(pasteFold, g.Text("Paste a list of names"), i.pasteForm),
		ui.Progress(i.preview, "Reading"),
		ui.Hint("Saved in this browser only. Some browsers clear that after a week without a visit, so export a copy."))
}

func (i *importer) pasteForm() ui.Node {
	return ui.Form(action.OnClick(i, importPasted{}), h.Class("fields"),
		ui.TextArea("pasted", i.pasted, action.OnInput(i, paste{}), h.Rows("5"), h.Required(),
			h.Aria("label", "Card names, one a line"), h.Placeholder("One card a line, such as\n"+i.app.Set().Cards[0].String())),
		h.Button(h.Class("button"), g.Text("Preview")))
}

func (i *importer) previewPanel(preview *dataset.Import) ui.Node {
	title := "Preview of " + i.file.Name
	holdings, unmatched := preview.Collection.Holdings, preview.Unmatched
	return ui.Panel(title, ui.Reveal("preview", title), ui.TestID("preview"),
		h.P(g.Textf("%s read, %d matched to a card.", ui.Few(len(holdings), "row"), len(holdings)-len(unmatched))),
		g.If(len(preview.Warnings) > 0, ui.Warning(g.Text(preview.Warnings.Error()))),
		g.If(len(unmatched) > 0, g.Group{
			h.H3(g.Text("Kept, but not used")),
			ui.FirstFew(i.app.Folds, "unmatched", 8, unmatched, "faults", func(fault dataset.Fault) ui.Node {
				return h.Li(h.B(g.Textf("Line %d: ", fault.Line)), g.Text(fault.Cause))
			}),
		}),
		h.H3(g.Text("Rows")),
		ui.FirstFew(i.app.Folds, "previewed", 3, holdings, "rows", func(holding dataset.Holding) ui.Node {
			return h.Li(h.Class("row"), holdingText(holding))
		}),
		ui.Actions(
			ui.PrimaryButton(action.OnClick(i, acceptImport{replace: false}), g.Text("Add to my cards")),
			g.If(len(i.app.Collection.Rows) > 0, ui.Button(action.OnClick(i, acceptImport{replace: true}), g.Text("Replace my cards"))),
			ui.Button(action.OnClick(i, cancelImport{}), g.Text("Cancel"))))
}
