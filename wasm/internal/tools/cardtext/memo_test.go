package cardtext

import (
	"context"
	"testing"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/tools"
)

type quietJob struct{ context.Context }

func (quietJob) Progress(float64) {}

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
			if _, err := memo.of(quietJob{t.Context()}, tools.File{Name: "a", Content: []byte(content)}, options, count); err != nil {
				t.Fatal(err)
			}
		}
		if reads != want {
			t.Errorf("%.10q is read %d times, want %d", content, reads, want)
		}
	}
}
