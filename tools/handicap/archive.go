package handicap

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// An Archive is a zip with one game in it, at any depth. The zip never changes.
type Archive struct {
	Game
	zipped zipStore
}

// OpenArchive checks every entry of a zip, and finds the game by its ship.hst.
// The *.dat files and the race.nm that the game lacks may be in a folder above it.
func OpenArchive(content []byte) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("the file is damaged or is not a zip: %w", err)
	}
	if err := checkSizes(reader.File, uint64(len(content))); err != nil {
		return nil, err
	}
	var games []*zip.File
	for _, entry := range reader.File {
		if err := checkEntry(entry); err != nil {
			return nil, fmt.Errorf("the zip's entry %q %w", entry.Name, err)
		}
		if name := cleanName(entry); strings.EqualFold(path.Base(name), shipsFile) && !isDirectory(entry) && !slices.Contains(strings.Split(name, "/"), "__MACOSX") {
			games = append(games, entry)
		}
	}
	switch len(games) {
	case 0:
		return nil, fmt.Errorf("the zip has no game: it lacks a %s", shipsFile)
	case 1:
		folder, _ := path.Split(cleanName(games[0]))
		zipped := zipStore{reader, games[0], folder}
		return &Archive{Game{home: zipped, root: zipped.root()}, zipped}, nil
	}
	return nil, fmt.Errorf("the zip has several games: %q and %q", games[0].Name, games[1].Name)
}

// checkSizes can trust the headers, because package zip reads no more than they declare.
func checkSizes(entries []*zip.File, zipSize uint64) error {
	unpackedLeft, packedLeft := uint64(maxBytes), zipSize
	for _, entry := range entries {
		if entry.UncompressedSize64 > unpackedLeft {
			return fmt.Errorf("the zip unpacks to more than the limit of %d MiB", maxBytes>>20)
		}
		if entry.CompressedSize64 > packedLeft {
			return errors.New("the zip is damaged: its entries are larger than the file")
		}
		unpackedLeft -= entry.UncompressedSize64
		packedLeft -= entry.CompressedSize64
	}
	return nil
}

var escapingPath = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)

func checkEntry(entry *zip.File) error {
	const encrypted = 1
	if escapingPath.MatchString(slashed(entry)) {
		return errors.New(`has an absolute path, or ".." in its path`)
	}
	if entry.Flags&encrypted != 0 {
		return errors.New("needs a password")
	}
	if err := unpack(io.Discard, entry); errors.Is(err, zip.ErrAlgorithm) {
		return errors.New("is packed by an unknown method; zip the game again with Deflate")
	} else if err != nil {
		return fmt.Errorf("is damaged: %w", err)
	}
	return nil
}

func unpack(w io.Writer, entry *zip.File) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(w, content)
	return err
}

// slashed mends the backslashes that some Windows programs write.
func slashed(entry *zip.File) string   { return strings.ReplaceAll(entry.Name, `\`, "/") }
func cleanName(entry *zip.File) string { return path.Clean(slashed(entry)) }
func isDirectory(entry *zip.File) bool { return strings.HasSuffix(slashed(entry), "/") }

// A zipStore is a folder of a zip. Package zip's own file system will not do,
// because it refuses names that are not UTF-8.
type zipStore struct {
	*zip.Reader
	ships *zip.File
	// folder ends in a slash, or is "" for the top.
	folder string
}

// root returns the nearest folder above this one that has any of the files that games share, or nil.
func (z zipStore) root() store {
	var nearest *zipStore
	for _, entry := range z.File {
		folder, name := path.Split(cleanName(entry))
		above := folder != z.folder && strings.HasPrefix(z.folder, folder)
		if above && isShared(strings.ToLower(name)) && (nearest == nil || len(folder) > len(nearest.folder)) {
			nearest = &zipStore{z.Reader, z.ships, folder}
		}
	}
	if nearest == nil {
		return nil
	}
	return nearest
}

// relative returns an entry's path within the folder, or "" if it lies outside.
func (z zipStore) relative(entry *zip.File) string {
	if name, inside := strings.CutPrefix(cleanName(entry), z.folder); inside {
		return name
	}
	return ""
}

// list repeats the name of a file that the zip has twice, which makes it a clash.
func (z zipStore) list(dir string) (files []string, err error) {
	folders := map[string]bool{}
	for _, entry := range z.File {
		name := z.relative(entry)
		if name == dir && !isDirectory(entry) {
			return nil, fmt.Errorf("%s: this is not a folder", entry.Name)
		}
		rest, inside := strings.CutPrefix(name, dir+"/")
		if !inside && dir != "." {
			continue
		}
		if first, _, deeper := strings.Cut(rest, "/"); deeper || isDirectory(entry) {
			folders[first] = true
		} else if first != "" {
			files = append(files, first)
		}
	}
	return slices.AppendSeq(files, maps.Keys(folders)), nil
}

func (z zipStore) read(name string) ([]byte, fs.FileMode, error) {
	i := slices.IndexFunc(z.File, func(entry *zip.File) bool { return z.relative(entry) == name })
	if i < 0 || isDirectory(z.File[i]) || !z.File[i].Mode().IsRegular() {
		return nil, 0, notPlain(name)
	}
	var content bytes.Buffer
	err := unpack(&content, z.File[i])
	return content.Bytes(), z.File[i].Mode().Perm(), err
}
