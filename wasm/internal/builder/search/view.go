package search

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

const toolbarID = "toolbar"

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Find a support deck"
	shown := s.shown()
	waiting := s.answer.Answer == nil && s.answer.Status().Running
	return name, h.Div(h.Class("search"),
		ui.Title(h.Class("sr-only"), g.Text(name)),
		h.Div(h.Class("controls"), ui.Region("picker", s.picker()), ui.Region("options", s.editor.Options(s.classicOptions))),
		h.Div(h.Class("results"),
			ui.Region("headline", h.Aria("live", "polite"), g.If(waiting, h.Class("waiting")), s.headline()),
			ui.Region(toolbarID, g.If(s.exploring, h.Class("exploring")), g.Iff(shown != nil, s.toolbar)),
			ui.Region("decks", ui.FirstVisit(), s.body(shown)),
			ui.Region("insights", g.If(s.advice.Status().Running, h.Aria("busy", "true")), g.Iff(shown != nil, s.insights))))
}

func (s *Screen) body(shown *worker.Answer) ui.Node {
	switch {
	case !s.hasSkills() && s.editor.Unread == nil:
		return s.welcome()
	case shown == nil:
		return nil
	case shown.Count.Sign() == 0:
		return s.diagnosis()
	}
	return s.deckList(shown)
}

func (s *Screen) headline() ui.Node {
	switch answer := s.answer.Answer; {
	case s.editor.Unread != nil:
		return s.editor.UnreadError()
	case !s.hasSkills():
		return nil
	case answer != nil:
		return g.Group{
			h.Div(h.Class("verdict"), verdict(answer), s.verdictNote(answer),
				ui.IconButton(action.OnClick(s, showResults{}), ui.ChevronIcon, "Go to the results")),
			ui.Progress(s.more, "Listing"),
		}
	}
	if progress := ui.Progress(s.answer, "Searching"); progress != nil {
		return progress
	}
	return h.Div(h.Class("verdict"), h.H2(g.Text("Searching…")), h.P(g.Text("Every deck is being counted")))
}

func verdict(answer *worker.Answer) ui.Node {
	hooks := g.Group{ui.TestID("count"), h.Data("count", answer.Count.String()), h.Data("ms", strconv.FormatFloat(answer.Milliseconds, 'f', 2, 64))}
	if answer.Count.Sign() == 0 {
		return h.H2(hooks, h.Data("cheapest", ""), g.Text("No deck fits"))
	}
	return h.H2(hooks, h.Data("cheapest", strconv.Itoa(answer.Cheapest)),
		g.Text("From cost "), h.B(ui.Int(answer.CheapestBuild)), g.Text(": "), h.Span(g.Text(ui.Counted(answer.Count, "deck"))))
}

func (s *Screen) verdictNote(answer *worker.Answer) ui.Node {
	switch {
	case answer.Count.Sign() == 0:
		return h.P(g.Text("See below what would work"))
	case answer.Query.OverCap(answer.CheapestBuild):
		raised := answer.Query
		raised.MaxCost = answer.CheapestBuild
		return h.P(h.Class("warning"), g.Textf("Over your cap of %d, once the cards are awakened. ", answer.Query.MaxCost),
			ui.Link(s.editor.With(raised).Route(), g.Textf("Raise the cap to %d", raised.MaxCost)))
	case answer.BaseCount.Cmp(answer.Count) == 0:
		return h.P(g.Text("None of them needs an evolved card"))
	case answer.BaseCount.Sign() == 0:
		return h.P(g.Text("Each of them needs evolved cards"))
	}
	return h.P(g.Text(ui.Grouped(answer.BaseCount) + " of them need no evolved card"))
}

func (s *Screen) toolbar() ui.Node {
	main := "Decks"
	if s.shown().Count.Sign() == 0 {
		main = "Fixes"
	}
	return g.Group{
		h.Div(h.Class("downloads"), g.Iff(s.answer.Answer != nil, s.downloadButtons)),
		ui.Progress(s.downloads, "Writing the file"),
		h.Div(h.Class("views"), ui.Segmented("Show",
			ui.Choice{Label: main, Click: action.OnClick(s, explore{advice: false}), Chosen: !s.exploring},
			ui.Choice{Label: "Trade-offs and costs", Click: action.OnClick(s, explore{advice: true}), Chosen: s.exploring})),
	}
}

var fileLabels = map[worker.FileKind]string{
	worker.BaseFile: "Base decks.txt", worker.EmaxFile: "Evolved decks.txt", worker.NoCombinationsFile: resultfile.NoCombinationsFile,
}

func (s *Screen) downloadButtons() ui.Node {
	files := s.answer.Answer.Files.Kinds
	if advice, _ := s.advised(); advice.Files != nil {
		files = advice.Files
	}
	limit := s.listing().Select(s.answer.Answer.Count).Limit
	return g.Group{
		g.Map(files, func(file worker.FileKind) ui.Node {
			return ui.DownloadButton(action.OnClick(s, download{file}), ui.TestID("download"), ui.Hidden("Download "), g.Text(fileLabels[file]))
		}),
		g.If(limit != resultfile.NoLimit, s.limitChooser(limit)),
	}
}

func (s *Screen) limitChooser(limit int) ui.Node {
	limits := []int{100, 1000, 10_000, resultfile.MaxInFull}
	if !slices.Contains(limits, limit) {
		limits = slices.Insert(limits, 0, limit)
	}
	return ui.Select("limit", "Decks to download", action.OnInput(s, chooseLimit{}), g.Map(limits, func(choice int) ui.Node {
		return ui.Option(strconv.Itoa(choice), "First "+ui.Few(choice, "deck"), choice == limit)
	}))
}
