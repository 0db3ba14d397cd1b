package cardtext

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

const working = "Working"

var taskLabels = map[task]string{decode: "Decode", encode: "Encode", summarize: "Summarize"}

type optionSwitch struct {
	option      option
	label, hint string
}

var switches = map[task][]optionSwitch{
	decode: {
		{gatherer, "Gatherer style", "Capitals, with names and counters filled in"},
		{forum, "Forum markup", "[mana] and [b] tags"},
		{dump, "Dump", "Marks what a card lacks, and lists leftover fields"},
		{closestCards, "Closest cards", "Shows whether the net invents or remembers"},
	},
	encode: {
		{shuffleCards, "Shuffle the cards", ""},
		{shuffleMana, "Shuffle mana", "The symbols within each cost"},
		{noLabels, "No labels", "Leaves out each field's digit"},
		{keepLineOrder, "Keep the order of lines", "Keywords are not split or moved"},
		{classic, "Classic wording", "“Enters the battlefield” and “converted mana cost”"},
	},
}

type offer struct {
	label string
	file  fileName
}

var offers = map[task][]offer{
	decode:    {{"Text", textFile}, {"Web page", htmlFile}, {"Magic Set Editor", mseFile}},
	encode:    {{"Encoded text", encodedFile}},
	summarize: {{"JSON", summaryFile}},
}

// View implements [page.Program].
func (s *state) View() page.View {
	return s.Frame(h.Div(h.Class("beside"),
		h.Div(h.Class("fields"), ui.Region("inputs", s.filesPanel()), ui.Region("task", s.taskPanel())),
		ui.Region("answers", h.Class("fields"), tools.Progress(s.preview, working), s.result())))
}

func (s *state) filesPanel() ui.Node {
	return s.Files.Panel(
		s.Files.TextBox("pasted", cardsInput,
			h.Rows("2"), h.Aria("label", "Or paste cards"), h.Placeholder("Or paste what a net wrote"), g.Attr("spellcheck", "false")),
		tools.Failure(s.preview, working),
		ui.Hint("MTGJSON (a set or AtomicCards), Scryfall's bulk cards or encoded text. Gzip a file of over 64 MiB."))
}

func (s *state) taskPanel() ui.Node {
	f, faults := s.Form, s.faults()
	custom := f.Encoding == customEncoding
	var choices []ui.Choice
	for _, task := range tasks {
		choices = append(choices, ui.Choice{Label: taskLabels[task], Click: action.OnClick(s, setTask{task}), Chosen: task == f.Task})
	}
	encodings := g.Map(cardtext.EncodingNames(), func(name string) ui.Node { return ui.Option(name, name, name == f.Encoding) })
	text := func(id, label, text string, input action.Input, fault error) ui.Node {
		return ui.Field(label, ui.TextInput(id, text, input, h.Aria("label", label), tools.Invalid(fault)))
	}
	return ui.Panel("Task", ui.Segmented("Task", choices...),
		h.Div(h.Class("inline"),
			ui.Field("Encoding", ui.Select("encoding", "Encoding", action.OnInput(s, setEncoding{}), encodings)),
			g.If(custom, text("fields", "Fields", f.Fields, action.OnInput(s, setFields{}), faults.encoding)),
			g.If(f.Task == encode, text("seed", "Seed", f.Seed, action.OnInput(s, setSeed{}), faults.seed))),
		ui.Error(faults.encoding), ui.Error(faults.seed),
		g.If(custom, ui.Hint("0 rarity, 1 name, 3 cost, 4 supertypes, 5 types, 6 subtypes, 7 loyalty, 8 power and toughness, 9 text.")),
		g.Map(switches[f.Task], func(o optionSwitch) ui.Node {
			return ui.Switch(o.label, o.hint, f.On[o.option], action.OnClick(s, toggle{o.option}))
		}),
		ui.Error(faults.closestCards))
}

// result fades the preview before while the next one is made, so that the page holds still.
func (s *state) result() ui.Node {
	shown := s.preview.Answer
	outdated := shown == nil && s.preview.Status().Running
	if outdated {
		shown = s.preview.Outdated
	}
	if shown == nil || shown.Task != s.Form.Task {
		return nil
	}
	return h.Div(h.ID("preview"), h.Class("fields"), ui.Busy(outdated),
		s.resultPanel(shown),
		g.Iff(shown.Summary != nil, func() ui.Node { return summaryView(shown.Summary) }),
		g.If(shown.Tiles != nil, h.Ul(h.Class("tiles pairs"), g.Map(shown.Tiles, s.tile))),
		g.If(shown.Summary == nil && len(shown.Tiles) < shown.Total,
			h.P(ui.Button(action.OnClick(s, showMore{}), g.Textf("Show more than these %d", len(shown.Tiles))))))
}

func (s *state) resultPanel(shown *preview) ui.Node {
	counts := shown.Counts
	return ui.Panel("Result", ui.TestID("result"),
		h.P(h.B(g.Text(ui.Few(shown.Total, "card"))), g.Textf(": %s valid, %s skipped, %s invalid, %s unparsed.",
			ui.Thousands(counts.Valid), ui.Thousands(counts.Skipped), ui.Thousands(counts.Invalid), ui.Thousands(counts.Unparsed))),
		ui.Actions(g.Map(offers[shown.Task], func(o offer) ui.Node {
			return ui.DownloadButton(action.OnClick(s, download{o.file}), ui.Hidden("Download "), g.Text(o.label))
		})),
		ui.Progress(s.downloads, "Writing the file"))
}

func (s *state) tile(t tile) ui.Node {
	body := h.Pre(g.Text(t.Text))
	if s.Form.Task == decode {
		heading, rest, _ := strings.Cut(t.Text, "\n")
		rules, closest, compared := strings.Cut(rest, "~~ closest cards")
		body = h.P(h.Class("spoiler"), h.B(g.Text(heading+"\n")), g.Text(rules), g.If(compared, h.Small(g.Text("~~ closest cards"+closest))))
	}
	return h.Li(h.Class("panel card-text"), ui.TestID("card"), body, g.If(t.Fault != "", h.P(h.Span(h.Class("chip over"), g.Text("Bad: "+t.Fault)))))
}
