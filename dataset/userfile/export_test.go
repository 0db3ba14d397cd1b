package userfile_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// inventSet returns a set whose names are full of what files and spreadsheets trip over.
func inventSet(random *rand.Rand) *dataset.Set {
	pieces := []string{"=", "+", "-", "@", "#", "'", `"`, ";", "|", "*", "é", "Î", "ß", "4", "x", "Ace", "[", "]", " a", ".", ","}
	names := 0
	name := func(pieces []string) string {
		var text strings.Builder
		for range 1 + random.IntN(4) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		names++
		return strings.TrimSpace(fmt.Sprint(text.String(), "n", names))
	}
	set := &dataset.Set{Notes: dataset.Notes{Effects: map[string][]string{}, Source: name(pieces)}}
	for range 1 + random.IntN(3) {
		set.Affiliations = append(set.Affiliations, name(pieces[:len(pieces)-1]))
	}
	for i := range 1 + random.IntN(4) {
		all := dataset.Affiliations(1<<len(set.Affiliations) - 1)
		card := dataset.Card{CardID: dataset.CardID{Name: name(pieces), Rarity: 1 + random.IntN(5)}, Cost: random.IntN(30), Affiliations: all >> min(i, 2), CanAwaken: i%2 == 0}
		skill := dataset.Skill{Name: name(pieces), Nickname: name(pieces), MaxLevel: 2}
		if i != 2 {
			skill.Carriers = []dataset.Carrier{{Card: card, Needs: []dataset.Affiliation{0}, Thresholds: []int{i, 5}}}
		}
		set.Cards, set.Skills = append(set.Cards, card), append(set.Skills, skill)
		set.Notes.Effects[skill.Nickname] = []string{name(pieces), name(pieces)}
		set.Notes.Presets = append(set.Notes.Presets, dataset.Preset{Name: name(pieces), Wants: []dataset.Want{{Skill: skill.Nickname, Weight: 2}}})
	}
	return set.Sorted()
}

func TestRandomNamesComeBackFromEachFormOfASet(t *testing.T) {
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	for seed := range uint64(25) {
		set := inventSet(rand.New(rand.NewPCG(seed, 1)))
		expect := func(form string, got *dataset.Set, err error) {
			t.Helper()
			if err != nil || !got.Equal(set) {
				t.Fatalf("seed %d, as %s: %v\ngot  %+v\nwant %+v", seed, form, err, got, set)
			}
		}
		for form, export := range map[string]func(*dataset.Set) ([]byte, error){"a zip": userfile.ExportZip, "a workbook": userfile.ExportWorkbook, "zipped tables": userfile.ExportTablesZip} {
			content, err := export(set)
			expect(form, set, err)
			got, _, err := userfile.OpenArchive("set", bytes.NewReader(content))
			expect(form, got, err)
		}
		for _, write := range []func() (dataset.Files, error){set.Files, set.Tables} {
			files, err := write()
			check(t, err)
			for _, encoding := range encodings {
				saved := map[string][]byte{}
				for name, text := range files {
					saved[name], err = encoding.NewEncoder().Bytes([]byte(strings.TrimPrefix(text, "\ufeff")))
					check(t, err)
				}
				got, _, err := userfile.OpenFolder("set", userfile.Folder(saved))
				expect(fmt.Sprint(encoding), got, err)
			}
		}
	}
}

func TestAnEmptySetComesBackFromEachExport(t *testing.T) {
	for _, export := range []func(*dataset.Set) ([]byte, error){userfile.ExportZip, userfile.ExportWorkbook, userfile.ExportTablesZip} {
		content, err := export(&dataset.Set{})
		check(t, err)
		got, warnings, err := userfile.OpenArchive("set", bytes.NewReader(content))
		check(t, err)
		if !got.Equal(&dataset.Set{}) || !strings.Contains(warnings.All().Error(), "the set has no card yet") {
			t.Errorf("got %+v, with the warnings %v", got, warnings)
		}
	}
}
