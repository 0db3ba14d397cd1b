package postlink

// Go's linker leaves out each run of zeros in a binary's data, by cutting the data
// into as many as 100,000 segments. Their offsets compress far worse than the zeros
// would, so one segment with the same memory is about 100 KB smaller with brotli.

// firstMemory starts a segment for memory 0. Its offset follows, as an expression.
const firstMemory = 0x00

// oneSegment returns the data section that puts those bytes in memory, from address 0.
func oneSegment(memory []byte) []byte {
	return appendSized([]byte{1, firstMemory, opI32Const, 0, opEnd}, memory)
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	var memory []byte
	for range r.number() {
		r.expect(firstMemory, opI32Const)
		offset := r.number()
		r.expect(opEnd)
		content := r.sized()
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
