package userfile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// randomName has what real names have, and what a format may take for its own signs.
// No accent follows another, for two together in Windows-1252 can be valid UTF-8.
var randomName = rapid.StringMatching(`[#=+"']?Q([a-z]{1,4}[À-ÖØ-öŒšž’]?){1,3}q([,;:]? (\[[A-Z][a-z]{5}\]|"[a-z]{6}"|[A-Z][0-9]-[A-Z][0-9]))?`)

var encodings = map[string]encoding.Encoding{
	"Windows-1252":      charmap.Windows1252,
	"UTF-8":             unicode.UTF8,
	"UTF-8 with a mark": unicode.UTF8BOM,
	"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func TestRandomNamesComeBackFromEachFormatAndEncoding(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var set dataset.Set
		var want dataset.Collection
		for _, name := range rapid.SliceOfNDistinct(randomName, 1, 5, dataset.NameKey).Draw(r, "names") {
			id := dataset.CardID{Name: name, Rarity: rapid.IntRange(1, 5).Draw(r, "rarity")}
			state := dataset.State(rapid.IntRange(0, 4).Draw(r, "state"))
			set.Cards = append(set.Cards, dataset.Card{CardID: id, CanAwaken: true})
			want.Holdings = append(want.Holdings, dataset.Holding{CardID: id, State: state, Copies: rapid.IntRange(0, 20).Draw(r, "copies")})
		}
		for format, content := range everyForm(t, want) {
			got, err := userfile.ReadCollection(&set, format, bytes.NewReader(content))
			if err != nil || !slices.Equal(got.Collection.Holdings, want.Holdings) {
				r.Fatalf("%s gives %#v, %v", format, got.Collection.Holdings, err)
			}
		}
	})
}

// everyForm returns a collection's files, by their format and encoding.
func everyForm(t *testing.T, collection dataset.Collection) map[string][]byte {
	t.Helper()
	rows := [][]string{{"name", "rarity", "copies", "state"}}
	sheet, list := "name|rarity|copies|state\n", ""
	for _, h := range collection.Holdings {
		row := []string{h.Name, strconv.Itoa(h.Rarity), strconv.Itoa(h.Copies), h.State.String()}
		rows = append(rows, row)
		sheet += strings.Join(row, "|") + "\n"
		list += fmt.Sprintf("%dx %s@%s\n", h.Copies, h.CardID, h.State)
	}
	var export strings.Builder
	check(t, collection.WriteCSV(&export))
	texts := map[string]string{"a list": list, "an export": strings.TrimPrefix(export.String(), "\ufeff")}
	for _, separator := range ",;\t" {
		var table strings.Builder
		writer := csv.NewWriter(&table)
		writer.Comma = separator
		check(t, writer.WriteAll(rows))
		texts["a table with "+strconv.QuoteRune(separator)] = table.String()
	}

	files := map[string][]byte{"a sheet": workbook(t, sheet), "a list in a sheet": workbook(t, list)}
	for format, text := range texts {
		for name, encoding := range encodings {
			content, err := encoding.NewEncoder().Bytes([]byte(text))
			check(t, err)
			files[format+" in "+name] = content
		}
	}
	return files
}
