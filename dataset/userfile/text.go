package userfile

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supportdeck/dataset"
)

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

// OpenCollection reads a collection's CSV file, as [dataset.ParseCollection] does.
func OpenCollection(set *dataset.Set, name string) (dataset.Import, error) {
	file, err := os.Open(name)
	if err != nil {
		return dataset.Import{}, err
	}
	defer file.Close()
	text, err := ReadText(file)
	if err != nil {
		return dataset.Import{}, wholeFault(name, err)
	}
	return dataset.ParseCollection(set, name, text)
}
