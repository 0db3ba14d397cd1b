package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/names"
	"supportdeck/dataset/usertext"
)

// The first bytes of a zip, which an .xlsx is, and of an .xls or a locked .xlsx.
const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xd0\xcf\x11\xe0"
)

var errOldWorkbook = errors.New("this is an old .xls workbook, or has a password; save it as an .xlsx without one")

// OpenCollection reads a collection's text file or .xlsx workbook, as
// [dataset.ParseCollection] does. Of a workbook it reads the first sheet that lists cards.
func OpenCollection(set *dataset.Set, name string) (dataset.Import, error) {
	file, err := os.Open(name)
	if err != nil {
		return dataset.Import{}, err
	}
	defer file.Close()
	return ReadCollection(set, name, file)
}

// ReadCollection is [OpenCollection] for a file that is open. Its messages use the name.
func ReadCollection(set *dataset.Set, name string, file io.Reader) (dataset.Import, error) {
	content, err := io.ReadAll(io.LimitReader(file, dataset.MaxFileBytes+1))
	switch {
	case err != nil:
		return dataset.Import{}, wholeFault(name, err)
	case len(content) > dataset.MaxFileBytes:
		return dataset.Import{}, wholeFault(name, fmt.Errorf("the file passes the limit of %d MiB", dataset.MaxFileBytes>>20))
	case bytes.HasPrefix(content, []byte(zipSignature)):
		return readCollectionWorkbook(set, name, content)
	case bytes.HasPrefix(content, []byte(compoundSignature)):
		return dataset.Import{}, wholeFault(name, errOldWorkbook)
	}
	text, err := usertext.Read(bytes.NewReader(content))
	if err != nil {
		return dataset.Import{}, wholeFault(name, err)
	}
	return dataset.ParseCollection(set, name, text)
}

// ReadChosenCollection is [ReadCollection] for all the files that a user chose at
// once, by name. It refuses any number but one. It also refuses a file without
// rows, which would import nothing, or wipe the cards that the user has. Rows
// that cannot be read are no error, for the user can mend them: see the Import's BadRows.
func ReadChosenCollection(set *dataset.Set, files map[string][]byte) (dataset.Import, error) {
	chosen := slices.Sorted(maps.Keys(files))
	if len(chosen) != 1 {
		cause := names.Count(len(chosen), "file") + " were chosen, but a collection is read from one at a time"
		return dataset.Import{}, dataset.Faults{{File: strings.Join(chosen, ", "), Cause: cause}}
	}
	name := chosen[0]
	imported, err := ReadCollection(set, name, bytes.NewReader(files[name]))
	if len(imported.BadRows) > 0 {
		return imported, nil
	}
	if err == nil && len(imported.Collection.Holdings) == 0 {
		return dataset.Import{}, wholeFault(name, errors.New("the file lists no cards"))
	}
	return imported, err
}
