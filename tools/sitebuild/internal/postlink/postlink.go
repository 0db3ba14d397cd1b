// Package postlink makes a WebAssembly binary from Go's linker quicker to run and to download.
// It changes no address, and nothing that the program computes.
package postlink

import (
	"fmt"
	"go/version"
	"slices"
)

// The rewrite relies on layouts that Go does not promise. To allow a newer Go, raise newestGo,
// and run `make test test-wasm` with it.
const oldestGo, newestGo = "go1.26.0", "go1.26.8"

// Knows reports whether [Rewrite] may be given a binary from that version of Go.
func Knows(goVersion string) bool {
	return version.Compare(oldestGo, goVersion) <= 0 && version.Compare(goVersion, newestGo) <= 0
}

const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
)

// Rewrite returns the binary with direct jumps, its data as one segment, and no source lines.
// It fails on any layout that it does not know.
func Rewrite(wasm []byte) ([]byte, error) {
	r := &reader{rest: wasm}
	rewritten := slices.Clone(r.bytes(headerBytes))
	for len(r.rest) > 0 {
		id := r.byte()
		section, err := rewriteSection(id, r.sized())
		if err != nil {
			return nil, err
		}
		rewritten = appendSized(append(rewritten, id), section)
	}
	return rewritten, r.err
}

func rewriteSection(id byte, section []byte) ([]byte, error) {
	switch id {
	case codeSection:
		return rewriteCode(section)
	case dataSection:
		return rewriteData(section)
	}
	return section, nil
}

func rewriteCode(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	functions := r.number()
	rewritten := appendNumber(nil, functions)
	for position := 0; position < functions && r.err == nil; position++ {
		body, err := rewriteFunction(r.sized(), position)
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", position, err)
		}
		rewritten = appendSized(rewritten, body)
	}
	return rewritten, r.err
}

func rewriteFunction(body []byte, position int) ([]byte, error) {
	if !hasJumpTable(body) {
		return body, nil
	}
	f, err := readFunction(body)
	if err != nil {
		return nil, err
	}
	f.rewrite(withOffsets)
	f.shareAddress(position)
	return f.withDirectJumps(), nil
}

func rewriteData(section []byte) ([]byte, error) {
	memory, err := initialMemory(section)
	if err != nil {
		return nil, err
	}
	symbols, err := findSymbols(memory)
	if err != nil {
		return nil, err
	}
	symbols.dropLines()
	symbols.roundIndex()
	return oneSegment(memory), nil
}
