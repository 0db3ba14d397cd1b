package handicap

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A Folder is a game on disk. Each call reads its files anew.
type Folder struct {
	Game
	disk disk
}

// OpenFolder returns the game in dir. Root may be "", or a folder with the
// *.dat files and the race.nm that dir lacks.
func OpenFolder(dir, root string) *Folder {
	folder := &Folder{Game{home: osFolder(dir)}, osFolder(dir)}
	if root != "" {
		folder.root = osFolder(root)
	}
	return folder
}

// Apply does what the phase calls for. If a write fails it undoes the others.
// Only one run may work on a game at a time.
func (f *Folder) Apply(options Options, phase Phase) (Report, error) {
	u, err := f.update(options, phase)
	if err == nil {
		err = commit(f.disk, u)
	}
	if err != nil {
		return Report{}, err
	}
	return u.report, nil
}

// An osFolder is both a store and a disk.
type osFolder string

func (o osFolder) path(name string) string { return filepath.Join(string(o), filepath.FromSlash(name)) }

func (o osFolder) list(path string) ([]string, error) {
	entries, err := os.ReadDir(o.path(path))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (o osFolder) read(path string) ([]byte, fs.FileMode, error) {
	info, err := os.Stat(o.path(path))
	switch {
	case err != nil:
		return nil, 0, err
	case !info.Mode().IsRegular():
		return nil, 0, notPlain(o.path(path))
	case info.Size() > maxBytes:
		return nil, 0, fmt.Errorf("%s: the file passes the limit of %d MiB", o.path(path), maxBytes>>20)
	}
	content, err := os.ReadFile(o.path(path))
	return content, info.Mode().Perm(), err
}

func notPlain(name string) error { return fmt.Errorf("%s: this is not a plain file", name) }

func (o osFolder) mkdir(path string) error      { return os.Mkdir(o.path(path), 0o777) }
func (o osFolder) rename(from, to string) error { return os.Rename(o.path(from), o.path(to)) }
func (o osFolder) remove(path string) error     { return os.Remove(o.path(path)) }

func (o osFolder) create(path string, content []byte, mode fs.FileMode) error {
	// A killed run may have left the file, and read-only.
	if err := o.remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	created, err := os.OpenFile(o.path(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(mode, 0o666))
	if err != nil {
		return err
	}
	if mode != 0 {
		// This undoes the umask. A file system without permissions may refuse.
		_ = created.Chmod(mode)
	}
	_, err = created.Write(content)
	return errors.Join(err, created.Sync(), created.Close())
}
