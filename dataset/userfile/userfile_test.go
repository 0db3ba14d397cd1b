package userfile_test

import (
	"archive/zip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

var sample = dataset.Files{
	"cardTypes.txt":          "Pilot\r\n",
	"characterNames.txt":     "Îlot the Pilot\r\n",
	"numericTypes.txt":       "4\t15\t1\t1\t0\r\n",
	"supportSkills.txt":      "Hull Plating\r\nHull\r\n",
	"supportSkillLevels.txt": "1 1\r\n3 4\r\n",
	"supportCards.txt":       "Îlot the Pilot,Pilot,None,None\r\n",
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func saved(t *testing.T, folder string, encoding encoding.Encoding) fstest.MapFS {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range sample {
		content, err := encoding.NewEncoder().Bytes([]byte(text))
		check(t, err)
		fsys[folder+name] = &fstest.MapFile{Data: content}
	}
	return fsys
}

// places returns a folder and a zip that hold the files.
func places(t *testing.T, fsys fstest.MapFS) []string {
	t.Helper()
	folder, archive := t.TempDir(), filepath.Join(t.TempDir(), "cards.zip")
	check(t, os.CopyFS(folder, fsys))
	file, err := os.Create(archive)
	check(t, err)
	writer := zip.NewWriter(file)
	check(t, writer.AddFS(fsys))
	check(t, writer.Close())
	check(t, file.Close())
	return []string{folder, archive}
}

func TestOpen(t *testing.T) {
	want, err := dataset.Parse(sample)
	check(t, err)
	upperCase := fstest.MapFS{"__MACOSX/DATA/._cardTypes.txt": {}}
	for name, file := range saved(t, "Data/", unicode.UTF8) {
		upperCase[strings.ToUpper(name)] = file
	}
	for name, fsys := range map[string]fstest.MapFS{
		"UTF-8":             saved(t, "", unicode.UTF8),
		"UTF-8 with a mark": saved(t, "", unicode.UTF8BOM),
		"Windows-1252":      saved(t, "", charmap.Windows1252),
		"UTF-16LE":          saved(t, "", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":          saved(t, "", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"parent":            saved(t, "Data/", unicode.UTF8),
		"zipped parent":     saved(t, "Project-main/Data/", unicode.UTF8),
		"upper case":        upperCase,
	} {
		for _, place := range places(t, fsys) {
			got, _, err := userfile.Open(place)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s in %s: %v (-want +got):\n%s", name, place, err, diff)
			}
		}
	}
}

func TestOpenRefuses(t *testing.T) {
	with := func(name string, content []byte) fstest.MapFS {
		fsys := saved(t, "", unicode.UTF8)
		fsys[name] = &fstest.MapFile{Data: content}
		if content == nil {
			delete(fsys, name)
		}
		return fsys
	}
	twoSets := saved(t, "old/", unicode.UTF8)
	maps.Copy(twoSets, saved(t, "new/", unicode.UTF8))
	for want, fsys := range map[string]fstest.MapFS{
		"found none of the card files":                             {"notes.txt": {}},
		`2 workbooks or zips, so choose one: "a.xlsx" or "b.XLSX"`: {"a.xlsx": {}, "b.XLSX": {}, "~$a.xlsx": {}},
		`to read "Data/a.xlsx", choose it by itself`:               {"Data/a.xlsx": {}},
		"several folders hold card files":                          twoSets,
		"supportCards.txt: the file is missing":                    with("supportCards.txt", nil),
		"cardTypes.txt: the file passes the limit of 8 MiB":        with("cardTypes.txt", make([]byte, dataset.MaxFileBytes+1)),
		"line 1: this is not plain text":                           saved(t, "", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
	} {
		for _, place := range places(t, fsys) {
			if _, _, err := userfile.Open(place); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v\nwant %s", err, want)
			}
		}
	}
}

func TestOpenRefusesBadZips(t *testing.T) {
	archive := places(t, fstest.MapFS{"padding": {Data: make([]byte, userfile.MaxUnpackedBytes+1)}})[1]
	if _, _, err := userfile.Open(archive); err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("an oversized zip gives %v", err)
	}
	check(t, os.Truncate(archive, 100))
	if _, _, err := userfile.Open(archive); err == nil || !strings.Contains(err.Error(), "damaged or cut short") {
		t.Errorf("a cut zip gives %v", err)
	}
}

func TestRealEditions(t *testing.T) {
	const realData = "../../../shared/swfc"
	if _, err := os.Stat(realData); err != nil {
		t.Skip("real data not found: this test needs ../shared/swfc beside the repository")
	}
	for edition, want := range map[string]string{"2016-08": "598 226 24 11", "2016-12": "620 231 24 11", "2017-08": "673 243 25 11"} {
		set, _, err := userfile.Open(filepath.Join(realData, edition))
		check(t, err)
		if got := fmt.Sprint(len(set.Cards), len(set.Profiles()), len(set.Affiliations), len(set.Skills)); got != want {
			t.Errorf("%s has cards, profiles, affiliations and skills %s, want %s", edition, got, want)
		}
		if _, err := set.FindCard("5* chirrut îmwe"); edition == "2017-08" && err != nil {
			t.Error(err)
		}
	}
}
