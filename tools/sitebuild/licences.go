package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const licencesFile = "licences.txt"

// licences gathers the licences of all that goes into some packages' binaries,
// and of the other works given with their licence files.
func (t toolchain) licences(ctx context.Context, env []string, packages string, others map[string]string) ([]byte, error) {
	modules, err := t.run(ctx, env, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", packages)
	if err != nil {
		return nil, err
	}
	sources := map[string]string{"Support Deck Builder": "LICENSE", "The card data of Force Collection, if it is built in": "data/LICENSE-swfc.txt"}
	maps.Copy(sources, others)
	for line := range strings.Lines(strings.TrimSpace(modules)) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		found, _ := filepath.Glob(filepath.Join(folder, "[Ll][Ii][Cc][Ee][Nn]*"))
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		sources[module] = found[0]
		// Some distributions move Go's own licence file. Its extra packages have the same.
		if module == "golang.org/x/text" {
			sources["Go"] = found[0]
		}
	}
	// The byte order mark tells browsers the encoding, whatever the host says.
	text := []byte("\ufeff")
	for _, work := range slices.Sorted(maps.Keys(sources)) {
		licence, err := os.ReadFile(sources[work])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "==== %s ====\n\n%s\n\n", work, licence)
	}
	return text, nil
}
