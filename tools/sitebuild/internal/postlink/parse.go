package postlink

import "slices"

// A parser reads one function, as Go's compiler lays it out.
type parser struct {
	reader
	function
	hasLoop bool
	// later counts the blocks after the one in hand. Their labels come before the loop's.
	later int
}

// hasJumpTable is false for a function of one block, and for those in assembly. It goes by
// [reader.instruction], which fails on a table, and on any instruction that it does not know.
func hasJumpTable(body []byte) bool {
	r := &reader{rest: body}
	r.skipLocals()
	for len(r.rest) > 0 {
		r.instruction()
	}
	return r.err != nil
}

// skipLocals reads a count and a type for each run of them.
func (r *reader) skipLocals() { r.skipNumbers(2 * r.number()) }

func readFunction(body []byte) (*function, error) {
	p := &parser{reader: reader{rest: body}}
	p.skipLocals()
	p.expect(opGlobalGet, 0, opLocalSet, stackPointerLocal)
	p.prologue = p.since(body)
	p.readDispatch()
	if p.err != nil {
		return nil, p.err
	}
	for p.later = slices.Max(p.blockAt); p.later >= 0 && p.err == nil; p.later-- {
		p.blocks = append(p.blocks, p.readBlock())
	}
	return &p.function, p.err
}

func (p *parser) readDispatch() {
	p.skipBlockStarts()
	p.hasLoop = p.accept(opLoop, noResult)
	p.skipBlockStarts()
	p.expect(opLocalGet, pcLocal, opBrTable)
	for range p.number() + 1 {
		p.blockAt = append(p.blockAt, p.number())
	}
	p.expect(opEnd)
}

func (p *parser) skipBlockStarts() {
	for more := true; more; {
		more = p.accept(opBlock, noResult)
	}
}

func (p *parser) readBlock() block {
	var b block
	start, nesting, ended := p.rest, 0, false
	for p.err == nil {
		code := p.since(start)
		if branch, found := p.readBranch(nesting); found {
			branch.before = code
			b.branches = append(b.branches, branch)
			start, ended = p.rest, nesting == 0 && branch.opcode == opBr
			continue
		}
		opcode, operand := p.instruction()
		switch {
		case opcode == opEnd && nesting == 0:
			b.tail, b.fallsThrough = code, !ended && p.later > 0
			return b
		case opcode == opEnd:
			nesting--
		case opcode == opBlock, opcode == opLoop, opcode == opIf:
			nesting++
		case (opcode == opBr || opcode == opBrIf) && operand >= nesting:
			p.fail() // it leaves the block in some other way
		}
		ended = nesting == 0 && (opcode == opReturn || opcode == opUnreachable)
	}
	return b
}

// readBranch reads nothing, unless one of the three ways to leave a block comes next.
func (p *parser) readBranch(nesting int) (found branch, exists bool) {
	start := p.reader
	if p.accept(opBrIf) && p.number() == nesting+p.unwindLabel() {
		return branch{opcode: opBrIf, nesting: nesting, target: unwind}, true
	}
	p.reader = start
	if target, jumps := p.readJump(nesting); jumps {
		return branch{opcode: opBr, nesting: nesting, target: target}, true
	}
	p.reader = start
	if p.accept(opIf, noResult) {
		if target, jumps := p.readJump(nesting + 1); jumps && p.accept(opEnd) {
			return branch{opcode: opBrIf, nesting: nesting, target: target}, true
		}
	}
	p.reader = start
	return branch{}, false
}

func (p *parser) unwindLabel() int {
	if p.hasLoop {
		return p.later + 1
	}
	return p.later
}

func (p *parser) readJump(nesting int) (target int, jumps bool) {
	if !p.hasLoop || !p.accept(opI32Const) {
		return 0, false
	}
	// The last entry of the table serves every higher pc.
	target = p.blockAt[min(p.number(), len(p.blockAt)-1)]
	return target, p.accept(opLocalSet, pcLocal, opBr) && p.number() == nesting+p.later
}
