package ui_test

import (
	"fmt"
	"testing"

	g "maragu.dev/gomponents"

	"supportdeck/wasm/internal/web/ui"
)

func TestPainterPatchesOnlyWhatChanged(t *testing.T) {
	var painter ui.Painter
	made := 0
	for _, step := range []struct{ frame, first, second, want string }{
		{"a", "b", "c", `[{app a<div id="one">b</div><div id="two">c</div>}] 1`},
		{"a", "b", "c", `[] 1`},
		{"a", "bb", "c", `[{one <div id="one">bb</div>}] 1`},
		{"a", "bb", "d", `[{two <div id="two">d</div>}] 2`},
		{"e", "bb", "d", `[{app e<div id="one">bb</div><div id="two">d</div>}] 2`},
	} {
		patches, err := painter.Paint(g.Group{
			g.Text(step.frame),
			ui.Region("one", g.Text(step.first)),
			ui.Region("two", ui.Memo(step.second, func() ui.Node {
				made++
				return g.Text(step.second)
			})),
		})
		if got := fmt.Sprint(patches, made); err != nil || got != step.want {
			t.Errorf("got %s, %v\nwant %s", got, err, step.want)
		}
	}
}
