// Package backup is the screen that saves all that a player keeps as one file, and restores it.
package backup

import (
	"encoding/json"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/ui"
)

const fileName = "support-deck-backup.json"

type screen struct {
	app *builder.App
	// name is that of the file that is previewed.
	name    string
	preview *jobs.Question[[]platform.File, cards.Backup]
	removed []removal
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	return &screen{app: app, preview: jobs.NewQuestion(jobs.NewBriefRunner(app, files.Binary), files.ReadBackup)}
}

func (s *screen) Open(page.Visit) error {
	s.removed = readRemoved(s.app)
	return nil
}

type download struct{}

func (download) Do(s *screen) {
	s.app.Refresh()
	content, err := json.Marshal(s.app.Backup())
	if err != nil {
		s.app.Fail(err)
		return
	}
	s.app.Download(fileName, content)
}

type openFile struct{}

func (openFile) Do(s *screen, given []platform.File) {
	s.preview.Drop()
	s.name = given[0].Name
	s.preview.Ask(files.CutAtLimit(given))
}

type restore struct{}

func (restore) Do(s *screen) {
	if err := s.app.Restore("Restored "+s.name, *s.preview.Answer); err != nil {
		s.app.Fail(err)
		return
	}
	s.preview.Drop()
}

type cancel struct{}

func (cancel) Do(s *screen) { s.preview.Drop() }

func (s *screen) View() (title string, view ui.Node) {
	const name = "Backup"
	upload := action.OnUpload(s, openFile{})
	return name, h.Div(h.Class("backup"),
		ui.Title(g.Text(name)),
		ui.Region("transfer",
			h.Section(h.Class("panel"), h.Aria("label", "Save or restore"),
				h.P(g.Text("One file holds your cards, decks, card sets, goal and settings. They are otherwise in this browser only.")),
				ui.Actions(
					ui.DownloadButton(action.OnClick(s, download{}), ui.TestID("download"), g.Text("Download a backup")),
					ui.FileButton("Restore a backup", upload, upload.AlsoOnDrop(), h.Accept(".json,application/json"))),
				ui.Progress(s.preview, "Reading")),
			g.Iff(s.preview.Answer != nil, s.previewPanel)),
		ui.Region("removed", g.Iff(len(s.removed) > 0, s.removedPanel)))
}

func (s *screen) previewPanel() ui.Node {
	title := "Preview of " + s.name
	now, then := s.app.Backup(), *s.preview.Answer
	row := func(label string, count func(cards.Backup) int) ui.Node {
		return ui.TableRow(g.Text(label), count(now), count(then))
	}
	return ui.Panel(title, ui.Reveal("preview", title), ui.TestID("preview"),
		ui.Table([]string{"What", "Now", "Restored"},
			row("Cards", func(b cards.Backup) int { return cards.CopiesIn(b.Collection) }),
			row("Decks", func(b cards.Backup) int { return len(b.Decks) }),
			row("Card sets", cards.Backup.OwnSets),
			row("Goal and settings", func(b cards.Backup) int { return len(b.Settings) })),
		ui.Hint("Restoring replaces all of these. What you have now can be brought back here."),
		ui.Actions(
			ui.PrimaryButton(action.OnClick(s, restore{}), g.Text("Restore")),
			ui.Button(action.OnClick(s, cancel{}), g.Text("Cancel"))))
}
