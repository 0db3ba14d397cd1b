// Package userfile opens and saves files as users keep them: card sets in a
// folder, a zip or a workbook, and collections. Package usertext decodes them.
//
// It is apart from package dataset because its libraries are large.
package userfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"supportdeck/dataset"
	"supportdeck/dataset/usertext"
)

// MaxUnpackedBytes limits the unpacked size of a whole zip or workbook.
const MaxUnpackedBytes = 64 << 20

// Warnings are what is doubtful in a set that loads.
type Warnings struct {
	// Reading names what a workbook lists but the set lacks, such as a carrier that names no card.
	Reading dataset.Faults
	// Content is [dataset.Set.Warnings], at their places in what was opened.
	Content dataset.Faults
}

// All returns both kinds.
func (w Warnings) All() dataset.Faults { return slices.Concat(w.Reading, w.Content) }

// Open reads and checks the card set in a folder that holds the six files or the two
// tables, in that folder's parent, in a zip of either, or in a workbook. One of those
// files stands for its folder. A refused set's error is [dataset.Faults].
func Open(name string) (set *dataset.Set, warnings Warnings, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, Warnings{}, wholeFault(name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return OpenFolder(name, os.DirFS(name))
	}
	if dataset.ProperFileName(filepath.Base(name)) != "" {
		return Open(filepath.Dir(name))
	}
	return OpenArchive(name, file)
}

// OpenFolder is [Open] for a folder. Faults call it by the name given.
func OpenFolder(name string, folder fs.FS) (*dataset.Set, Warnings, error) {
	paths, err := locate(folder)
	if err != nil {
		return nil, Warnings{}, wholeFault(name, err)
	}
	var warnings Warnings
	if hasSixFiles(paths) {
		if paths[dataset.CarriersTable] != "" {
			warnings.Reading = dataset.Faults{{File: dataset.CarriersTable, Cause: "the tables are not read, for the six card files are beside them"}}
		}
		delete(paths, dataset.CardsTable)
		delete(paths, dataset.CarriersTable)
	}
	files := dataset.Files{}
	for _, file := range slices.Sorted(maps.Keys(paths)) {
		files[file], err = readFile(folder, paths[file])
		if err != nil {
			return nil, Warnings{}, wholeFault(file, err)
		}
	}
	if !hasSixFiles(paths) {
		return parseTables(files)
	}
	set, err := dataset.Parse(files)
	if err != nil {
		return nil, Warnings{}, err
	}
	warnings.Content = set.Warnings()
	return set, warnings, nil
}

func parseTables(files dataset.Files) (*dataset.Set, Warnings, error) {
	set, reading, err := dataset.ParseTables(files)
	if err != nil {
		return nil, Warnings{Reading: reading}, err
	}
	// The set's own warnings name lines of the six files. Those of affiliations are among the reading's.
	warnings := Warnings{Reading: reading}
	for _, warning := range set.Warnings() {
		switch warning.File {
		case "cardTypes.txt":
		case "characterNames.txt":
			warnings.Content = append(warnings.Content, dataset.Fault{File: dataset.CardsTable, Cause: warning.Cause})
		default:
			warnings.Content = append(warnings.Content, dataset.Fault{File: dataset.CarriersTable, Cause: warning.Cause})
		}
	}
	return set, warnings, nil
}

// OpenArchive is [Open] for a zip or a workbook. Faults call it by the name given.
func OpenArchive(name string, file io.Reader) (set *dataset.Set, warnings Warnings, err error) {
	content, err := io.ReadAll(io.LimitReader(file, MaxUnpackedBytes+1))
	if err != nil {
		return nil, Warnings{}, wholeFault(name, err)
	}
	archive, err := openZip(content)
	if err != nil {
		return nil, Warnings{}, wholeFault(name, err)
	}
	if isWorkbook(archive) {
		return readWorkbook(name, content)
	}
	return OpenFolder(name, archive)
}

func openZip(content []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	switch {
	case len(content) > MaxUnpackedBytes || err == nil && !withinLimit(archive):
		return nil, fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxUnpackedBytes>>20)
	case bytes.HasPrefix(content, []byte(compoundSignature)):
		return nil, errOldWorkbook
	case err != nil && bytes.HasPrefix(content, []byte(zipSignature)):
		return nil, fmt.Errorf("this zip file or workbook is damaged or cut short (%w)", err)
	case err != nil:
		return nil, errors.New("this is neither a folder, nor a zip file, nor an .xlsx workbook")
	}
	return archive, nil
}

// withinLimit can trust the stated sizes, because package zip fails a read that passes one.
func withinLimit(archive *zip.Reader) bool {
	room := uint64(MaxUnpackedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return false
		}
		room -= file.UncompressedSize64
	}
	return true
}

func readFile(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return usertext.Read(file)
}

func wholeFault(name string, err error) dataset.Faults {
	if pathError, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = pathError.Err
	}
	return dataset.Faults{{File: name, Cause: err.Error()}}
}
