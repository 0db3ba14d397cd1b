package cardtext

import (
	"context"
	_ "embed" // for the style sheet
	"io"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/cardtext/internal/mana"
	"supportdeck/tools/cardtext/internal/prose"
)

//go:embed html.css
var styleSheet string

// groups are the page's sections. The first five are in the order of [mana.Colours].
var groups = [...]string{"White", "Blue", "Black", "Red", "Green", "Multicolour", "Colourless", "Land"}

func (f *Face) colours() string {
	cost, _ := mana.Parse(f.Cost)
	return cost.Colours()
}

func (f *Face) group() string {
	switch colours := f.colours(); {
	case len(colours) == 1:
		return groups[strings.Index(mana.Colours, colours)]
	case len(colours) > 1:
		return "Multicolour"
	case hasType(f.Types, "land"):
		return "Land"
	}
	return "Colourless"
}

func (o *DecodeOptions) writeHTML(ctx context.Context, out io.Writer, cards []Card) error {
	grouped := map[string][]Card{}
	for _, card := range cards {
		group := card.Faces[0].group()
		grouped[group] = append(grouped[group], card)
	}
	var links, sections g.Group
	for _, group := range slices.DeleteFunc(slices.Clone(groups[:]), func(group string) bool { return grouped[group] == nil }) {
		id := strings.ToLower(group)
		links = append(links, h.A(h.Href("#"+id), g.Textf("%s (%d)", group, len(grouped[group]))))
		sections = append(sections, h.Section(h.ID(id), h.H2(g.Text(group)), g.Map(grouped[group], func(card Card) g.Node {
			// A card is drawn only as it is written, so the page is never in memory whole.
			return g.NodeFunc(func(w io.Writer) error {
				if err := ctx.Err(); err != nil {
					return err
				}
				return g.Group{o.article(card), g.Text("\n")}.Render(w)
			})
		})))
	}
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")), h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.TitleEl(g.Text("Cards")), h.StyleEl(g.Raw(styleSheet))),
		h.Body(h.Nav(links), h.Main(h.H1(g.Text("Cards")), sections)))).Render(out)
}

func (o *DecodeOptions) article(card Card) g.Node {
	var nodes g.Group
	for i, lines := range o.spoiler(card) {
		nodes = append(nodes, g.If(i > 0, h.Hr()), g.If(lines[0] != nil, h.H3(g.Map(lines[0], htmlMarkup))))
		for _, line := range lines[1:] {
			nodes = append(nodes, g.If(line != nil, h.P(g.Map(line, htmlMarkup))))
		}
	}
	for _, list := range o.likenesses(card) {
		nodes = append(nodes, h.H4(g.Textf("~~ %s ~~", list.heading)), h.Ul(g.Map(list.matches, func(match Match) g.Node {
			return h.Li(g.Textf("%s: %.3f", match.Name, match.Score))
		})))
	}
	return h.Article(nodes)
}

// htmlMarkup keeps a symbol's braces for those who copy it. The style sheet shows a pip instead.
func htmlMarkup(span prose.Span) g.Node {
	if span.Kind != prose.Symbols {
		return g.Text(span.Text)
	}
	return g.Map(span.Symbols, func(symbol string) g.Node { return h.Span(h.Data("symbol", symbol), g.Text("{"+symbol+"}")) })
}
