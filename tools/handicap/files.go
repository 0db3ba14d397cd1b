package handicap

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// The files of a game. Any case will do, and new ones are made in this.
const (
	shipsFile       = "ship.hst"
	hullsFile       = "hullspec.dat"
	enginesFile     = "engspec.dat"
	alliancesFile   = "auxdata.hst"
	namesFile       = "race.nm"
	turnFile        = "nextturn.hst"
	activeFile      = "gen.hst"
	configFile      = "pconfig.src"
	shipListFile    = "shiplist.txt"
	oldConfigFile   = "pconfig.old"
	messagesFile    = "mess.ext"
	pointersFile    = "messpnt.ext"
	optionsFile     = "pqboost.cfg"
	savedLineFile   = "pqboost.tmp"
	logFile         = "pqboost.log"
	backupDirectory = "pqboost.bak"
)

// maxBytes limits a file, and all that a zip unpacks to.
const maxBytes = 64 << 20

// A store holds a game. Its paths are relative to the game, with forward slashes.
type store interface {
	list(path string) (names []string, err error)
	read(path string) (content []byte, mode fs.FileMode, err error)
}

// A file has its name as the store spells it.
type file struct {
	name    string
	exists  bool
	content []byte
	// mode is 0 for a new file, which gets the usual permissions.
	mode fs.FileMode
}

func (f file) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", f.name, fmt.Errorf(format, args...))
}

func (f file) atLeast(size int) error {
	if len(f.content) < size {
		return f.errorf("the file is too short, with %d of %d bytes", len(f.content), size)
	}
	return nil
}

// A directory finds a store's files whatever their case.
type directory struct {
	store store
	names []string
}

func index(s store) (directory, error) {
	names, err := s.list(".")
	return directory{s, names}, err
}

// find returns the stored spelling of a name, or the name itself if there is none.
func (d directory) find(name string) (spelled string, exists bool, err error) {
	matches := slices.DeleteFunc(slices.Clone(d.names), func(other string) bool { return !strings.EqualFold(other, name) })
	switch len(matches) {
	case 0:
		return name, false, nil
	case 1:
		return matches[0], true, nil
	}
	return "", false, fmt.Errorf("%s and %s are the same name but for case; remove one", matches[0], matches[1])
}

func (d directory) read(name string) (f file, err error) {
	f.name, f.exists, err = d.find(name)
	if f.exists {
		f.content, f.mode, err = d.store.read(f.name)
	}
	return f, err
}

// gameFiles is a game's directory, with the root directory behind it.
type gameFiles struct {
	directory
	root directory
}

func (g *Game) files() (files gameFiles, err error) {
	files.directory, err = index(g.home)
	if err != nil {
		return files, err
	}
	// A clash is refused in every phase, so that it cannot first stop the one that
	// hides the rates. One between files that are not ours is no reason to stop.
	for _, name := range []string{
		shipsFile, hullsFile, enginesFile, alliancesFile, namesFile, turnFile, activeFile, configFile,
		shipListFile, oldConfigFile, messagesFile, pointersFile, optionsFile, savedLineFile, logFile, backupDirectory,
	} {
		if _, _, err := files.find(name); err != nil {
			return files, err
		}
	}
	if g.root != nil {
		files.root, err = index(g.root)
	}
	return files, err
}

// isShared reports whether PHost looks for a file in its root directory too.
func isShared(name string) bool { return name == hullsFile || name == enginesFile || name == namesFile }

func (g gameFiles) optional(name string) (file, error) {
	f, err := g.read(name)
	if err == nil && !f.exists && isShared(name) {
		return g.root.read(name)
	}
	return f, err
}

// readOptional gives parse the file even if it does not exist.
func readOptional[T any](files gameFiles, name string, parse func(file) (T, error)) (value T, err error) {
	f, err := files.optional(name)
	if err != nil {
		return value, err
	}
	return parse(f)
}

func readNeeded[T any](files gameFiles, name string, parse func(file) (T, error)) (T, error) {
	return readOptional(files, name, func(f file) (value T, err error) {
		if !f.exists {
			return value, f.errorf("the file is missing")
		}
		return parse(f)
	})
}
