package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/dataset"
)

const workbook = "Support Deck Tables.xlsx"

func realData(t *testing.T, elements ...string) string {
	t.Helper()
	const folder = "../../../shared/swfc"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("real data not found: this test needs ../shared/swfc beside the repository")
	}
	return filepath.Join(folder, filepath.Join(elements...))
}

func TestPublishedStatisticsAreReproduced(t *testing.T) {
	older, newer := t.TempDir(), t.TempDir()
	call(t, "stats", "--data", realData(t, "2016-12"), "--out", older)
	call(t, "stats", "--data", realData(t, "2017-08"), "--out", newer, "--with", "dathomir")
	got := callJSON[statsJSON](t, "stats", "--data", realData(t, "2017-08"), "--out", newer, "--with", "Jedi, Bounty Hunter")
	if figures := []int{got.Cards, got.Profiles, got.Awakened, got.With.Cards}; !slices.Equal(figures, []int{673, 243, 272, 1}) {
		t.Errorf("got %v", figures)
	}
	published := os.DirFS(realData(t, "published"))
	for pattern, out := range map[string]string{"UniqueProfiles/*": older, "CharacterProfiles/ExactProfiles/*": older, "CharacterProfiles/*.txt": newer} {
		paths, err := fs.Glob(published, pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("nothing is published as %s: %v", pattern, err)
		}
		for _, path := range paths {
			want := strings.ReplaceAll(read(t, realData(t, "published", path)), "\r\n", "\n")
			if diff := cmp.Diff(want, read(t, out, path)); diff != "" {
				t.Errorf("%s (-want +got):\n%s", path, diff)
			}
		}
	}
}

func TestEditionsSurviveEveryFormatByteForByte(t *testing.T) {
	for _, edition := range []string{"2016-08", "2016-12", "2017-08"} {
		original, scratch := realData(t, edition, "Data"), t.TempDir()
		path := original
		for _, next := range []string{"cards.xlsx", "cards.zip", "folder"} {
			next = filepath.Join(scratch, next)
			if got := call(t, "data", "export", "--data", path, "--out", next); got.code != exitDone || got.stderr != "" {
				t.Fatalf("%s: %+v", edition, got)
			}
			path = next
		}
		for _, file := range dataset.FileNames() {
			if diff := cmp.Diff(read(t, original, file), read(t, path, file)); diff != "" {
				t.Errorf("%s %s (-want +got):\n%s", edition, file, diff)
			}
		}
	}
}

func TestRealWorkbooksLoadButForOneCarrier(t *testing.T) {
	for _, edition := range []string{"2016-08", "2017-08"} {
		path := realData(t, edition, "Data", workbook)
		warnings := callJSON[checkJSON](t, "data", "check", "--data", path).Warnings
		if warning := warnings[0]; warnings[1].File != "sheet Character Table" || warning.File != "sheet Support Skills" || warning.Line != 3 || !strings.Contains(warning.Cause, `did you mean "4* Shadow Trooper"`) {
			t.Errorf("%s gives %+v", edition, warning)
		}
		diff := callJSON[map[string]map[string][]changeJSON](t, "data", "diff", "--data", realData(t, edition), path)
		for kind, changes := range diff["cards"] {
			if len(changes) > 0 {
				t.Errorf("%s has %s cards: %v", edition, kind, changes)
			}
		}
		if removed := diff["carriers"]["removed"]; len(removed) != 1 || removed[0].Name != "Ambush on 4* Shadow Trooper" {
			t.Errorf("%s lacks the carriers %v", edition, removed)
		}
	}
}
