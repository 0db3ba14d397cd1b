package cardtextpage

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/ui"
)

type explained struct {
	option
	hint string
}

var switches = map[task][]explained{
	decode: {
		{gatherer, "Capitals, with names and counters filled in"},
		{forum, "[mana] and [b] tags"},
		{dump, "Marks what a card lacks, and lists leftover fields"},
		{creativity, "Shows whether the net invents or remembers"},
	},
	encode: {
		{shuffleCards, ""},
		{shuffleMana, "The symbols within each cost"},
		{noLabels, "Leaves out each field's digit"},
		{keepLineOrder, "Keywords are not split or moved"},
		{classic, "“Enters the battlefield” and “converted mana cost”"},
	},
}

type offer struct{ label, file string }

var offers = map[task][]offer{
	decode:    {{"Text", textFile}, {"Web page", htmlFile}, {"Magic Set Editor", mseFile}},
	encode:    {{"Encoded text", encodedFile}},
	summarize: {{"JSON", summaryFile}},
}

// View returns the whole page.
func (a *App) View() ui.Node {
	answered := a.answer != nil && a.status.Err == nil && !a.status.Stopped
	return companion.Frame(&a.Site, Binary, h.Div(h.Class("beside"),
		h.Div(h.Class("fields"),
			ui.Region("inputs", a.inputs.View(inputs,
				h.Textarea(h.ID("pasted"), h.Rows("2"), h.Aria("label", "Or paste cards"), h.Placeholder("Or paste what a net wrote"),
					g.Attr("spellcheck", "false"), ui.On(paste, ""), g.Text("\n"+a.pasted())), // HTML drops the first line break
				ui.Hint("MTGJSON or encoded text, plain or gzipped."))),
			ui.Region("task", a.options())),
		ui.Region("answers", h.Class("fields"), ui.Progress(a.status, "Working", cancel, retry, ""), g.Iff(answered, a.result))))
}

func (a *App) options() g.Node {
	var tasks []ui.Choice
	for _, task := range []task{decode, encode, summarize} {
		tasks = append(tasks, ui.Choice{Label: string(task), Arg: string(task), Chosen: task == a.form.Task})
	}
	return ui.Panel("Task", ui.Segmented("Task", setTask, tasks...),
		h.Div(h.Class("inline"),
			ui.Field("Encoding", h.Select(h.ID("encoding"), h.Aria("label", "Encoding"), ui.On(setEncoding, ""),
				g.Map(cardtext.EncodingNames(), func(name string) g.Node { return ui.Option(name, name, name == a.form.Encoding) }))),
			g.If(a.form.Encoding == "custom", ui.Field("Fields", ui.TextInput("fields", a.form.Fields, setFields, "", h.Aria("label", "Fields")))),
			g.If(a.form.Task == encode, ui.Field("Seed", ui.TextInput("seed", a.form.Seed, setSeed, "", h.Aria("label", "Seed"))))),
		g.If(a.form.Encoding == "custom", ui.Hint("0 rarity, 1 name, 3 cost, 4 supertypes, 5 types, 6 subtypes, 7 loyalty, 8 power and toughness, 9 text.")),
		g.Map(switches[a.form.Task], func(s explained) g.Node {
			return ui.Switch(string(s.option), s.hint, a.form.On[s.option], toggle, string(s.option))
		}))
}

func (a *App) result() g.Node {
	shown, counts := a.answer, a.answer.Counts
	return g.Group{
		ui.Panel("Result", ui.TestID("result"),
			h.P(h.B(g.Text(ui.Few(shown.Total, "card"))), g.Textf(": %s valid, %s skipped, %s invalid, %s unparsed.",
				ui.Thousands(counts.Valid), ui.Thousands(counts.Skipped), ui.Thousands(counts.Invalid), ui.Thousands(counts.Unparsed))),
			h.P(h.Class("actions"), g.Map(offers[a.form.Task], func(offer offer) g.Node {
				return ui.Button(download, offer.file, h.Class("button"), ui.DownloadIcon, ui.Hidden("Download "), g.Text(offer.label))
			}))),
		g.Iff(shown.Summary != nil, func() g.Node { return summaryView(shown.Summary) }),
		g.If(shown.Tiles != nil, h.Ul(h.Class("tiles pairs"), g.Map(shown.Tiles, a.tile))),
		g.If(shown.Summary == nil && len(shown.Tiles) < shown.Total,
			h.P(ui.Button(showMore, "", h.Class("button"), g.Textf("Show more than these %d", len(shown.Tiles))))),
	}
}

func (a *App) tile(t tile) g.Node {
	body := h.Pre(g.Text(t.Text))
	if a.form.Task == decode {
		heading, rest, _ := strings.Cut(t.Text, "\n")
		rules, closest, compared := strings.Cut(rest, "~~ closest cards")
		body = h.P(h.Class("spoiler"), h.B(g.Text(heading+"\n")), g.Text(rules), g.If(compared, h.Small(g.Text("~~ closest cards"+closest))))
	}
	return h.Li(h.Class("panel card-text"), ui.TestID("card"), body, g.If(t.Fault != "", h.P(h.Span(h.Class("chip over"), g.Text("Bad: "+t.Fault)))))
}

func summaryView(summary *cardtext.Summary) g.Node {
	duplicates := cardtext.Table{Title: "Duplicate names", Values: len(summary.DuplicateNames), Rows: summary.DuplicateNames[:min(10, len(summary.DuplicateNames))]}
	return g.Group{
		ui.Hint(fmt.Sprintf("The front faces of the valid cards, with %s. Among the colours, A is colourless.", ui.Few(summary.DistinctNames, "distinct name"))),
		h.Div(h.Class("tiles pairs"), ui.TestID("summary"), g.Map(summary.Tables, tableView), tableView(duplicates)),
		g.If(len(summary.Extremes) > 0, ui.Panel("Extremes", g.Map(summary.Extremes, func(extreme cardtext.Extreme) g.Node {
			return h.P(h.Class("card-text"), h.B(g.Text(extreme.Title+": ")), g.Text(extreme.Value), g.If(extreme.Name != extreme.Value, h.Small(g.Text(" "+extreme.Name))))
		}))),
	}
}

func tableView(table cardtext.Table) g.Node {
	if table.Values == 0 {
		return nil
	}
	most := 0
	for _, row := range table.Rows {
		most = max(most, row.Cards)
	}
	return ui.Panel(table.Title,
		h.Ul(h.Class("shares card-text"), g.Map(table.Rows, func(row cardtext.Row) g.Node {
			return h.Li(h.P(h.Span(g.Text(row.Value+" ")), h.Small(ui.Int(row.Cards)), ui.Bar(float64(row.Cards)/float64(most))))
		})),
		g.If(len(table.Rows) < table.Values, ui.Hint(fmt.Sprintf("The commonest of %d.", table.Values))))
}
