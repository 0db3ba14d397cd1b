package cardtextpage

import (
	"math/rand/v2"
	"strings"
	"testing"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/platform/platformtest"
)

type visit struct {
	*testing.T
	host *platformtest.Host
	app  *App
}

func open(t *testing.T) visit {
	host := platformtest.NewHost(map[string]jobs.Server{Binary: func(outlet jobs.Outlet) func(jobs.Message) { return NewWorker()(outlet) }})
	v := visit{t, host, New(host)}
	v.do(platform.Action{Name: platform.Navigated})
	return v
}

// do returns the page once all is quiet.
func (v visit) do(action platform.Action) string {
	v.app.Do(action)
	v.host.Settle()
	var page strings.Builder
	if err := v.app.View().Render(&page); err != nil {
		v.Fatal(err)
	}
	return page.String()
}

func (v visit) expect(action platform.Action, want string) {
	v.Helper()
	if page := v.do(action); !strings.Contains(page, want) {
		v.Fatalf("after %s %s the page lacks %q:\n%s", action.Name, action.Arg, want, page)
	}
}

func choose(input, name, content string) platform.Action {
	return platform.Action{Name: companion.ChooseInput, Arg: input, Files: []platform.File{{Name: name, Content: []byte(content)}}}
}

func TestAFileOfTheSameNameIsReadAgain(t *testing.T) {
	v := open(t)
	v.expect(choose(cardsInput, "a.txt", "|1first|5land|"), "First")
	v.expect(choose(cardsInput, "a.txt", "|1second|5land|"), "Second")
	v.expect(choose(cardsInput, "a.txt", `{"cards": [`), "a.txt: the JSON is cut short")
}

func TestAnotherEncodingRereadsOnlyEncodedText(t *testing.T) {
	set, generated := cardtext.Sample()
	old, err := cardtext.ParseEncoding("old", "")
	if err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]int{set: 2, generated: 3} {
		var reads memo[int]
		count := 0
		for _, options := range []cardtext.ReadOptions{{}, {Encoding: old}, {Encoding: old, Classic: true}} {
			_, err = reads.of(&jobs.Job[reply]{Context: t.Context()}, &platform.File{Name: "a", Content: []byte(content)}, options,
				func(cardtext.Corpus) (int, error) { count++; return count, nil })
		}
		if err != nil || count != want {
			t.Errorf("%.10q is read %d times, want %d: %v", content, count, want, err)
		}
	}
}

func TestANewWorkerGetsTheFilesAgain(t *testing.T) {
	v := open(t)
	v.do(platform.Action{Name: paste, Value: "|1fog lodger|5land|"})
	v.app.Do(platform.Action{Name: toggle, Arg: string(forum)})
	v.expect(platform.Action{Name: cancel}, "was cancelled")
	v.expect(platform.Action{Name: retry}, "[b]Fog Lodger[/b]")
}

func TestClosestCardsNeedACorpus(t *testing.T) {
	v := open(t)
	set, _ := cardtext.Sample()
	v.expect(platform.Action{Name: toggle, Arg: string(creativity)}, "Mudback Grazer: 1.000")
	v.expect(platform.Action{Name: paste, Value: "|1fog lodger|5land|"}, "Choose a corpus")
	v.expect(choose(corpusInput, "set.json", set), "Fog Ledger: 0.900")
}

func TestRandomUseBreaksNothing(t *testing.T) {
	v, random := open(t), rand.New(rand.NewPCG(1, 1))
	page := v.do(platform.Action{})
	for range 400 {
		// The page has no links within itself.
		action := platformtest.RandomAction(random, page+`href="#"`, "", "7", "custom", "<b>", strings.Repeat("|1a|\n|5b|\n\n", 60))
		if action.Name == setEncoding {
			action.Value = cardtext.EncodingNames()[random.IntN(8)]
		}
		page = v.do(action)
		if v.app.Broken != nil || v.app.status.Running || strings.Contains(page, jobs.ErrWorker.Error()[4:]) {
			t.Fatalf("after %+v: %v, %+v", action, v.app.Broken, v.app.status)
		}
	}
	if len(v.host.Downloads) < 3 {
		t.Errorf("only %d kinds of file were saved", len(v.host.Downloads))
	}
}
