package postlink

import "slices"

// Go's code reaches a variable on its stack by adding to the stack pointer in 64 bits, and
// cutting the sum to 32. A load or a store has a field for such an offset, so four instructions can go.

// withOffsets takes code that the parser has read.
func withOffsets(code []byte) []byte {
	var rewritten []byte
	for r := (&reader{rest: code}); len(r.rest) > 0; {
		start := *r
		folded, can := r.foldOffset()
		if !can {
			*r = start
			r.instruction()
			folded = r.since(start.rest)
		}
		rewritten = append(rewritten, folded...)
	}
	return rewritten
}

// foldOffset reads from an address on the stack up to the load or store that uses it, if those come next.
func (r *reader) foldOffset() (folded []byte, can bool) {
	if !r.accept(opLocalGet, stackPointerLocal, opI64ExtendU, opI64Const) {
		return nil, false
	}
	offset := r.constant()
	if offset < 0 || !r.accept(opI64Add, opI32Wrap) {
		return nil, false
	}
	// above counts the values that have been pushed after the address.
	for start, above := r.rest, 0; above >= 0 && len(r.rest) > 0; {
		value, access := r.since(start), *r
		opcode, _ := r.instruction()
		isLoad := opFirstLoad <= opcode && opcode < opFirstStore
		switch {
		case isLoad && above == 0, opFirstStore <= opcode && opcode <= opLastStore && above == 1:
			folded = slices.Concat([]byte{opLocalGet, stackPointerLocal}, withOffsets(value), access.bytes(2)) // with its alignment
			return appendNumber(folded, offset+access.number()), true
		case opcode == opLocalGet, opcode == opI64Const:
			above++
		case opcode == opI64Add && above > 1:
			above--
		case above == 0 || !isLoad && opcode != opI32Wrap && opcode != opI64ExtendU:
			return nil, false
		}
	}
	return nil, false
}
