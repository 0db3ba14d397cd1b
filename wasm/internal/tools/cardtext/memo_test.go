package cardtext

import (
	"reflect"
	"testing"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/pagetest"
)

func TestAnotherEncodingRereadsOnlyEncodedText(t *testing.T) {
	set, generated := cardtext.Sample()
	old, err := cardtext.ParseEncoding("old", "")
	if err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]int{set: 2, generated: 3} {
		var memo corpusMemo[struct{}]
		reads := 0
		count := func(cardtext.Corpus) (struct{}, error) {
			reads++
			return struct{}{}, nil
		}
		for _, options := range []cardtext.ReadOptions{{}, {Encoding: old}, {Encoding: old, Classic: true}} {
			if _, err := memo.of(pagetest.NewJob(t), tools.File{Name: "a", Content: []byte(content)}, options, count); err != nil {
				t.Fatal(err)
			}
		}
		if reads != want {
			t.Errorf("%.10q is read %d times, want %d", content, reads, want)
		}
	}
}

func TestCancelledReadingIsDoneAgain(t *testing.T) {
	set, generated := cardtext.Sample()
	files := tools.Set{
		{Input: cardsInput.Key, Name: "generated.txt", Content: []byte(generated)},
		{Input: corpusInput.Key, Name: "set.json", Content: []byte(set)},
	}
	withCorpus := blankForm()
	withCorpus.On[closestCards] = true
	want, err := new(worker).prepare(pagetest.NewJob(t), files, withCorpus)
	if err != nil {
		t.Fatal(err)
	}

	for polls := 0; ; polls++ {
		w := new(worker)
		if _, err := w.prepare(pagetest.CancelledAfter(t, polls), files, withCorpus); err == nil {
			break
		}
		if got, err := w.prepare(pagetest.NewJob(t), files, withCorpus); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("after a cancel at poll %d, there are %d cards, with the error %v", polls, len(got.corpus.Cards), err)
		}
	}
}
