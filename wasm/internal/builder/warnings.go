package builder

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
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

// A keptTable is a table, with the way to keep its rows if they are not being saved.
type keptTable struct {
	table
	rescue func() ui.Node
}

func (a *App) tables() []keptTable {
	link := func(to route.Route, label string) func() ui.Node {
		return func() ui.Node { return ui.ButtonLink(to, g.Text(label)) }
	}
	return []keptTable{
		{a.Collection, a.ExportCollectionButton},
		{a.Decks, func() ui.Node { return ui.Hint("Keep a deck's link instead.") }},
		{a.Sets, link(SetsPath, "Export the card data")},
		{a.Settings, link(BackupPath, "Make a backup")},
		{a.Removed, link(BackupPath, "See what was removed")},
	}
}

// warnings says what of the player's data is at risk.
func (a *App) warnings() []page.Warning {
	warnings := []page.Warning{{Err: a.Sets.Unusable}}
	var nouns []string
	var cause error
	var rescues g.Group
	for _, kept := range a.tables() {
		if kept.Damaged() != "" {
			warnings = append(warnings, a.damageWarning(kept.table))
		}
		if kept.AtRisk() || errors.Is(kept.Unsaved(), storage.ErrNewer) {
			nouns, cause, rescues = append(nouns, kept.Noun()), kept.Unsaved(), append(rescues, kept.rescue())
		}
	}
	if nouns == nil {
		return warnings
	}
	subject := strings.Join(nouns, " and ") + " are"
	if len(nouns) == 1 {
		subject = nouns[0] + " is"
	}
	return append(warnings, page.Warning{Err: fmt.Errorf("your %s not being saved: %w", subject, cause), Remedy: rescues})
}

func (a *App) damageWarning(t table) page.Warning {
	damaged := &damagedTable{a.Site, t}
	return page.Warning{
		Err: fmt.Errorf("your saved %s could not be read, so it was set aside", t.Noun()),
		Remedy: g.Group{
			ui.Button(action.OnClick(damaged, downloadDamaged{t.Noun()}), g.Text("Download it")),
			ui.Button(action.OnClick(damaged, discardDamaged{t.Noun()}), g.Text("Discard it")),
		},
	}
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
