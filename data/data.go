// Package data holds the card sets that are built into the program.
//
// The starter set is always there. The real Star Wars: Force Collection cards
// are there only if `make cards` wrote them before the build.
package data

import (
	"embed"
	"io/fs"
	"path"

	"supportdeck/dataset"
)

//go:embed sets
var sets embed.FS

// realLicence is the notice that must accompany the real cards.
//
//go:embed LICENSE-swfc.txt
var realLicence string

// A Source is an embedded card set, and what to tell its users about it.
type Source struct {
	// ID is "starter" or "swfc".
	ID    string
	Title string
	// Invented is true if the cards are from no game.
	Invented bool
	// Credit, Link and Licence name the owner of a set that is not ours.
	// Whatever shows the cards must show these too.
	Credit, Link, Licence string
}

// Starter returns the set that was invented for this project.
func Starter() Source {
	return Source{ID: "starter", Title: "Starter set", Invented: true}
}

// Real returns the game's last card set, and whether this build holds it.
func Real() (source Source, embedded bool) {
	source = Source{
		ID:      "swfc",
		Title:   "Force Collection, August 2017",
		Credit:  "Card data © 2016 PazAT, MIT licence",
		Link:    "https://github.com/PazAT/Support-Deck-Builder",
		Licence: realLicence,
	}
	_, err := fs.Stat(sets, source.folder())
	return source, err == nil
}

// Default returns the real set if this build holds it, and else the starter set.
func Default() Source {
	if source, embedded := Real(); embedded {
		return source
	}
	return Starter()
}

// Files returns the text of the set's files.
func (s Source) Files() (dataset.Files, error) {
	entries, err := sets.ReadDir(s.folder())
	if err != nil {
		return nil, err
	}
	files := dataset.Files{}
	for _, entry := range entries {
		text, err := sets.ReadFile(path.Join(s.folder(), entry.Name()))
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = string(text)
	}
	return files, nil
}

// Load parses the set.
func (s Source) Load() (*dataset.Set, error) {
	files, err := s.Files()
	if err != nil {
		return nil, err
	}
	return dataset.Parse(files)
}

func (s Source) folder() string { return path.Join("sets", s.ID) }
