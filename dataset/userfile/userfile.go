// Package userfile opens files as users keep them: card sets in a folder or a
// zip, and text in Windows-1252, UTF-8 or UTF-16.
//
// It is apart from package dataset because its encoding tables are large.
package userfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supportdeck/dataset"
)

// MaxUnpackedBytes limits the unpacked size of a whole zip.
const MaxUnpackedBytes = 64 << 20

// Open reads and checks the card set in a folder that holds the six files, in
// that folder's parent, or in a zip of either.
func Open(name string) (*dataset.Set, error) {
	files, err := ReadFiles(name)
	if err != nil {
		return nil, err
	}
	return dataset.Parse(files)
}

// ReadFiles finds the six files as [Open] does, and returns their text unchecked.
func ReadFiles(name string) (dataset.Files, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return readFolder(os.DirFS(name), name)
	}
	archive, err := zip.OpenReader(name)
	if errors.Is(err, fs.ErrPermission) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s is neither a folder nor a whole zip file: %w", name, err)
	}
	defer archive.Close()
	return readZip(&archive.Reader, name)
}

// OpenCollection reads a collection's CSV file, as [dataset.ParseCollection] does.
func OpenCollection(set *dataset.Set, name string) (dataset.Import, error) {
	file, err := os.Open(name)
	if err != nil {
		return dataset.Import{}, err
	}
	defer file.Close()
	text, err := ReadText(file)
	if err != nil {
		return dataset.Import{}, dataset.Faults{{File: name, Cause: err.Error()}}
	}
	return dataset.ParseCollection(set, name, text)
}

// ReadText reads a file of at most [dataset.MaxFileBytes] as text. A byte order
// mark decides the encoding. Without one the first 1,024 bytes do: the text is
// UTF-8 if they hold a UTF-8 accent, and else Windows-1252. So UTF-8 whose first
// accent comes later needs a byte order mark.
func ReadText(file io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(file, dataset.MaxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(content) > dataset.MaxFileBytes {
		return "", fmt.Errorf("the file passes the limit of %d MiB", dataset.MaxFileBytes>>20)
	}
	encoding, _, _ := charset.DetermineEncoding(content, "")
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), content)
	return string(text), err
}

func readZip(archive *zip.Reader, name string) (dataset.Files, error) {
	// The stated sizes can be trusted: package zip fails a read that passes one.
	room := uint64(MaxUnpackedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, fmt.Errorf("%s unpacks to more than the limit of %d MiB", name, MaxUnpackedBytes>>20)
		}
		room -= file.UncompressedSize64
	}
	return readFolder(archive, name)
}

func readFolder(fsys fs.FS, name string) (dataset.Files, error) {
	paths, err := locate(fsys)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	files := dataset.Files{}
	for _, file := range dataset.FileNames() {
		if found, present := paths[file]; present {
			if files[file], err = readFile(fsys, found); err != nil {
				return nil, dataset.Faults{{File: file, Cause: err.Error()}}
			}
		}
	}
	return files, nil
}

func readFile(fsys fs.FS, name string) (string, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadText(file)
}
