package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// realCardsFolder is embedded by package data, and ignored by git.
const realCardsFolder = "data/sets/swfc"

// An origin is a folder on the web, and the SHA-256 of each card file in it. The
// sums leave out carriage returns, which git adds or drops as it sees fit.
type origin struct {
	url  string
	sums map[string]string
}

// upstream is the last edition of the original program's data.
var upstream = origin{
	url: "https://raw.githubusercontent.com/PazAT/Support-Deck-Builder/66e9f5cbd2ec5e495110fe64315fa7d13af8372a/Data/",
	sums: map[string]string{
		"cardTypes.txt":          "30203091451b624dbd655cfe7bff872be82e29314fad9ec06b6ca9ab895eb3fd",
		"characterNames.txt":     "7900386b1e17eadfcb3d7bfa0e4f7469d402ab9d45b8c3e7cdfd1a3f911e4d68",
		"numericTypes.txt":       "47a5994001429e039c8b362d1df754960e6b2ce89db7dd703ae2d82186b1ea6e",
		"supportSkills.txt":      "a52e61bf4400b7c7b5def558a5a568bfd181f8da018e5749772911ec9029ac04",
		"supportSkillLevels.txt": "9673f587d6f33fdfc839b72e34ddcfd7896855336189236a729c32327fd6315b",
		"supportCards.txt":       "99522844538adf5e1b326c1efbba61500d7d299e5b512d23d5c1727e48dac82b",
	},
}

// installCards writes a card set to a folder as UTF-8. It copies the set from a
// path if there is one. It writes nothing unless the whole set is sound.
func installCards(ctx context.Context, from string, otherwise origin, folder string) error {
	set, err := obtainCards(ctx, from, otherwise)
	if err != nil {
		return err
	}
	files, err := set.Files()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func obtainCards(ctx context.Context, from string, otherwise origin) (*dataset.Set, error) {
	if from == "" {
		return otherwise.download(ctx)
	}
	set, warnings, err := userfile.Open(from)
	if len(warnings.Reading) > 0 {
		log.Print(warnings.Reading)
	}
	return set, err
}

func (o origin) download(ctx context.Context) (*dataset.Set, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	files := map[string][]byte{}
	for _, name := range dataset.FileNames() {
		var err error
		files[name], err = fetch(ctx, o.url+name)
		if err != nil {
			return nil, fmt.Errorf("downloading %s: %w\nIf you have the card files, name their folder: make cards CARDS=path", name, err)
		}
		if sum := checksum(files[name]); sum != o.sums[name] {
			return nil, fmt.Errorf("the download of %s has the SHA-256 %s, not %s", name, sum, o.sums[name])
		}
	}
	set, _, err := userfile.OpenFolder(o.url, userfile.Folder(files))
	return set, err
}

func checksum(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(content, []byte("\r"), nil)))
}

func fetch(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", url, response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, dataset.MaxFileBytes))
}
