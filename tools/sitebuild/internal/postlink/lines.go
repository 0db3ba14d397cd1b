package postlink

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A Go binary holds the name of each function and the file and line of each instruction,
// and no linker flag leaves them out. Only a crash's trace reads them, and they take a
// seventh of the download. The layouts are those of runtime/symtab.go.

// symbolsMagic starts the symbol table of Go 1.20 and later, for wasm.
var symbolsMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

var little = binary.LittleEndian

// A symbolsHeader is the runtime's pcHeader. Each offset is from its start.
type symbolsHeader struct {
	Magic                                          [8]byte
	Functions, _, _, Names, Units, _, Tables, List uint64
}

// These are offsets in the runtime's _func.
const (
	nameField  = 4
	stackTable = 16
	fileTable  = 20
	lineTable  = 24
	otherCount = 28
	fileUnit   = 32
	firstLine  = 36
	dataCount  = 43
	otherStart = 44
)

// These are among a function's other tables. The first serves preemption by signals, which
// WebAssembly lacks. The second only marks the arguments in a trace that may be stale.
const (
	safePointTable    = 0
	liveArgumentTable = 3
)

// dropLines clears the names, files and lines in a binary's memory. It changes no address.
func dropLines(memory []byte) error {
	symbols, header, found := findSymbols(memory)
	if !found {
		return errUnknownLayout
	}
	tables := symbols[header.Tables:header.List]
	kept := newTableSet(tables)
	list, names := symbols[header.List:], symbols[header.Names:header.Units]
	anonymous := dropNames(names)
	for i := range header.Functions {
		function := list[little.Uint32(list[8*i+4:]):]
		for _, field := range []int{fileTable, lineTable, fileUnit, firstLine} {
			little.PutUint32(function[field:], 0)
		}
		if names[little.Uint32(function[nameField:])] == 0 {
			little.PutUint32(function[nameField:], anonymous)
		}
		kept.move(function[stackTable:])
		for other := range little.Uint32(function[otherCount:]) {
			field := function[otherStart+4*other:]
			if other == safePointTable || other == liveArgumentTable {
				little.PutUint32(field, 0)
			}
			kept.move(field)
		}
		dropArguments(function)
	}
	clear(symbols[header.Units:header.List])
	copy(tables, kept.packed)
	return nil
}

// dropArguments has a trace print a function without its arguments, which would be bare numbers.
func dropArguments(function []byte) {
	const argumentLayout, argumentLiveness, none = 5, 6, math.MaxUint32
	data := function[otherStart+4*little.Uint32(function[otherCount:]):]
	for _, index := range []byte{argumentLayout, argumentLiveness} {
		if index < function[dataCount] {
			little.PutUint32(data[4*index:], none)
		}
	}
}

// dropNames clears all names but the runtime's, which goes by some of its own. It returns
// the offset of one that stands for the others. That has the form of a method, because the
// runtime reads a caller's name when a method is called on nil.
func dropNames(names []byte) (anonymous uint32) {
	const standIn = "main.(*_)._"
	offset := 0
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) && offset > 0 {
			clear(name)
			if anonymous == 0 && len(name) >= len(standIn) {
				anonymous = uint32(offset)
				copy(name, standIn)
			}
		}
		offset += len(name) + 1
	}
	return anonymous
}

// findSymbols skips places where the magic is only a constant of the runtime's.
func findSymbols(memory []byte) (symbols []byte, header symbolsHeader, found bool) {
	for {
		start := bytes.Index(memory, symbolsMagic)
		if start < 0 {
			return nil, header, false
		}
		symbols, memory = memory[start:], memory[start+1:]
		_, err := binary.Decode(symbols, little, &header)
		if err == nil && header.Names < header.Units && header.Units < header.Tables && header.Tables < header.List && header.List < uint64(len(symbols)) {
			return symbols, header, true
		}
	}
}

// A tableSet packs the tables that the runtime needs, to scan and to move stacks.
type tableSet struct {
	old, packed []byte
	offsets     map[uint32]uint32
}

func newTableSet(old []byte) *tableSet {
	// Offset 0 means that there is no table.
	return &tableSet{old: old, packed: []byte{0}, offsets: map[uint32]uint32{0: 0}}
}

// move keeps the table that a field points to, and points the field to its new place.
func (s *tableSet) move(field []byte) {
	old := little.Uint32(field)
	if _, moved := s.offsets[old]; !moved {
		s.offsets[old] = uint32(len(s.packed))
		s.packed = append(s.packed, firstTable(s.old[old:])...)
	}
	little.PutUint32(field, s.offsets[old])
}

// firstTable cuts after a table's end. It has pairs of varints, and then a lone zero.
func firstTable(tables []byte) []byte {
	end := 0
	for end == 0 || tables[end] != 0 {
		for range 2 {
			_, length := binary.Uvarint(tables[end:])
			end += length
		}
	}
	return tables[:end+1]
}
