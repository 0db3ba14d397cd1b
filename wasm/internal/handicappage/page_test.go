package handicappage

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/platform/platformtest"
)

func render(t *testing.T, a *App) string {
	t.Helper()
	var page strings.Builder
	if err := a.View().Render(&page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func choose(a *App, input, name, content string) {
	a.Do(platform.Action{Name: companion.ChooseInput, Arg: input, Files: []platform.File{{Name: name, Content: []byte(content)}}})
}

func TestEveryOptionHasAControl(t *testing.T) {
	page := render(t, New(platformtest.NewHost(nil)))
	for _, line := range strings.Split(strings.TrimSpace(handicap.DefaultOptions().String()), "\n")[1:] {
		if name := strings.Fields(line)[0]; !strings.Contains(page, `data-arg="`+name) {
			t.Errorf("%s has no control", name)
		}
	}
}

func TestOptionsComeFromEditsThenTheFileThenTheGame(t *testing.T) {
	host := platformtest.NewHost(nil)
	a := New(host)
	a.Do(platform.Action{Name: downloadSample})
	a.Do(platform.Action{Name: setOption, Arg: powerOption, Value: "4"})
	choose(a, gameInput, "mine.zip", host.Downloads[sampleName])
	if got := a.report.Options; got.RelativePower != 4 || got.ShowRanking != 3 {
		t.Errorf("with an edit the options are %+v", got)
	}
	choose(a, optionsInput, "mine.cfg", "% PQBOOST\nShowRanking = 1")
	if got := a.report.Options; got.RelativePower != 2 || got.ShowRanking != 1 || got.AllianceGameMode != 0 {
		t.Errorf("with a file the options are %+v", got)
	}
	choose(a, optionsInput, "bad.cfg", "% PQBOOST\nShowRanking = 9")
	if page := render(t, a); a.canApply() || !strings.Contains(page, "bad.cfg, line 2") {
		t.Errorf("a bad file gives %s", page)
	}
}

func TestRandomUse(t *testing.T) {
	random, host := rand.New(rand.NewPCG(1, 1)), platformtest.NewHost(nil)
	a := New(host)
	for range 500 {
		// RandomAction needs a link to follow.
		action := platformtest.RandomAction(random, render(t, a)+`href="#"`, "", "0", "1", "1", "0.5", "11", "1e308", "<b>")
		clear(host.Downloads)
		a.Do(action)
		if page := render(t, a); a.Broken != nil || a.report == nil || strings.Contains(page, "NaN") || strings.Contains(page, `"<b>`) {
			t.Fatalf("%+v gives %v and %s", action, a.Broken, page)
		}
		if action.Name == downloadGame && (len(host.Downloads) == 0) != (len(a.badEdits) > 0) {
			t.Fatalf("with the bad options %v there are %d downloads", a.badNames(), len(host.Downloads))
		}
	}
}

func TestLabelsNameEveryPlayerAndStayApart(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		players, heaviest := make([]handicap.Player, handicap.Players), 1<<random.IntN(20)
		for i := range players {
			players[i] = handicap.Player{Number: i + 1, Battlemass: random.IntN(heaviest), Rate: 100 - random.IntN(20)}
		}
		s, named := newScale(players), 0
		labels := s.labels(players)
		for i, l := range labels {
			named += 1 + strings.Count(l.text, ",")
			if slices.ContainsFunc(labels[:i], l.overlaps) || l.x < 0 || l.x+l.width() > plotWidth {
				t.Fatalf("the labels are %v", labels)
			}
		}
		if named != handicap.Players || s.end < s.largest || s.end > 5*s.step {
			t.Fatalf("the scale %+v has the labels %v", s, labels)
		}
	}
}

func TestAJoinedLabelReadsFromLeftToRight(t *testing.T) {
	players := []handicap.Player{{Number: 4, Battlemass: 4605, Rate: 95}, {Number: 10, Battlemass: 3960, Rate: 96}, {Number: 11, Battlemass: 4679, Rate: 95}}
	if labels := (scale{end: 15_000}).labels(players); len(labels) != 1 || labels[0].text != "10,4,11" {
		t.Errorf("the labels are %v", labels)
	}
}
