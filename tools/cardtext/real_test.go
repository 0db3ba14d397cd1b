package cardtext

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const excerpt = "output-excerpt.txt"

var realSets = []string{"ISD", "INV", "CHK", "NEO"}

func realFile(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("../../../shared/cardtext/data", name))
	if err != nil {
		t.Skip("real data not found: this test needs ../shared/cardtext beside the repository")
	}
	return string(content)
}

func realSet(t testing.TB, code string) Corpus {
	t.Helper()
	return read(t, realFile(t, code+".json.gz"), ReadOptions{})
}

func TestRealSetsEncodeToKnownBytes(t *testing.T) {
	type result struct {
		Counts          Counts
		TwoFaced, Bytes int
		Hash            string
	}
	for code, want := range map[string]result{
		"ISD": {Counts{Valid: 254}, 20, 42948, "bae212c466cf"},
		"INV": {Counts{Valid: 335}, 5, 53572, "e7685f8e7498"},
		"CHK": {Counts{Valid: 291}, 4, 48713, "e3f0a5c14e41"},
		"NEO": {Counts{Valid: 287}, 23, 67927, "415560d20b19"},
	} {
		corpus := realSet(t, code)
		text := encode(t, corpus.Cards, EncodeOptions{})
		twoFaced := slices.DeleteFunc(slices.Clone(corpus.Cards), func(card Card) bool { return len(card.Faces) != 2 })
		got := result{corpus.Counts(), len(twoFaced), len(text), fmt.Sprintf("%.6x", sha256.Sum256([]byte(text)))}
		if got != want {
			t.Errorf("%s gives %+v, want %+v", code, got, want)
		}
	}
}

func TestRealSetsDifferFromMtgencodeOnlyInItsBugs(t *testing.T) {
	// Its rarity may be another printing's.
	noRarity := EncodeOptions{Encoding: encoding(t, "norarity")}
	theirs := map[string]string{}
	for _, card := range read(t, realFile(t, excerpt), ReadOptions{}).Cards {
		theirs[card.Faces[0].Name] = encode(t, []Card{card}, noRarity)
	}
	for code, want := range map[string][]string{"ISD": nil, "INV": {"fertile ground"}, "CHK": {"vigilance"}} {
		var different []string
		for _, card := range realSet(t, code).Cards {
			if name := card.Faces[0].Name; encode(t, []Card{card}, noRarity) != theirs[name] {
				different = append(different, name)
			}
		}
		if !slices.Equal(different, want) {
			t.Errorf("in %s, %q differ, want %q", code, different, want)
		}
	}
}

func TestMtgencodesTextComesBackUnchanged(t *testing.T) {
	text := realFile(t, excerpt)
	if diff := cmp.Diff(text, encode(t, read(t, text, ReadOptions{}).Cards, EncodeOptions{})); diff != "" {
		t.Error(diff)
	}
}

func TestRealSummary(t *testing.T) {
	summary := Summarize(read(t, realFile(t, excerpt), ReadOptions{}))
	if summary.Counts != (Counts{Valid: 870}) || !slices.Contains(table(summary, "Types"), Row{"creature", 435}) || !slices.Contains(table(summary, "Colours"), Row{"A", 109}) {
		t.Errorf("got %+v", summary)
	}
}

func TestRealClosestName(t *testing.T) {
	got := index(t, realSet(t, "ISD").Cards).Names("chapel ghoul", 3)
	if len(got) != 3 || fmt.Sprintf("%s: %.3f", got[0].Name, got[0].Score) != "Chapel Geist: 0.667" {
		t.Errorf("got %v", got)
	}
}

func TestRealCardsSurviveEveryEncodingAndAreTheirOwnClosest(t *testing.T) {
	for _, code := range realSets {
		cards := realSet(t, code).Cards
		checkRoundTrips(t, cards)
		known := index(t, cards)
		for _, card := range cards {
			if front := card.Faces[0]; known.Cards(front, 1)[0].Name != front.printedName {
				t.Errorf("%s is closest to %v", front.printedName, known.Cards(front, 2))
			}
		}
	}
}

func TestRealNamesGetTheirCapitalsBack(t *testing.T) {
	var missed []string
	for _, code := range realSets {
		for _, card := range realSet(t, code).Cards {
			for _, face := range card.Faces {
				if titled(face.Name) != face.printedName {
					missed = append(missed, face.printedName)
				}
			}
		}
	}
	// Most names have a capital after a hyphen, and the encoding cannot tell which do not.
	equal(t, missed, []string{"Thousand-legged Kami"})
}

// BenchmarkEncode times JSON in and text out on the four sets, and counts distinct
// cards. The yardstick is the standard library's parser, which only skips the same files.
func BenchmarkEncode(b *testing.B) {
	var files []string
	for _, code := range realSets {
		unpacked, err := gzip.NewReader(strings.NewReader(realFile(b, code+".json.gz")))
		if err != nil {
			b.Fatal(err)
		}
		text, err := io.ReadAll(unpacked)
		if err != nil {
			b.Fatal(err)
		}
		files = append(files, string(text))
	}
	cards := len(slices.Concat(realSet(b, "ISD").Cards, realSet(b, "INV").Cards, realSet(b, "CHK").Cards, realSet(b, "NEO").Cards))
	for _, way := range []struct {
		name string
		run  func(file string) error
	}{
		{"cardtext", func(file string) error {
			return Encode(io.Discard, read(b, file, ReadOptions{}).Cards, EncodeOptions{})
		}},
		{"only-encoding-json", func(file string) error { return json.NewDecoder(strings.NewReader(file)).Decode(&struct{}{}) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				for _, file := range files {
					if err := way.run(file); err != nil {
						b.Fatal(err)
					}
				}
			}
			reportCards(b, cards)
		})
	}
}

func BenchmarkDecode(b *testing.B) {
	cards := read(b, realFile(b, excerpt), ReadOptions{}).Cards
	// A corpus about as large as the whole game.
	var known []Card
	for edition := range 36 {
		for _, card := range cards {
			face := card.Faces[0]
			face.Name += fmt.Sprintf(" %c", 'A'+edition)
			known = append(known, Card{Faces: []Face{face}})
		}
	}
	for _, way := range []struct {
		name    string
		options DecodeOptions
	}{{"gatherer", DecodeOptions{Gatherer: true}}, {"creativity", DecodeOptions{Gatherer: true, Nearest: index(b, known)}}} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				decode(b, cards, way.options)
			}
			reportCards(b, len(cards))
		})
	}
}

func reportCards(b *testing.B, cards int) {
	b.ReportMetric(float64(cards*b.N)/b.Elapsed().Seconds(), "cards/s")
}
