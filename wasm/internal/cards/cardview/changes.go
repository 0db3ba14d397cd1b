package cardview

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/ui"
)

// Changes says what one deck's levels gain on another's, and what they give up.
func Changes(set *dataset.Set, from, to solver.RatedBuild) ui.Node {
	var gains, losses g.Group
	for _, skill := range set.Skills {
		before, after := from.Level(skill.Nickname), to.Level(skill.Nickname)
		switch {
		case after > before:
			gains = append(gains, change("gain", skill, before, after))
		case after < before:
			losses = append(losses, change("loss", skill, before, after))
		}
	}
	return g.Group{
		g.If(gains != nil, h.Span(h.Class("changes"), g.Text("Gains "), gains)),
		g.If(losses != nil, h.Span(h.Class("changes"), g.Text("Gives up "), losses)),
	}
}

func change(class string, skill dataset.Skill, before, after int) ui.Node {
	levels := fmt.Sprintf("%d→%d", before, after)
	if min(before, after) == 0 {
		levels = fmt.Sprint(max(before, after))
	}
	return g.Group{h.Span(h.Class("chip "+class), g.Text(skill.Nickname+" "), h.B(g.Text(levels))), g.Text(" ")}
}
