package userfile

import (
	"io"
	"os"

	"supportdeck/dataset"
	"supportdeck/dataset/usertext"
)

// OpenCollection reads a collection's CSV file, as [dataset.ParseCollection] does.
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
	text, err := usertext.Read(file)
	if err != nil {
		return dataset.Import{}, wholeFault(name, err)
	}
	return dataset.ParseCollection(set, name, text)
}
