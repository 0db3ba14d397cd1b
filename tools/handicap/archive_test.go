package handicap

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func (game tree) zipped(t testing.TB, raw ...*zip.FileHeader) []byte {
	t.Helper()
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(game)) {
		entry, err := w.Create(name)
		must(t, err)
		_, err = entry.Write(game[name])
		must(t, err)
	}
	for _, header := range raw {
		_, err := w.CreateRaw(header)
		must(t, err)
	}
	must(t, w.Close())
	return content.Bytes()
}

func unzipped(t testing.TB, content []byte) tree {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	must(t, err)
	entries := tree{}
	for _, entry := range reader.File {
		var content bytes.Buffer
		must(t, unpack(&content, entry))
		entries[entry.Name] = content.Bytes()
	}
	return entries
}

func applyZip(content []byte, options Options, phase Phase) ([]byte, Report, error) {
	archive, err := OpenArchive(content)
	if err != nil {
		return nil, Report{}, err
	}
	var result bytes.Buffer
	report, err := archive.Apply(&result, options, phase)
	return result.Bytes(), report, err
}

func TestAZipEndsUpAsAFolderDoes(t *testing.T) {
	others := tree{"notes/": {}, "notes/pconfig.src": []byte("another"), "__MACOSX/game/._ship.hst": {1}, "__MACOSX/ship.hst": {2}}
	for _, folder := range []string{"", "./", "games/north/", `games\north\`, "M\x81ller/"} {
		place := func(game tree) tree {
			placed := game.renamed(func(name string) string {
				if strings.Contains(folder, `\`) {
					name = strings.ReplaceAll(name, "/", `\`)
				}
				return folder + name
			})
			maps.Copy(placed, others)
			return placed
		}
		game := invented().renamed(strings.ToUpper)
		content := place(game).zipped(t)
		// The first run has nothing to back up.
		for run, phase := range []Phase{AfterHost, FirstBuild, SecondBuild, AfterHost, NoPhase} {
			var want, got Report
			var err error
			game, want = game.apply(t, everything, phase)
			content, got, err = applyZip(content, optionsOf(t, everything), phase)
			must(t, err)
			if changed := differences(place(game), unzipped(t, content)); len(changed) > 0 || got.logEntry() != want.logEntry() {
				t.Fatalf("in %q run %d differs in %q, and reports\n%v", folder, run, changed, got)
			}
		}
	}
}

func TestAppliedReportIsThatOfApply(t *testing.T) {
	archive, err := OpenArchive(invented().zipped(t))
	must(t, err)
	for phase := NoPhase; phase <= AfterHost; phase++ {
		want, err := archive.Apply(io.Discard, DefaultOptions(), phase)
		must(t, err)
		got, err := archive.AppliedReport(DefaultOptions(), phase)
		must(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("phase %d reports\n%+v\nwant\n%+v", phase, got, want)
		}
	}
}

func TestAFolderEntryThatIsDeflated(t *testing.T) {
	// Package zip cannot write one, so a file is renamed.
	content := bytes.ReplaceAll(invented().withText("folder?", "").zipped(t), []byte("folder?"), []byte("folder/"))
	result, _, err := applyZip(content, DefaultOptions(), NoPhase)
	must(t, err)
	if _, kept := unzipped(t, result)["folder/"]; !kept {
		t.Error("the folder is lost")
	}
}

func TestBadZips(t *testing.T) {
	game := invented()
	whole := game.zipped(t)
	flipped := slices.Clone(whole)
	flipped[60] ^= 0xff
	for want, content := range map[string][]byte{
		"is not a zip":                        whole[:len(whole)-30],
		`"auxdata.hst" is damaged`:            flipped,
		"no game":                             game.with(shipsFile, nil).zipped(t),
		`games: "b/SHIP.HST" and "ship.hst"`:  game.withText("b/SHIP.HST", "").zipped(t),
		`"/etc/x" has an absolute path`:       game.withText("/etc/x", "").zipped(t),
		`"C:\\x" has an absolute path`:        game.withText(`C:\x`, "").zipped(t),
		`"a/../b" has`:                        game.withText("a/../b", "").zipped(t),
		`"..\\b" has`:                         game.withText(`..\b`, "").zipped(t),
		"more than the limit of 64 MiB":       game.zipped(t, &zip.FileHeader{Name: "big", UncompressedSize64: 64 << 20}),
		"more than the limit":                 game.zipped(t, &zip.FileHeader{Name: "wraps", UncompressedSize64: 1<<64 - 1}),
		"larger than the file":                game.zipped(t, &zip.FileHeader{Name: "x", CompressedSize64: 1 << 20}),
		`"x" needs a password`:                game.zipped(t, &zip.FileHeader{Name: "x", Flags: 1}),
		`"x" is packed by an unknown method`:  game.zipped(t, &zip.FileHeader{Name: "x", Method: 1}),
		"PCONFIG.SRC and pconfig.src are the": game.withText("PCONFIG.SRC", "").zipped(t),
		"Gen.hst and gen.hst are the":         game.withText("Gen.hst", "").withText("gen.hst", "").zipped(t),
		"race.nm and race.nm are the":         game.zipped(t, &zip.FileHeader{Name: namesFile}),
		"pconfig.old: this is not a plain":    game.withText("pconfig.old/x", "").zipped(t),
		"pqboost.bak: this is not a folder":   game.withText("pqboost.bak", "").zipped(t),
	} {
		result, _, err := applyZip(content, DefaultOptions(), NoPhase)
		wantError(t, err, want)
		if len(result) > 0 {
			t.Errorf("%s: %d bytes were written", want, len(result))
		}
	}
}

func TestOtherFilesMayClash(t *testing.T) {
	archive, err := OpenArchive(invented().withText("player1.trn", "").withText("PLAYER1.TRN", "").withText("a..b", "").zipped(t))
	must(t, err)
	_, err = archive.Apply(io.Discard, DefaultOptions(), NoPhase)
	must(t, err)
}

func TestAZipMayHaveTheSharedFilesAboveTheGame(t *testing.T) {
	_, want, err := applyZip(invented().zipped(t), optionsOf(t, everything), NoPhase)
	must(t, err)
	for _, layout := range []struct{ root, game string }{{"", "north/"}, {"phost/", "phost/games/north/"}, {`phost\`, `phost\north\`}} {
		placed := invented().renamed(func(name string) string {
			if isShared(name) {
				return layout.root + strings.ToUpper(name)
			}
			return layout.game + name
		})
		placed["other/"+hullsFile] = []byte("not above the game")
		if layout.root != "" {
			placed[hullsFile] = []byte("farther away")
		}
		content, got, err := applyZip(placed.zipped(t), optionsOf(t, everything), NoPhase)
		must(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%+v gives %+v, want %+v", layout, got, want)
		}
		if hulls := layout.root + "HULLSPEC.DAT"; !bytes.Equal(unzipped(t, content)[hulls], placed[hulls]) {
			t.Errorf("%s has changed", hulls)
		}
	}
}
