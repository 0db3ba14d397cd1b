package usertext_test

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"supportdeck/dataset"
	"supportdeck/dataset/usertext"
)

func TestEachEncodingIsRead(t *testing.T) {
	rows := strings.Repeat("Dune Hermit,2,1,base,0\r\n", 2000)
	for name, test := range map[string]struct{ content, want string }{
		"empty":                          {"", ""},
		"ASCII":                          {"4\t15\t1", "4\t15\t1"},
		"UTF-8, with a late accent":      {rows + "Zoé,2", rows + "Zoé,2"},
		"UTF-8 that ends in its accent":  {"Rook\nZoé", "Rook\nZoé"},
		"UTF-8 with a mark":              {"\ufeffZoé", "Zoé"},
		"Windows-1252":                   {"Dune Hermit\r\nZo\xe9 \xe0 la Pe\xf1a\r\n", "Dune Hermit\r\nZoé à la Peña\r\n"},
		"Windows-1252 with a late quote": {rows + "Zoe\x92s Guard,2", rows + "Zoe’s Guard,2"},
		"one word of Windows-1252":       {"Zo\xe9", "Zoé"},
		"UTF-8 prose with one accent":    {"keep Îlot for the next event, and trade the other", "keep Îlot for the next event, and trade the other"},
		"rows from two editors":          {"Zoé\nZo\xe9", "Zoé\nZoé"},
		"UTF-16":                         {"\xff\xfeZ\x00o\x00\xe9\x00", "Zoé"},
		"a name that looks like HTML":    {`<meta charset="koi8-r">é`, `<meta charset="koi8-r">é`},
	} {
		if got, err := usertext.Read(strings.NewReader(test.content)); err != nil || got != test.want {
			t.Errorf("%s: the text ends in %q, %v", name, got[max(0, len(got)-30):], err)
		}
	}
}

func TestRandomTextComesBackFromEachEncoding(t *testing.T) {
	// Letters keep the accents apart, for two together can be valid UTF-8.
	western := rapid.StringMatching(`([a-zA-Z ,\n]{1,9}[À-ÿ€’“”–ŒšŸ]){0,9}`)
	anyScript := rapid.StringMatching(`[ -~À-ÿĀ-žА-я一-龥★😀\n]{0,40}`)
	rapid.Check(t, func(t *rapid.T) {
		// The padding moves the text across the end of the reader's first buffer.
		padding := strings.Repeat("a", rapid.SampledFrom([]int{0, 2030, 4080}).Draw(t, "padding")+rapid.IntRange(0, 20).Draw(t, "shift"))
		for _, test := range []struct {
			encoding encoding.Encoding
			text     *rapid.Generator[string]
		}{
			{charmap.Windows1252, western},
			{unicode.UTF8, anyScript},
			{unicode.UTF8BOM, anyScript},
			{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), anyScript},
			{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), anyScript},
		} {
			want := padding + test.text.Draw(t, "text")
			content, err := test.encoding.NewEncoder().String(want)
			if err != nil {
				t.Fatal(err)
			}
			got, err := usertext.Read(strings.NewReader(content))
			if err != nil || got != want {
				t.Fatalf("%v gives %q, %v", test.encoding, strings.TrimPrefix(got, padding), err)
			}
		}
	})
}

func TestALongFileIsStreamedWhole(t *testing.T) {
	want := "Zoé" + strings.Repeat("1,", dataset.MaxFileBytes/2) + "Zoé"
	if got, err := io.ReadAll(usertext.NewReader(strings.NewReader(want))); err != nil || string(got) != want {
		t.Errorf("got %d of %d bytes, %v", len(got), len(want), err)
	}
}
