package postlink

import "slices"

// Before each call, Go's code stores its return address: the function's number in the
// high bits, and a pc in the low ones. So no two functions have a call in common, and
// they compress badly. Here the high bits go into a local, once, and each address is that
// plus a small number. A browser's compiler folds the sum back into a constant.

const (
	// firstFunction is the linker's number for the first one in the code section.
	firstFunction = 0x1000
	pcBits        = 16
	// addressLocal is the new local. It has one index everywhere, and the later ones move up.
	addressLocal = 2
)

// shareAddress rewrites the function at that position of the code section. It changes no value.
func (f *function) shareAddress(position int) {
	address := (firstFunction + position) << pcBits
	r := &reader{rest: f.prologue}
	runs := r.number()
	// The first run must be the stack pointer alone, for the new local to come right after it.
	if !r.accept(1, typeI32) {
		return
	}
	prologue := append(appendNumber(nil, runs+1), 1, typeI32, 1, typeI64)
	f.prologue = append(appendSigned(append(slices.Concat(prologue, r.rest), opI64Const), address), opLocalSet, addressLocal)
	f.rewrite(func(code []byte) []byte { return fromAddress(code, address) })
}

// fromAddress takes code that the parser has read, and so knows each instruction of.
func fromAddress(code []byte, address int) []byte {
	var rewritten []byte
	for r := (&reader{rest: code}); len(r.rest) > 0; {
		start := r.rest
		opcode, operand := r.instruction()
		switch pc := operand - address; {
		case opLocalGet <= opcode && opcode <= opLocalTee && operand >= addressLocal:
			rewritten = appendNumber(append(rewritten, opcode), operand+1)
		case opcode == opI64Const && 0 <= pc && pc < 1<<pcBits:
			rewritten = append(appendSigned(append(rewritten, opI64Const), pc), opLocalGet, addressLocal, opI64Add)
		default:
			rewritten = append(rewritten, r.since(start)...)
		}
	}
	return rewritten
}
