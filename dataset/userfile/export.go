package userfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/charmap"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/names"
)

// Folder returns files that are held in memory, by their paths, as a file system.
func Folder(files map[string][]byte) fs.FS {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: content}
	}
	return folder
}

// ExportFolder returns a set's files, by name. The notes are in UTF-8, and the six others as
// the original program reads them: sorted, in Windows-1252 and with CRLF. It fails with
// each name that does not fit.
func ExportFolder(set *dataset.Set) (map[string][]byte, error) {
	set = set.Sorted()
	files, err := set.Files()
	if err != nil {
		return nil, err
	}
	folder := map[string][]byte{dataset.NotesFile: []byte(files[dataset.NotesFile])}
	var faults dataset.Faults
	for _, name := range dataset.FileNames() {
		lines := strings.Split(files[name], "\n")
		for i, line := range lines {
			lines[i], err = charmap.Windows1252.NewEncoder().String(line)
			if err != nil {
				cause := names.Quote(strings.TrimSpace(line)) + " does not fit Windows-1252; rename it, or export a workbook"
				faults = append(faults, dataset.Fault{File: name, Line: i + 1, Cause: cause})
			}
		}
		folder[name] = []byte(strings.Join(lines, "\n"))
	}
	if faults != nil {
		return nil, faults
	}
	read, _, err := OpenFolder("the export", Folder(folder))
	return folder, checkExport(set, read, err)
}

// ExportZip returns a zip of [ExportFolder], as a folder called Data.
func ExportZip(set *dataset.Set) ([]byte, error) {
	folder, err := ExportFolder(set)
	if err != nil {
		return nil, err
	}
	return Zip("Data", folder)
}

// ExportTables returns the files of [dataset.Set.Tables], by name.
func ExportTables(set *dataset.Set) (map[string][]byte, error) {
	files, err := set.Tables()
	folder := map[string][]byte{}
	for name, text := range files {
		folder[name] = []byte(text)
		if len(text) > dataset.MaxFileBytes {
			return nil, fmt.Errorf("%s would pass the limit of %d MiB, and so not read back", name, dataset.MaxFileBytes>>20)
		}
	}
	return folder, err
}

// ExportTablesZip returns a zip of [ExportTables].
func ExportTablesZip(set *dataset.Set) ([]byte, error) {
	folder, err := ExportTables(set)
	if err != nil {
		return nil, err
	}
	return Zip("", folder)
}

// Zip packs files into a folder of that name, or into none for "".
func Zip(folder string, files map[string][]byte) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}

// checkExport keeps an export from losing anything unnoticed.
func checkExport(set, readBack *dataset.Set, err error) error {
	if err != nil {
		return fmt.Errorf("the export would not read back: %w", err)
	}
	if !readBack.Equal(set) {
		return errors.New("the export would not read back as this set; a name may be too long, or hold unusual characters")
	}
	return nil
}
