package postlink

import (
	"bytes"
	"encoding/binary"
	"errors"
)

var errUnknownLayout = errors.New("the binary is not laid out as Go's linker does it")

// appendNumber writes LEB128, which is Go's varint for numbers that are not negative.
func appendNumber(wasm []byte, number int) []byte { return binary.AppendUvarint(wasm, uint64(number)) }

// appendSized writes some content after its length.
func appendSized(wasm, content []byte) []byte {
	return append(appendNumber(wasm, len(content)), content...)
}

// A reader keeps its first error, and has nothing left to read after one.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, errUnknownLayout }

func (r *reader) number() int {
	number, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[length:]
	return int(number)
}

// skipNumbers also takes signed numbers, which may be too long for a varint.
func (r *reader) skipNumbers(count int) {
	const more = 0x80
	for count > 0 {
		if r.byte() < more {
			count--
		}
	}
}

func (r *reader) byte() byte {
	if read := r.bytes(1); read != nil {
		return read[0]
	}
	return 0
}

func (r *reader) bytes(length int) []byte {
	if length < 0 || length > len(r.rest) {
		r.fail()
		return nil
	}
	read := r.rest[:length]
	r.rest = r.rest[length:]
	return read
}

// sized reads some content that follows its length.
func (r *reader) sized() []byte { return r.bytes(r.number()) }

// since returns what has been read since the rest was as given.
func (r *reader) since(rest []byte) []byte { return rest[:len(rest)-len(r.rest)] }

// accept reads those bytes if they come next.
func (r *reader) accept(want ...byte) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, want)
	return found
}

func (r *reader) expect(want ...byte) {
	if !r.accept(want...) {
		r.fail()
	}
}
