package cardtext

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Every card in these tests is invented, but for those of the real data.

func read(t testing.TB, file string, options ReadOptions) Corpus {
	t.Helper()
	corpus, err := Read(t.Context(), strings.NewReader(file), options)
	if err != nil {
		t.Fatal(err)
	}
	return corpus
}

func cardsOf(t testing.TB, file string) []Card {
	t.Helper()
	return read(t, file, ReadOptions{}).Cards
}

func encoding(t testing.TB, name string) Encoding {
	t.Helper()
	encoding, err := ParseEncoding(name, "")
	if err != nil {
		t.Fatal(err)
	}
	return encoding
}

func encode(t testing.TB, cards []Card, options EncodeOptions) string {
	t.Helper()
	var text strings.Builder
	if err := Encode(&text, cards, options); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func decode(t testing.TB, cards []Card, options DecodeOptions) string {
	t.Helper()
	var text strings.Builder
	if err := Decode(t.Context(), &text, cards, options); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func index(t testing.TB, cards []Card) *Index {
	t.Helper()
	index, err := NewIndex(cards)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

func table(summary Summary, title string) []Row {
	for _, table := range summary.Tables {
		if table.Title == title {
			return table.Rows
		}
	}
	return nil
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// checkRoundTrips writes valid cards in each encoding, and expects to read the same back.
func checkRoundTrips(t testing.TB, cards []Card) {
	t.Helper()
	for _, name := range []string{"std", "named", "noname", "rfields", "old", "norarity"} {
		for _, noLabels := range []bool{false, name != "rfields"} {
			options := EncodeOptions{Encoding: encoding(t, name), NoLabels: noLabels}
			text := encode(t, cards, options)
			back := read(t, text, ReadOptions{Encoding: options.Encoding})
			equal(t, back.Counts(), Counts{Valid: len(cards)})
			equal(t, encode(t, back.Cards, options), text)
		}
	}
}
