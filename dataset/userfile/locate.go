package userfile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/names"
)

// maxDepth reaches Data inside the folder that zipping its parent adds.
const maxDepth = 2

// locate returns the paths of the card files, by their proper names, in the
// shallowest folder that has any.
func locate(fsys fs.FS) (map[string]string, error) {
	folders := []string{"."}
	var archives []string
	for depth := 0; depth <= maxDepth; depth++ {
		var holders, deeper []string
		var found map[string]string
		for _, folder := range folders {
			entries, err := fs.ReadDir(fsys, folder)
			if err != nil && depth == 0 {
				return nil, err
			}
			paths, err := cardFiles(folder, entries)
			if err != nil {
				return nil, err
			}
			// A cards.csv by itself may well be a collection.
			if hasSixFiles(paths) || paths[dataset.CarriersTable] != "" {
				holders, found = append(holders, folder), paths
			}
			for _, entry := range entries {
				// A link may lead to a folder. If not, reading it finds nothing.
				if entry.Type()&(fs.ModeDir|fs.ModeSymlink) != 0 && !strings.HasPrefix(entry.Name(), ".") {
					deeper = append(deeper, path.Join(folder, entry.Name()))
				} else if isArchive(entry.Name()) {
					archives = append(archives, path.Join(folder, entry.Name()))
				}
			}
		}
		switch len(holders) {
		case 0:
			folders = deeper
		case 1:
			return found, nil
		default:
			return nil, fmt.Errorf("several folders hold card files, so choose one: %s", strings.Join(holders, ", "))
		}
	}
	return nil, noCardFiles(archives)
}

// isArchive leaves out the lock files and shadow files of Excel and macOS.
func isArchive(name string) bool {
	return slices.Contains([]string{".xlsx", ".zip"}, strings.ToLower(path.Ext(name))) && strings.IndexAny(name, ".~") != 0
}

func noCardFiles(archives []string) error {
	switch len(archives) {
	case 0:
		return fmt.Errorf("found none of the card files %s, nor both %s and %s", strings.Join(dataset.FileNames(), ", "), dataset.CardsTable, dataset.CarriersTable)
	case 1:
		return fmt.Errorf("found none of the card files; to read %s, choose it by itself", names.Quote(archives[0]))
	}
	return fmt.Errorf("there are %d workbooks or zips, so choose one: %s", len(archives), names.Either(archives))
}

func cardFiles(folder string, entries []fs.DirEntry) (map[string]string, error) {
	paths := map[string]string{}
	for _, entry := range entries {
		file := dataset.ProperFileName(entry.Name())
		if other, twice := paths[file]; twice {
			return nil, fmt.Errorf("%s and %s differ only in letter case, so keep one", other, entry.Name())
		}
		if file != "" {
			paths[file] = path.Join(folder, entry.Name())
		}
	}
	return paths, nil
}

func hasSixFiles(paths map[string]string) bool {
	return slices.ContainsFunc(dataset.FileNames(), func(file string) bool { return paths[file] != "" })
}
