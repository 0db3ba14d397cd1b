package ui_test

import (
	"fmt"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func TestPainterPatchesOnlyWhatChanged(t *testing.T) {
	var painter ui.Painter
	made := 0
	for _, step := range []struct{ frame, class, first, second, want string }{
		{"a", "x", "b", "c", `[{app <p>a<div id="one" tabindex="-1" class="x">b</div><div id="two" tabindex="-1">c</div></p> false}] 1`},
		{"a", "x", "b", "c", `[] 1`},
		{"a", "x", "bb", "c", `[{one <div id="one" tabindex="-1" class="x">bb</div> false}] 1`},
		{"a", ">", "bb", "d", `[{one <div id="one" tabindex="-1" class="&gt;"> true} {two <div id="two" tabindex="-1">d</div> false}] 2`},
		{"e", "x", "bb", "d", `[{app <p>e<div id="one" tabindex="-1" class="x">bb</div><div id="two" tabindex="-1">d</div></p> false}] 2`},
	} {
		patches, err := painter.Paint(g.El("p",
			g.Text(step.frame),
			ui.Region("one", g.Attr("class", step.class), g.Text(step.first)),
			ui.Region("two", ui.Memo(step.second, func() ui.Node {
				made++
				return g.Text(step.second)
			})),
		), 0)
		if got := fmt.Sprint(patches, made); err != nil || got != step.want {
			t.Errorf("got %s, %v\nwant %s", got, err, step.want)
		}
	}
}

func TestDrawingsAddAsManyGradualPartsAsTheyMay(t *testing.T) {
	list := func(parts ...string) ui.Node {
		return g.El("p", g.Map(parts, func(part string) ui.Node {
			return ui.Gradual(part, func() ui.Node { return g.Text(part) })
		}))
	}
	letters := list("a", "b", "c", "d", "e")
	var painter ui.Painter
	for _, step := range []struct {
		view  ui.Node
		parts int
		want  string
	}{
		{letters, 2, "<p>ab...</p> true"},
		{g.El("div", letters), 0, "<div><p>ab...</p></div> true"},
		{letters, 2, "<p>abcd.</p> true"},
		{letters, 1, "<p>abcde</p> false"},
		{list("1", "2", "3", "4", "5"), 9, "<p>12345</p> false"},
	} {
		patches, err := painter.Paint(step.view, step.parts)
		if err != nil {
			t.Fatal(err)
		}
		html := strings.ReplaceAll(patches[0].HTML, `<div class="to-come" aria-busy="true"></div>`, ".")
		if got := fmt.Sprint(html, " ", painter.Unfinished()); got != step.want {
			t.Errorf("got %s, want %s", got, step.want)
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
		if _, err := painter.Paint(view, 0); err != nil {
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
	if _, err := painter.Paint(g.Group{ui.Button(one), ui.Button(action.OnClick(new(int), add{1}))}, 0); err == nil {
		t.Error("one key stands for two things")
	}
}
