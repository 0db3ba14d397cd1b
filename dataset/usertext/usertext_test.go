package usertext_test

import (
	"io"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/dataset/usertext"
)

func TestTheWholeFileIsJudged(t *testing.T) {
	rows := strings.Repeat("Dune Hermit,2,1,base,0\r\n", 2000)
	for name, test := range map[string]struct{ content, want string }{
		"empty":                          {"", ""},
		"ASCII":                          {"4\t15\t1", "4\t15\t1"},
		"UTF-8, with a late accent":      {rows + "Zoé,2", rows + "Zoé,2"},
		"UTF-8 that ends in its accent":  {"Rook\nZoé", "Rook\nZoé"},
		"UTF-8 with a mark":              {"\ufeffZoé", "Zoé"},
		"Windows-1252":                   {"Dune Hermit\r\nZo\xe9 \xe0 la Pe\xf1a\r\n", "Dune Hermit\r\nZoé à la Peña\r\n"},
		"Windows-1252 with a late quote": {rows + "Zoe\x92s Guard,2", rows + "Zoe’s Guard,2"},
		"UTF-16":                         {"\xff\xfeZ\x00o\x00\xe9\x00", "Zoé"},
		"a name that looks like HTML":    {`<meta charset="koi8-r">é`, `<meta charset="koi8-r">é`},
	} {
		if got, err := usertext.Read(strings.NewReader(test.content)); err != nil || got != test.want {
			t.Errorf("%s: the text ends in %q, %v", name, got[max(0, len(got)-30):], err)
		}
	}
}

func TestAnEncodingThatCannotBeToldIsRefused(t *testing.T) {
	if got, err := usertext.Read(strings.NewReader("Zo\xe9\r\n")); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestJSONIsUTF8(t *testing.T) {
	if got, err := usertext.ReadJSON(strings.NewReader("\"Zoé\xe9\"")); err != nil || got != "\"Zoé\ufffd\"" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestALongFileIsStreamedWhole(t *testing.T) {
	want := "Zoé" + strings.Repeat("1,", dataset.MaxFileBytes/2) + "Zoé"
	if got, err := io.ReadAll(usertext.NewReader(strings.NewReader(want))); err != nil || string(got) != want {
		t.Errorf("got %d of %d bytes, %v", len(got), len(want), err)
	}
}
