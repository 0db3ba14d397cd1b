package postlink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

var little = binary.LittleEndian

// symbols are the parts of a binary's memory that describe its functions. The layouts
// are those of runtime/symtab.go.
type symbols struct {
	names, files, tables, data, index []byte
	// functions each start with the runtime's _func.
	functions [][]byte
}

// A moduleData is the start of the runtime's type of that name.
type moduleData struct {
	Header                          uint64
	Names, Units, _, Tables, Fields struct{ Start, Length, _ uint64 }
	// List has a further entry for the end of the last function.
	List      struct{ Start, Length, _ uint64 }
	Index     uint64
	_         [20]uint64
	Data, End uint64
}

// findSymbols goes by the one moduleData, which points to a header and to the names right after that.
func findSymbols(memory []byte) (symbols, error) {
	// The header starts so since Go 1.20, for wasm.
	const magic, headerBytes, wordBytes = "\xf1\xff\xff\xff\x00\x00\x01\x08", 72, 8
	for at := 0; at+2*wordBytes <= len(memory); at += wordBytes {
		header, names := little.Uint64(memory[at:]), little.Uint64(memory[at+wordBytes:])
		if header > uint64(len(memory)) || names != header+headerBytes || !bytes.HasPrefix(memory[header:], []byte(magic)) {
			continue
		}
		var m moduleData
		_, err := binary.Decode(memory[at:], little, &m)
		starts := []uint64{m.Names.Start, m.Units.Start, m.Tables.Start, m.Fields.Start, m.Data, m.Index, m.End, uint64(len(memory))}
		if err == nil && slices.IsSorted(starts) {
			return m.symbols(memory), nil
		}
	}
	return symbols{}, errUnknownLayout
}

func (m *moduleData) symbols(memory []byte) symbols {
	s := symbols{
		names:  memory[m.Names.Start:m.Units.Start],
		files:  memory[m.Units.Start:m.Tables.Start],
		tables: memory[m.Tables.Start:m.Fields.Start],
		data:   memory[m.Data:m.Index],
		index:  memory[m.Index:m.End],
	}
	for i := range m.List.Length - 1 {
		s.functions = append(s.functions, memory[m.Fields.Start:][little.Uint32(memory[m.List.Start+8*i+4:]):])
	}
	return s
}

// roundIndex rounds down where the runtime starts to look for an address's function. It goes on
// from there until it is found, so this costs a few steps, and the index compresses to almost nothing.
func (s symbols) roundIndex() {
	const bucketBytes, step = 20, 32
	for bucket := range slices.Chunk(s.index, bucketBytes) {
		bucket[0] -= bucket[0] % step
	}
}
