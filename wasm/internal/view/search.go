package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) searchScreen() g.Node {
	return h.Div(h.Class("search"),
		h.H1(h.Class("sr-only"), g.Text("Find a support deck")),
		h.Div(h.Class("controls"), ui.Region("picker", p.picker()), ui.Region("options", p.options())),
		h.Div(h.Class("results"),
			ui.Region("headline", h.Aria("live", "polite"), g.If(p.awaitingAnswer(), h.Class("waiting")), p.headline()),
			ui.Region(state.ResultsID, g.If(p.Search.Exploring, h.Class("exploring")), g.Iff(p.showsAnswer(), p.toolbar)),
			ui.Region("decks", p.body()),
			ui.Region("insights", g.If(p.Search.Advising.Running, h.Aria("busy", "true")), g.Iff(p.showsAnswer(), p.insights))))
}

func (p page) awaitingAnswer() bool { return p.Search.Solving.Running && !p.Search.Current }

// showsAnswer is also true for the moment that the next answer usually takes.
// The old one fades meanwhile, which is calmer than a blank page between taps.
func (p page) showsAnswer() bool {
	s := &p.Search
	return s.Answer != nil && (s.Current || s.Solving.Running && !s.Solving.Slow)
}

func (p page) body() g.Node {
	switch s := &p.Search; {
	case len(s.Query.Skills) == 0 && s.Unread == nil:
		return p.welcome()
	case !p.showsAnswer():
		return nil
	case s.Answer.Count.Sign() == 0:
		return p.diagnosis()
	}
	return p.deckList()
}

func (p page) headline() g.Node {
	s := &p.Search
	progress := ui.Progress(s.Solving, "Searching", state.Cancel, state.Retry, state.SolveRunner)
	switch {
	case s.Unread != nil:
		return ui.Error(s.Unread, ui.Button(state.SkipUnread, "", h.Class("button"), g.Text("Go on without that")))
	case len(s.Query.Skills) == 0:
		return nil
	case s.Current:
		return g.Group{h.Div(h.Class("verdict"), p.verdict(), p.verdictNote(),
			ui.IconButton(state.ShowResults, "", ui.ChevronIcon, "Go to the results")), progress}
	case progress != nil:
		return progress
	}
	return h.Div(h.Class("verdict"), h.H2(g.Text("Searching…")), h.P(g.Text("Every deck is being counted")))
}

func (p page) verdict() g.Node {
	answer := p.Search.Answer
	hooks := g.Group{ui.TestID("count"), h.Data("count", answer.Count.String()), h.Data("ms", strconv.FormatFloat(answer.Milliseconds, 'f', 2, 64))}
	if answer.Count.Sign() == 0 {
		return h.H2(hooks, h.Data("cheapest", ""), g.Text("No deck fits"))
	}
	return h.H2(hooks, h.Data("cheapest", strconv.Itoa(answer.Cheapest)),
		g.Text("From cost "), h.B(ui.Int(answer.CheapestBuild)), g.Text(": "), h.Span(g.Text(ui.Counted(answer.Count, "deck"))))
}

func (p page) verdictNote() g.Node {
	answer := p.Search.Answer
	switch {
	case answer.Count.Sign() == 0:
		return h.P(g.Text("See below what would work"))
	case answer.Query.OverCap(answer.CheapestBuild):
		raised := answer.Query
		raised.MaxCost = answer.CheapestBuild
		return h.P(h.Class("warning"), g.Textf("Over your cap of %d, once the cards are awakened. ", answer.Query.MaxCost),
			h.A(h.Href(p.Search.With(raised).Href()), g.Textf("Raise the cap to %d", raised.MaxCost)))
	case answer.BaseCount.Cmp(answer.Count) == 0:
		return h.P(g.Text("None of them needs an evolved card"))
	case answer.BaseCount.Sign() == 0:
		return h.P(g.Text("Each of them needs evolved cards"))
	}
	return h.P(g.Text(ui.Grouped(answer.BaseCount) + " of them need no evolved card"))
}

func (p page) toolbar() g.Node {
	s, main := &p.Search, "Decks"
	if s.Answer.Count.Sign() == 0 {
		main = "Fixes"
	}
	return g.Group{
		h.Div(h.Class("downloads"), g.Iff(s.Current, p.downloads)),
		ui.Progress(s.Downloading, "Writing the file", state.Cancel, state.Retry, state.DownloadRunner),
		h.Div(h.Class("views"), ui.Segmented("Show", state.Explore,
			ui.Choice{Label: main, Chosen: !s.Exploring},
			ui.Choice{Label: "Trade-offs and costs", Arg: "1", Chosen: s.Exploring})),
	}
}

