package postlink

import (
	"bytes"
	"slices"
)

// Go's compiler lays a function out like this. The lines in brackets are there if needed.
//
//	locals, and a copy of the stack pointer
//	[block]               left to unwind the stack, when the goroutine stops
//	  [loop]              repeated for every jump, which first sets pc
//	    block … block
//	      br_table pc
//	    end, code, end, code, …
//	  [end]
//	[end, i32.const 1]

const (
	// pcLocal is the function's parameter. It is 0 for a call, and else says where to resume.
	pcLocal           = 0
	stackPointerLocal = 1
)

// A function is one of Go's, cut into its basic blocks.
type function struct {
	prologue []byte
	// blockAt has the index of the block for each pc.
	blockAt []int
	blocks  []block
}

// A block is code that is entered only at its start.
type block struct {
	branches []branch
	// tail is the code after the last branch.
	tail []byte
	// fallsThrough is set if the next block follows it.
	fallsThrough bool
}

// A branch leaves a block, after some code.
type branch struct {
	before []byte
	opcode byte // opBr or opBrIf
	// nesting counts the constructs within the block that it is in.
	nesting int
	// target is the index of a block, or unwind.
	target int
}

const unwind = -1

// rewrite changes each run of code between the branches.
func (f *function) rewrite(changed func(code []byte) []byte) {
	for i := range f.blocks {
		b := &f.blocks[i]
		for j := range b.branches {
			b.branches[j].before = changed(b.branches[j].before)
		}
		b.tail = changed(b.tail)
	}
}

// successors returns the blocks that a block leads to. The next one comes last.
func (f *function) successors(index int) []int {
	var targets []int
	for _, branch := range f.blocks[index].branches {
		if branch.target != unwind {
			targets = append(targets, branch.target)
		}
	}
	if f.blocks[index].fallsThrough {
		targets = append(targets, index+1)
	}
	return targets
}

// entries returns the blocks at which the runtime may start or resume the function: the
// first, each that follows a call, and each that may run the deferred calls after a recover.
func (f *function) entries() []int {
	entries := []int{0}
	for index := 1; index < len(f.blocks); index++ {
		if f.blocks[index-1].endsInCall() || f.blocks[index].isBareCall() {
			entries = append(entries, index)
		}
	}
	return entries
}

// endsInCall means a call that may stop the goroutine, and later resume it.
func (b *block) endsInCall() bool {
	return slices.ContainsFunc(b.branches, func(b branch) bool { return b.target == unwind && b.nesting == 0 })
}

// isBareCall reports whether a block starts by making room for a return address. The
// compiler gives each call of runtime.deferreturn such a block.
func (b *block) isBareCall() bool {
	if !b.endsInCall() {
		return false
	}
	code := bytes.TrimLeft(b.branches[0].before, string([]byte{opNop}))
	return bytes.HasPrefix(code, []byte{opLocalGet, stackPointerLocal, opI32Const, 8, opI32Sub})
}
