package sets

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

const defaultName = "Imported set"

// An importer brings a set in. Nothing changes until its preview is accepted.
type importer struct {
	app *builder.App
	// given are the files that are being imported, or nil.
	given   []platform.File
	name    string
	preview *jobs.Question[files.Upload, files.SetPreview]
}

func newImporter(app *builder.App) *importer {
	i := &importer{app: app, preview: jobs.NewQuestion(jobs.NewBriefRunner(app, files.Binary), files.ReadSet)}
	// The files may be far too large for a draft.
	app.Guard(func() bool { return i.preview.Answer != nil && len(i.preview.Answer.Errors) == 0 })
	return i
}

// read compares the files with the set in use.
func (i *importer) read() {
	if i.given != nil {
		i.preview.Ask(files.Upload{Set: i.app.Sets.Ref, Files: i.given})
	}
}

type importSet struct{}

// Choose picks what to read of all that the user gave, which may be a whole
// checkout of the original: a set's files if there are any, and else the archives.
func (importSet) Choose(paths []string) []string {
	cardFiles := slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return dataset.ProperFileName(path.Base(name)) == "" })
	if len(cardFiles) > 0 || len(paths) == 0 {
		return cardFiles
	}
	archives := slices.DeleteFunc(slices.Clone(paths), func(name string) bool {
		isLock := strings.IndexAny(path.Base(name), ".~") == 0
		return isLock || !slices.Contains([]string{".zip", ".xlsx"}, strings.ToLower(path.Ext(name)))
	})
	if len(archives) == 0 {
		return paths[:1]
	}
	// Two are enough to be asked to choose.
	return archives[:min(len(archives), 2)]
}

func (importSet) Do(i *importer, given []platform.File) {
	cancelImport{}.Do(i)
	i.given = given
	// Several loose files have no name in common.
	if name, _, inFolder := strings.Cut(given[0].Name, "/"); inFolder || len(given) == 1 {
		i.name = strings.TrimSuffix(name, path.Ext(name))
	}
	i.read()
}

type typeName struct{}

func (typeName) Do(i *importer, name string) { i.name = name }

type acceptImport struct{}

func (acceptImport) Do(i *importer) {
	i.app.Sets.Refresh()
	name := i.app.Sets.FreeName(cmp.Or(strings.TrimSpace(i.name), defaultName))
	imported := i.preview.Answer.Files
	cancelImport{}.Do(i)
	i.app.RecordSets("Imported "+name, func() storage.Change { return i.app.Sets.Add(name, data.Source{}, imported) })
}

type cancelImport struct{}

func (cancelImport) Do(i *importer) {
	i.given, i.name = nil, ""
	i.preview.Drop()
}

func (i *importer) choosePanel() ui.Node {
	upload := action.OnUpload(i, importSet{})
	return ui.Panel("Import", upload.AlsoOnDrop(),
		h.P(h.Class("dropzone"), g.Text("Drop the Data folder or a set's CSV tables, a zip of either, or the workbook anywhere on this page.")),
		ui.Actions(
			ui.FileButton("Choose files", upload, h.Multiple(), h.Accept(".txt,.csv,.zip,.xlsx")),
			ui.FileButton("Choose a folder", upload, g.Attr("webkitdirectory"))),
		ui.Progress(i.preview, "Reading"))
}

func (i *importer) previewPanel() ui.Node {
	preview := i.preview.Answer
	cancel := ui.Button(action.OnClick(i, cancelImport{}), g.Text("Cancel"))
	if len(preview.Errors) > 0 {
		return ui.Panel("Import refused", ui.Reveal("preview", "Import refused"), ui.TestID("preview"),
			ui.Error(errors.New("nothing was imported, and the set in use is as it was: "+preview.Errors[0].Error()), cancel),
			i.faults("More faults", preview.Errors[1:]),
			i.faults("Warnings", preview.Warnings))
	}
	return ui.Panel("Preview", ui.Reveal("preview", "Preview of the import"), ui.TestID("preview"),
		h.P(g.Textf("The set has %s. ", preview.Cards), g.If(len(preview.Changes) == 0, g.Text("It does not differ from the set in use."))),
		ui.Form(action.OnClick(i, acceptImport{}), h.Class("actions"),
			ui.TextInput("import-name", i.name, action.OnInput(i, typeName{}), h.Aria("label", "Name of the set"), h.Placeholder(defaultName)),
			h.Button(h.Class("button primary"), g.Text("Keep and use")), cancel),
		i.faults("Warnings", preview.Warnings),
		g.Map(preview.Changes, i.changes))
}

func (i *importer) faults(title string, faults dataset.Faults) ui.Node {
	item := func(fault dataset.Fault) ui.Node { return h.Li(g.Text(fault.Error())) }
	return g.If(len(faults) > 0, g.Group{h.H3(g.Text(title)), ui.FirstFew(i.app.Folds, title, 5, faults, "faults", item)})
}

func (i *importer) changes(section dataset.Section) ui.Node {
	item := func(change dataset.Change) ui.Node { return h.Li(g.Text(change.String())) }
	return g.Group{
		h.H3(g.Textf("%s (%d)", section.Title, len(section.Changes))),
		ui.FirstFew(i.app.Folds, section.Title, 4, section.Changes, "faults", item),
	}
}
