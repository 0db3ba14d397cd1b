package atlas

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Atlas"
	found := s.isWhole() && s.list.count > 0
	return name, h.Div(h.Class("search atlas"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), s.editor.LinkNotice(), ui.Region("picker", s.filters()), ui.Region("options", s.editor.Options(nil))),
		h.Div(h.Class("results"),
			query.Headline(false, s.editor.UnreadError(), s.headline(), s.editor.AnswerNotices()),
			ui.Region("table", s.rows()),
			ui.Region("opened", g.Iff(s.opened != nil && s.openedAt < 0, s.openedDeck)),
			ui.Region("steps", g.Iff(found, s.stepsPanel)),
			ui.Region("downloads", g.Iff(found, s.export))))
}

func (s *Screen) rows() ui.Node {
	switch {
	case s.isWhole() && s.list.count == 0:
		return s.whyNone.View()
	case s.isWhole():
		return s.table()
	case s.list == nil || s.list.count == 0 || s.answer.Status().Brief():
		return nil // a quick atlas would replace its early rows at once
	}
	return g.Group{s.table(), ui.Hint("So far, only the unbeaten rows with the most levels.")}
}

func (s *Screen) filters() ui.Node {
	return h.Section(h.Class("panel"), h.Aria("label", "Filters"),
		s.editor.Limits(),
		ui.Switch("Only unbeaten rows", "No deck within the cap is higher", s.maximalOnly(), action.OnClick(s, toggleMaximal{})),
		s.app.Folds.Fold("atlas levels", h.Span(g.Text("Lowest levels "), cardview.GoalChips(s.editor.Query.Skills)), s.editor.SkillRows))
}

func (s *Screen) headline() ui.Node {
	if !s.isWhole() {
		return query.Searching(s.answer, "Every choice of levels is being priced")
	}
	hooks := g.If(s.editor.Unread == nil, g.Group{ui.TestID("atlas"), h.Data("count", strconv.Itoa(s.list.count))})
	if s.list.count == 0 {
		return query.NoDeck(hooks)
	}
	note := "Each is worth its cost. Tap one for its deck."
	if s.maximalOnly() {
		note = "No deck beats them. Tap one for its deck."
	}
	return query.Verdict(h.H2(hooks, h.Span(g.Text(ui.Few(s.list.count, "row")))), h.P(g.Text(note)))
}

func (s *Screen) openedDeck() ui.Node {
	// Each deck has an id of its own, so each is brought into view.
	id := fmt.Sprint("deck-", s.opened.ID)
	return h.Section(h.Class("deck-list"), ui.Reveal(id, "The row's deck"), h.Div(s.decks.View(*s.opened),
		ui.Link(s.editor.WithOwn(rowKey, "").Route(), h.Class("link"), g.Text("Close this row"))))
}

func (s *Screen) export() ui.Node {
	holds := "all " + ui.Few(s.list.count, "row")
	if len(s.list.rows) < s.list.count {
		holds = "the first " + ui.Few(len(s.list.rows), "row")
	}
	var rows, byCap g.Group
	for _, format := range []files.AtlasFormat{files.AtlasText, files.AtlasCSV, files.AtlasMarkdown, files.AtlasWikitext} {
		label := g.Text(formatLabels[format])
		rows = append(rows, ui.DownloadButton(action.OnClick(s, download{format}), ui.TestID("download"), ui.Hidden("Download "), label))
		byCap = append(byCap, ui.DownloadButton(action.OnClick(s, downloadByCap{format}), ui.Hidden("Best by cap as "), label))
	}
	return s.editor.ExportPanel("Each file holds "+holds+" with their cards, in the table's order. Wikitext that is too long for one page comes as a zip of pages.",
		ui.Actions(rows),
		h.P(g.Text("These hold the best deck for each cap, by your priorities under Best.")),
		ui.Actions(byCap),
		ui.Progress(s.downloads, "Writing the file"))
}

var formatLabels = map[files.AtlasFormat]string{files.AtlasText: "Text", files.AtlasCSV: "CSV", files.AtlasMarkdown: "Markdown", files.AtlasWikitext: "Wikitext"}