func (p page) downloads() g.Node {
	labels := map[protocol.FileKind]string{
		protocol.BaseFile: "Base decks.txt", protocol.EmaxFile: "Evolved decks.txt", protocol.NoCombinationsFile: resultfile.NoCombinationsFile,
	}
	limit := p.Search.Selection().Limit
	return g.Group{
		g.Map(p.Search.Files(), func(file protocol.FileKind) g.Node {
			return ui.Button(state.Download, string(file), h.Class("button"), ui.TestID("download"),
				ui.DownloadIcon, ui.Hidden("Download "), g.Text(labels[file]))
		}),
		g.Iff(limit != resultfile.NoLimit, func() g.Node { return limitChooser(limit) }),
	}
}

func limitChooser(limit int) g.Node {
	limits := []int{100, 1000, 10_000, resultfile.MaxInFull}
	if !slices.Contains(limits, limit) {
		limits = append([]int{limit}, limits...)
	}
	return h.Select(h.ID("limit"), h.Aria("label", "Decks to download"), ui.On(state.SetSetting, "limit="),
		g.Map(limits, func(choice int) g.Node {
			return ui.Option(strconv.Itoa(choice), "First "+ui.Few(choice, "deck"), choice == limit)
		}))
}

func (p page) welcome() g.Node {
	return h.Section(h.Class("welcome"),
		h.H2(g.Text("Tap the skills you want."), h.Br(), h.B(g.Text("Get the cheapest deck."))),
		h.P(g.Text("Every possible deck is counted, exactly and at once. Nothing leaves your device.")),
		g.If(p.Current.Source.Invented, h.P(h.Class("notice"), ui.WarningIcon, h.Span(
			g.Text("These cards are invented. For the game's real cards, build the site with "), h.Code(g.Text("make cards site")), g.Text(", or "),
			h.A(h.Href(cardview.LibraryPage+"#/data"), g.Text("import the original's files")), g.Text(".")))),
		g.If(len(p.Search.Advice.Examples) > 0, h.H3(g.Text("Or start from an example"))),
		h.Ul(h.Class("suggestions"), g.Map(p.Search.Advice.Examples, func(example protocol.Suggestion) g.Node {
			return p.suggestion(example, goalChips(example.Query.Skills))
		})),
		p.adviceProgress())
}

func (p page) diagnosis() g.Node {
	diagnosis := p.Search.Advice.Diagnosis
	if diagnosis == nil {
		return h.Section(h.Class("panel diagnosis"), g.If(p.Search.Advising.Running, ui.Hint("Looking for what would work…")), p.adviceProgress())
	}
	list := func(heading, fold string, fixes []protocol.Suggestion) g.Node {
		return g.If(len(fixes) > 0, g.Group{h.H3(g.Text(heading)), ui.FirstFew(&p.Site, fold, 8, fixes, "suggestions", func(fix protocol.Suggestion) g.Node {
			return p.suggestion(fix, g.Text(withStars(fix.Text)))
		})})
	}
	return h.Section(h.Class("panel diagnosis"),
		h.H2(g.Text("What clashes")), h.P(g.Text(withStars(diagnosis.Clash))),
		list("Smallest fixes", "fixes", diagnosis.Fixes),
		list("What to get next", "acquisitions", diagnosis.Acquisitions))
}

func (p page) suggestion(suggestion protocol.Suggestion, title g.Node) g.Node {
	link := p.Search.With(suggestion.Query)
	link.Mine = suggestion.Mine
	return h.Li(h.A(h.Href(link.Href()), ui.TestID("suggestion"), h.Span(title),
		h.Small(g.Textf("%s from cost %d", ui.Counted(suggestion.Count, "deck"), suggestion.CheapestBuild),
			g.If(suggestion.Query.OverCap(suggestion.CheapestBuild), g.Text(", over the cap")))))
}

func (p page) adviceProgress() g.Node {
	return ui.Progress(p.Search.Advising, "Working out what else fits", state.Cancel, state.Retry, state.AdviceRunner)
}

// withStars writes the solver's "4* Name" as the page does.
var withStars = strings.NewReplacer("1* ", "1★ ", "2* ", "2★ ", "3* ", "3★ ", "4* ", "4★ ", "5* ", "5★ ").Replace
