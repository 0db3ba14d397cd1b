package userfile

import (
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
	text, err := usertext.Read(file)
	if err != nil {
		return dataset.Import{}, wholeFault(name, err)
	}
	return dataset.ParseCollection(set, name, text)
}
