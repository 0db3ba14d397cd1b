package postlink

// These are the opcodes that this package reads or writes.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI32Sub       = 0x6b
	opLastNumeric  = 0xc4
	opExtended     = 0xfc
)

// noResult is the type of a block that leaves nothing on the stack.
const noResult = 0x40

// appendConstant writes an i32.const. Its LEB128 is signed, so it ends only once the sign bit is clear.
func appendConstant(code []byte, number int) []byte {
	const sign, more = 0x40, 0x80
	code = append(code, opI32Const)
	for ; number >= sign; number >>= 7 {
		code = append(code, byte(number)|more)
	}
	return append(code, byte(number))
}

// instruction reads one instruction, and returns its opcode and its first operand, if that is
// a number. It fails on one that Go does not put inside a function's blocks.
func (r *reader) instruction() (opcode byte, operand int) {
	opcode = r.byte()
	switch {
	case opcode == opBlock, opcode == opLoop, opcode == opIf,
		opcode == opBr, opcode == opBrIf, opcode == opCall,
		opLocalGet <= opcode && opcode <= opGlobalSet,
		opMemorySize <= opcode && opcode <= opI32Const:
		operand = r.number()
	case opcode == opCallIndirect, opFirstLoad <= opcode && opcode <= opLastStore:
		r.skipNumbers(2)
	case opcode == opI64Const:
		r.skipNumbers(1)
	case opcode == opF32Const:
		r.bytes(4)
	case opcode == opF64Const:
		r.bytes(8)
	case opcode == opExtended:
		r.skipExtended()
	case opcode == opUnreachable, opcode == opNop, opcode == opElse, opcode == opEnd,
		opcode == opReturn, opcode == opDrop, opcode == opSelect,
		opI32Eqz <= opcode && opcode <= opLastNumeric:
	default:
		r.fail()
	}
	return opcode, operand
}

func (r *reader) skipExtended() {
	const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
	opcode := r.number()
	switch {
	case opcode == memoryCopy:
		r.skipNumbers(2)
	case opcode == memoryFill:
		r.skipNumbers(1)
	case opcode > lastTruncation:
		r.fail()
	}
}
