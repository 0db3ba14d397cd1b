package builder

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
	"supportdeck/wasm/internal/web/ui"
)

// A table is a [storage.Table] of any kind of row.
type table interface {
	Noun() string
	AtRisk() bool
	Unsaved() error
	Damaged() string
	Discard()
}

// warnings says what of the player's data is at risk.
func (a *App) warnings() []page.Warning {
	return slices.Concat(
		[]page.Warning{{Err: a.Sets.Unusable}},
		a.tableWarnings(a.Collection, a.ExportCollectionButton()),
		a.tableWarnings(a.Decks, ui.Hint("Keep a deck's link instead.")),
		a.tableWarnings(a.Sets, ui.ButtonLink(SetsPath, g.Text("Export it"))))
}

// tableWarnings offers rescue as the way to keep rows that are not being saved.
func (a *App) tableWarnings(t table, rescue ui.Node) []page.Warning {
	var warnings []page.Warning
	if t.Damaged() != "" {
		damaged := &damagedTable{a.Site, t}
		warnings = append(warnings, page.Warning{
			Err: fmt.Errorf("your saved %s could not be read, so it was set aside", t.Noun()),
			Remedy: g.Group{
				ui.Button(action.OnClick(damaged, downloadDamaged{t.Noun()}), g.Text("Download it")),
				ui.Button(action.OnClick(damaged, discardDamaged{t.Noun()}), g.Text("Discard it")),
			},
		})
	}
	if cause := t.Unsaved(); t.AtRisk() || errors.Is(cause, storage.ErrNewer) {
		warnings = append(warnings, page.Warning{Err: fmt.Errorf("your %s is not being saved: %w", t.Noun(), cause), Remedy: rescue})
	}
	return warnings
}

type damagedTable struct {
	site *page.Site
	table
}

type downloadDamaged struct{ noun string }

func (a downloadDamaged) Do(t *damagedTable) {
	t.site.Download("damaged "+a.noun+".txt", []byte(t.Damaged()))
}

type discardDamaged struct{ noun string }

func (a discardDamaged) Do(t *damagedTable) {
	t.site.Confirm("Discard the damaged "+a.noun+"? This cannot be undone.", "Discard", t.Discard)
}

type exportCollection struct{}

func (exportCollection) Do(a *App) {
	var file bytes.Buffer
	if err := a.Collection.Whole().WriteCSV(&file); err != nil {
		a.Fail(err)
		return
	}
	a.Download("collection.csv", file.Bytes())
}

// ExportCollectionButton returns the button that saves the collection as a file.
func (a *App) ExportCollectionButton() ui.Node {
	return ui.DownloadButton(action.OnClick(a, exportCollection{}), g.If(len(a.Collection.Rows) == 0, h.Disabled()), g.Text("Export CSV"))
}
