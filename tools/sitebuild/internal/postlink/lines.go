package postlink

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

// A Go binary holds the name of each function, and the file, line and inlined calls of each
// instruction. No linker flag leaves them out. Only a crash's trace reads them, and they take
// a sixth of the download.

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
// WebAssembly lacks, and the others serve traces.
const (
	safePointTable    = 0
	inlinedCallTable  = 2
	liveArgumentTable = 3
)

// dropLines clears those tables. It changes no address.
func (s symbols) dropLines() {
	kept, keptData := newTableSet(s.tables), map[uint32]bool{}
	anonymous := dropNames(s.names)
	for _, function := range s.functions {
		for _, field := range []int{fileTable, lineTable, fileUnit, firstLine} {
			little.PutUint32(function[field:], 0)
		}
		if s.names[little.Uint32(function[nameField:])] == 0 {
			little.PutUint32(function[nameField:], anonymous)
		}
		kept.move(function[stackTable:])
		for other := range little.Uint32(function[otherCount:]) {
			field := function[otherStart+4*other:]
			if other == safePointTable || other == inlinedCallTable || other == liveArgumentTable {
				little.PutUint32(field, 0)
			}
			kept.move(field)
		}
		dropData(function, keptData)
	}
	clear(s.files)
	clear(s.tables)
	copy(s.tables, kept.packed)
	starts := slices.Sorted(maps.Keys(keptData))
	for i := 1; i < len(starts); i++ {
		if !keptData[starts[i-1]] {
			clear(s.data[starts[i-1]:starts[i]])
		}
	}
}

// dropData takes away the data that only a trace reads of a function. It notes, by
// their offsets, which data some function keeps.
func dropData(function []byte, kept map[uint32]bool) {
	const inlinedCalls, argumentLayout, argumentLiveness, none = 3, 5, 6, math.MaxUint32
	fields := function[otherStart+4*little.Uint32(function[otherCount:]):]
	for i := range function[dataCount] {
		offset, dropped := little.Uint32(fields[4*i:]), i == inlinedCalls || i == argumentLayout || i == argumentLiveness
		if offset != none {
			kept[offset] = kept[offset] || !dropped
		}
		if dropped {
			little.PutUint32(fields[4*i:], none)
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
