package handicap

import (
	"archive/zip"
	"cmp"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// Apply writes a new zip, with the game as [Folder.Apply] would leave it. All
// other entries are copied as they are. On bad input it writes nothing.
func (a *Archive) Apply(w io.Writer, options Options, phase Phase) (Report, error) {
	u, err := a.update(options, phase)
	if err == nil {
		err = a.zipped.rezip(zip.NewWriter(w), u)
	}
	if err != nil {
		return Report{}, err
	}
	return u.report, nil
}

// AppliedReport returns what [Archive.Apply] would, without making the zip.
func (a *Archive) AppliedReport(options Options, phase Phase) (Report, error) {
	u, err := a.update(options, phase)
	return u.report, err
}

func (z zipStore) rezip(w *zip.Writer, u update) error {
	for _, entry := range z.File {
		name := z.relative(entry)
		if slices.ContainsFunc(u.changes, func(c change) bool { return c.old.name == name }) {
			continue
		}
		if err := copyEntry(w, entry); err != nil {
			return err
		}
	}
	for _, f := range u.newEntries() {
		if err := addEntry(w, zip.FileHeader{Name: z.entryName(f.name), NonUTF8: z.ships.NonUTF8}, f); err != nil {
			return err
		}
	}
	if err := w.SetComment(z.Comment); err != nil {
		return err
	}
	return w.Close()
}

func (u update) newEntries() []file {
	var files []file
	for _, c := range u.changes {
		if !c.delete {
			files = append(files, file{name: c.old.name, content: c.content, mode: c.old.mode})
		}
	}
	for _, original := range u.originals {
		original.name = path.Join(u.backup, original.name)
		files = append(files, original)
	}
	// Files imply their folder, but an empty backup must still use up its number.
	if len(u.originals) == 0 {
		files = append(files, file{name: u.backup + "/", mode: fs.ModeDir | 0o755})
	}
	return files
}

// entryName spells a path in the game as the zip spells that of ship.hst.
func (z zipStore) entryName(name string) string {
	folder := z.ships.Name[:strings.LastIndexAny(z.ships.Name, `/\`)+1]
	if strings.HasSuffix(folder, `\`) {
		name = strings.ReplaceAll(name, "/", `\`)
	}
	return folder + name
}

func addEntry(w *zip.Writer, header zip.FileHeader, f file) error {
	header.Method, header.Modified = zip.Deflate, time.Now()
	header.SetMode(cmp.Or(f.mode, 0o644))
	content, err := w.CreateHeader(&header)
	if err == nil {
		_, err = content.Write(f.content)
	}
	return err
}

func copyEntry(w *zip.Writer, entry *zip.File) error {
	if !strings.HasSuffix(entry.Name, "/") {
		return w.Copy(entry)
	}
	// Java packs a folder's empty content into two bytes, which Copy refuses. With
	// no Modified, the header keeps its old time fields and gains no new ones.
	header := entry.FileHeader
	header.Modified = time.Time{}
	_, err := w.CreateHeader(&header)
	return err
}
