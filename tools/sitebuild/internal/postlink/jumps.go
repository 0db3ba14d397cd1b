package postlink

import "slices"

// Go's compiler sends every jump through one table at the top of the function, so that a
// goroutine can resume anywhere. That makes each "if" and each turn of a loop an indirect
// jump, and hides the loops from the browser's compiler.
//
// Here the same blocks are nested in real loops, and each jump is a plain branch. A table
// remains at the top, and in each loop that can be entered past its head. Those lead to the
// block that a pc names, and are passed over for a pc of 0. No block's code changes, and nor
// does any pc, so the runtime's tables stay right.

// A layout writes a function's blocks in their new order.
type layout struct {
	*function
	code []byte
	// isEntry marks the blocks that the tables lead to.
	isEntry []bool
	// depth counts the open constructs.
	depth int
	// labels has, for each block, the construct that a branch to it goes through.
	labels []label
}

// A label is the block that ends before a part, or the loop that a part is.
type label struct {
	depth, head int
	// hasTable is set if the part is a loop with a table, which reads the pc.
	hasTable bool
}

// withDirectJumps returns the function's new body.
func (f *function) withDirectJumps() []byte {
	l := &layout{function: f, code: slices.Clone(f.prologue), isEntry: make([]bool, len(f.blocks)), labels: make([]label, len(f.blocks))}
	entries := f.entries()
	for _, entry := range entries {
		l.isEntry[entry] = true
	}
	parts := nest(len(f.blocks), f.successors, entries)
	l.markSideEntries(parts)

	l.writeParts(parts, 0, true)
	l.write(opUnreachable, opEnd)
	return l.code
}

// markSideEntries marks the blocks at which a jump enters a loop past its head.
func (l *layout) markSideEntries(parts []part) {
	pastHead := map[int]bool{}
	for _, p := range slices.Backward(parts) {
		for _, block := range p.blocks {
			for _, target := range l.successors(block) {
				l.isEntry[target] = l.isEntry[target] || pastHead[target]
			}
		}
		for _, block := range p.blocks[1:] {
			pastHead[block] = true
		}
		l.markSideEntries(p.body)
	}
}

func (l *layout) hasTable(p part) bool {
	return slices.ContainsFunc(p.blocks[1:], func(block int) bool { return l.isEntry[block] })
}

func (l *layout) write(code ...byte) { l.code = append(l.code, code...) }

func (l *layout) open(opcode byte) {
	l.write(opcode, noResult)
	l.depth++
}

func (l *layout) close() {
	l.write(opEnd)
	l.depth--
}

// leadTo makes the innermost construct the way to some blocks of a part.
func (l *layout) leadTo(p part, blocks []int) {
	way := label{l.depth, p.blocks[0], l.hasTable(p)}
	for _, block := range blocks {
		l.labels[block] = way
	}
}

// writeParts writes each part after the end of a block, so that the earlier ones can branch
// to it. Start is the block for a pc of 0.
func (l *layout) writeParts(parts []part, start int, withTable bool) {
	for _, p := range slices.Backward(parts[1:]) {
		l.open(opBlock)
		l.leadTo(p, p.blocks)
	}
	if withTable {
		l.open(opBlock)
		l.writeTable(parts, start)
		l.close()
	}
	for i, p := range parts {
		if i > 0 {
			l.close()
		}
		if p.body != nil {
			l.writeLoop(p)
		} else {
			l.writeBlock(p.blocks[0], parts[i+1:])
		}
	}
}

func (l *layout) writeLoop(loop part) {
	l.open(opLoop)
	l.leadTo(loop, loop.blocks[:1])
	l.writeParts(loop.body, loop.blocks[0], l.hasTable(loop))
	l.close()
}

// writeTable branches to the part that holds the pc's block. A pc that is no entry traps.
func (l *layout) writeTable(parts []part, start int) {
	partOf := map[int]int{}
	for i, p := range parts {
		for _, block := range p.blocks {
			partOf[block] = i
		}
	}
	// The trap is label 0, and the parts follow.
	table := make([]int, len(l.blockAt))
	for pc, block := range l.blockAt {
		if part, inside := partOf[block]; inside && l.isEntry[block] {
			table[pc] = 1 + part
		}
	}
	// The last entry serves every higher pc.
	for len(table) > 1 && table[len(table)-1] == table[len(table)-2] {
		table = table[:len(table)-1]
	}
	l.write(opLocalGet, pcLocal, opI32Eqz, opBrIf)
	l.code = appendNumber(l.code, partOf[start])
	l.write(opBlock, noResult, opLocalGet, pcLocal, opBrTable)
	l.code = appendNumber(l.code, len(table)-1)
	for _, branch := range table {
		l.code = appendNumber(l.code, branch)
	}
	l.write(opEnd, opUnreachable)
}

func (l *layout) writeBlock(index int, later []part) {
	b := &l.blocks[index]
	for _, branch := range b.branches {
		l.write(branch.before...)
		l.writeBranch(branch)
	}
	l.write(b.tail...)
	nextFollows := len(later) > 0 && later[0].blocks[0] == index+1 && !l.hasTable(later[0])
	switch {
	case index == len(l.blocks)-1:
		l.write(opUnreachable)
	case b.fallsThrough && !nextFollows:
		l.writeBranch(branch{opcode: opBr, target: index + 1})
	}
}

// writeBranch may set the pc for a branch that is not taken. That does no harm, for only
// tables read it, and each branch to a table sets it.
func (l *layout) writeBranch(b branch) {
	if b.target == unwind {
		// A branch to the function's end would have another depth each time, and so compress badly.
		l.write(opIf, noResult, opI32Const, 1, opReturn, opEnd)
		return
	}
	way := l.labels[b.target]
	if way.hasTable {
		pc := 0
		if b.target != way.head {
			pc = slices.Index(l.blockAt, b.target)
		}
		l.code = appendConstant(l.code, pc)
		l.write(opLocalSet, pcLocal)
	}
	l.write(b.opcode)
	l.code = appendNumber(l.code, l.depth+b.nesting-way.depth)
}
