// Package postlink makes a WebAssembly binary from Go's linker quicker to run and to download.
// It changes no address, and nothing that the program computes.
package postlink

import "slices"

const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
)

// Rewrite returns the binary with direct jumps, its data as one segment, and no source lines.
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

// rewriteCode leaves alone each function that is laid out in another way than we know.
func rewriteCode(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	functions := r.number()
	rewritten := appendNumber(nil, functions)
	for position := 0; position < functions && r.err == nil; position++ {
		body := r.sized()
		if f, known := readFunction(body); known {
			f.shareAddress(position)
			body = f.withDirectJumps()
		}
		rewritten = appendSized(rewritten, body)
	}
	return rewritten, r.err
}

func rewriteData(section []byte) ([]byte, error) {
	memory, err := initialMemory(section)
	if err != nil {
		return nil, err
	}
	dropLines(memory)
	return oneSegment(memory), nil
}
