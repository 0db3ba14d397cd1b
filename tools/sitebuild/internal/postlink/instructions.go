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
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opFirstStore   = 0x36
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI32Sub       = 0x6b
	opI64Add       = 0x7c
	opI32Wrap      = 0xa7
	opI64ExtendU   = 0xad
	opLastNumeric  = 0xc4
	opExtended     = 0xfc
)

// These are types. noResult is that of a block that leaves nothing on the stack.
const (
	noResult = 0x40
	typeI64  = 0x7e
	typeI32  = 0x7f
)

// signBit is that of the last byte of a signed LEB128.
const signBit = 0x40

// appendConstant writes an i32.const.
func appendConstant(code []byte, number int) []byte {
	return appendSigned(append(code, opI32Const), number)
}

// appendSigned writes a number that is not negative as signed LEB128, which ends only once the sign bit is clear.
func appendSigned(code []byte, number int) []byte {
	const more = 0x80
	for ; number >= signBit; number >>= 7 {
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
		operand = r.constant()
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

// constant reads a signed number. It returns -1 for any that is negative or very large.
func (r *reader) constant() int {
	const mostBytes = 8
	start := r.rest
	r.skipNumbers(1)
	written := r.since(start)
	if r.err != nil || len(written) > mostBytes || written[len(written)-1]&signBit != 0 {
		return -1
	}
	return (&reader{rest: written}).number()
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
