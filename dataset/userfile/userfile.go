// Package userfile opens and saves files as users keep them: card sets in a
// folder, a zip or a workbook, and text in Windows-1252, UTF-8 or UTF-16.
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
	"os"
	"slices"

	"supportdeck/dataset"
)

// MaxUnpackedBytes limits the unpacked size of a whole zip or workbook.
const MaxUnpackedBytes = 64 << 20

// Open reads and checks the card set in a folder that holds the six files, in
// that folder's parent, in a zip of either, or in a workbook.
//
// Only a workbook gives warnings. They name what was left out of the set, such
// as a carrier that names no card. A refused set's error is [dataset.Faults].
func Open(name string) (set *dataset.Set, warnings dataset.Faults, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, wholeFault(name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		set, err := OpenFolder(name, os.DirFS(name))
		return set, nil, err
	}
	return OpenArchive(name, file)
}

// OpenFolder is [Open] for a folder. Faults call it by the name given.
func OpenFolder(name string, folder fs.FS) (*dataset.Set, error) {
	paths, err := locate(folder)
	if err != nil {
		return nil, wholeFault(name, err)
	}
	files := dataset.Files{}
	for _, file := range dataset.FileNames() {
		if found, present := paths[file]; present {
			if files[file], err = readFile(folder, found); err != nil {
				return nil, wholeFault(file, err)
			}
		}
	}
	return dataset.Parse(files)
}

// OpenArchive is [Open] for a zip or a workbook. Faults call it by the name given.
func OpenArchive(name string, file io.Reader) (set *dataset.Set, warnings dataset.Faults, err error) {
	content, err := io.ReadAll(io.LimitReader(file, MaxUnpackedBytes+1))
	if err != nil {
		return nil, nil, wholeFault(name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	switch {
	case len(content) > MaxUnpackedBytes || err == nil && !withinLimit(archive):
		return nil, nil, wholeFault(name, fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxUnpackedBytes>>20))
	case err != nil:
		return nil, nil, wholeFault(name, fmt.Errorf("this is neither a folder, nor a whole zip file or .xlsx workbook (%w)", err))
	case slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return entry.Name == "[Content_Types].xml" }):
		return readWorkbook(name, content)
	}
	set, err = OpenFolder(name, archive)
	return set, nil, err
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
	return ReadText(file)
}

func wholeFault(name string, err error) dataset.Faults {
	if pathError, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = pathError.Err
	}
	return dataset.Faults{{File: name, Cause: err.Error()}}
}
