package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Go's linker leaves out each run of zeros in a binary's data, by cutting the data
// into as many as 100,000 segments. Their offsets compress far worse than the zeros
// would, so one segment with the same memory is about 100 KB smaller with brotli.

const (
	wasmHeaderBytes = 8
	dataSection     = 11
)

// segmentStart and segmentEnd surround the offset of a segment for memory 0.
var (
	segmentStart = []byte{0x00, 0x41}
	segmentEnd   = []byte{0x0b}
)

var errUnknownLayout = errors.New("the binary is not laid out as Go's linker does it")

// mergeSegments returns a WebAssembly binary with its data as one segment, and without its source lines.
func mergeSegments(wasm []byte) ([]byte, error) {
	r := &wasmReader{rest: wasm}
	merged := slices.Clone(r.bytes(wasmHeaderBytes))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			dropLines(memory)
			section = slices.Concat(wasmNumber(1), segmentStart, wasmNumber(0), segmentEnd, wasmNumber(len(memory)), memory)
		}
		merged = slices.Concat(merged, wasmNumber(id), wasmNumber(len(section)), section)
	}
	return merged, r.err
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) ([]byte, error) {
	r := &wasmReader{rest: section}
	var memory []byte
	for range r.number() {
		r.expect(segmentStart)
		offset := r.number()
		r.expect(segmentEnd)
		content := r.bytes(r.number())
		if r.err != nil {
			break
		}
		if missing := offset + len(content) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[offset:], content)
	}
	return memory, r.err
}

// WebAssembly's LEB128 is Go's varint, for numbers that are not negative.
func wasmNumber(number int) []byte { return binary.AppendUvarint(nil, uint64(number)) }

// A wasmReader keeps its first error, and has nothing left to read after one.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errUnknownLayout }

func (r *wasmReader) number() int {
	number, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[length:]
	return int(number)
}

func (r *wasmReader) bytes(length int) []byte {
	if length > len(r.rest) {
		r.fail()
		return nil
	}
	read := r.rest[:length]
	r.rest = r.rest[length:]
	return read
}

func (r *wasmReader) expect(want []byte) {
	if !slices.Equal(r.bytes(len(want)), want) {
		r.fail()
	}
}
