package ui_test

import (
	"fmt"
	"testing"

	g "maragu.dev/gomponents"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func TestPainterPatchesOnlyWhatChanged(t *testing.T) {
	var painter ui.Painter
	made := 0
	for _, step := range []struct{ frame, first, second, want string }{
		{"a", "b", "c", `[{app a<div id="one" tabindex="-1">b</div><div id="two" tabindex="-1">c</div>}] 1`},
		{"a", "b", "c", `[] 1`},
		{"a", "bb", "c", `[{one <div id="one" tabindex="-1">bb</div>}] 1`},
		{"a", "bb", "d", `[{two <div id="two" tabindex="-1">d</div>}] 2`},
		{"e", "bb", "d", `[{app e<div id="one" tabindex="-1">bb</div><div id="two" tabindex="-1">d</div>}] 2`},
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

type add struct{ number int }

func (a add) Do(sum *int) { *sum += a.number }

func TestPainterKnowsJustTheActionsThatAreShown(t *testing.T) {
	var painter ui.Painter
	sum := 0
	one, two := action.OnClick(&sum, add{1}), action.OnClick(&sum, add{2})
	kept := ui.Memo("kept", func() ui.Node { return ui.Button(two) })
	for _, view := range []ui.Node{g.Group{ui.Button(one), kept}, kept, kept} {
		if _, err := painter.Paint(view); err != nil {
			t.Fatal(err)
		}
		for _, key := range []string{one.Key, two.Key} {
			if binding, shown := painter.Action(key); shown {
				binding.Do(action.Event{})
			}
		}
	}
	if sum != 1+2+2+2 {
		t.Errorf("the actions add up to %d", sum)
	}
	if _, err := painter.Paint(g.Group{ui.Button(one), ui.Button(action.OnClick(new(int), add{1}))}); err == nil {
		t.Error("one key stands for two things")
	}
}
