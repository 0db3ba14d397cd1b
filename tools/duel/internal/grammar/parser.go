package grammar

import (
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/duel/internal/ability"
)

const (
	maxDigits = 5
	// maxDepth allows a quotation in a quotation.
	maxDepth = 2
)

// A parser reads each symbol as its longest match, and the earlier rule wins a tie.
// It reads a symbol only once at each token, so its work is linear in the line.
type parser struct {
	wordings map[string][]wording
	tokens   []token
	depth    int
	// x is what "X" stands for, or nil.
	x     *ability.Amount
	known map[start]*match
}

type start struct {
	symbol string
	at     int
}

type match struct {
	parts
	end int
}

// whole returns nil unless all of the text is one symbol. The text may define X.
func (p parser) whole(symbol, text string) *match {
	p.tokens, p.known = tokenize(text), map[start]*match{}
	p.takeDefinition()
	if found := p.symbol(symbol, 0); found != nil && found.end == len(p.tokens) {
		return found
	}
	return nil
}

// takeDefinition removes the sentence that says what X is, since it follows X's use.
func (p *parser) takeDefinition() {
	for at := range p.tokens {
		if found := p.symbol("<definition>", at); found != nil {
			p.x = &found.amounts[0]
			p.tokens = slices.Delete(p.tokens, at, found.end)
			break
		}
	}
	clear(p.known)
}

// symbol returns nil if the symbol does not start at a token.
func (p *parser) symbol(name string, at int) *match {
	if at >= len(p.tokens) {
		return nil
	}
	best, read := p.known[start{name, at}]
	if read {
		return best
	}
	if meaning := p.terminal(name, p.tokens[at]); meaning != nil {
		best = &match{*meaning, at + 1}
	}
	for _, w := range p.wordings[name] {
		if found := p.wording(w, at); found != nil && (best == nil || found.end > best.end) {
			best = found
		}
	}
	p.known[start{name, at}] = best
	return best
}

func (p *parser) wording(w wording, at int) *match {
	children := make([]*match, 0, 8)
	for _, word := range w.words {
		if isSymbol(word) {
			child := p.symbol(word, at)
			if child == nil {
				return nil
			}
			children, at = append(children, child), child.end
			continue
		}
		if at >= len(p.tokens) || p.tokens[at].word != word {
			return nil
		}
		at++
	}
	found := &match{end: at}
	for _, child := range children {
		found.add(&child.parts)
	}
	if w.build != nil {
		found.parts = w.build(found.parts)
	}
	return found
}

// keywords are quoted like names, but a text that quotes one means the ability.
var keywords = []string{`"assist"`, `"backup"`, `"brainstorm"`, `"change"`, `"encore"`, `"bond"`, `"alarm"`, `"shift"`, `"accelerate"`, `"resonate"`, `"experience"`, `"memory"`}

// terminal reads the symbols that are one token of any content.
func (p *parser) terminal(name string, t token) *parts {
	switch {
	case name == "<number>" && t.word == "x" && p.x != nil:
		return &parts{amounts: []ability.Amount{*p.x}}
	case name == "<number>" || name == "<digits>":
		return digits(t.word)
	case name == "<stock>" && strings.HasPrefix(t.word, "("):
		return digits(strings.Trim(t.word, "()"))
	case name == "<trait>" && strings.HasPrefix(t.word, "《") && strings.HasSuffix(t.word, "》"):
		return &parts{texts: []string{t.word}}
	case name == "<standby>" && t.word == "【standby】":
		return p.quotation("<effect>", iconEffects["STANDBY"])
	case t.quoted == "":
		return nil
	case name == "<name>" && !strings.HasPrefix(t.quoted, "【") && !slices.Contains(keywords, t.word):
		return &parts{texts: []string{t.quoted}}
	case name == "<quoted-ability>":
		return p.quotation("<ability>", t.quoted)
	case name == "<quoted-effect>":
		return p.quotation("<effect>", t.quoted)
	}
	return nil
}

func digits(word string) *parts {
	value, err := strconv.ParseUint(word, 10, 31)
	if err != nil || len(word) > maxDigits {
		return nil
	}
	return &parts{amounts: []ability.Amount{number(int(value))}}
}

func (p *parser) quotation(symbol, text string) *parts {
	if p.depth == maxDepth {
		return nil
	}
	inner := parser{wordings: p.wordings, depth: p.depth + 1}
	if symbol == "<effect>" {
		inner.x = p.x
	}
	found := inner.whole(symbol, text)
	if found == nil {
		return nil
	}
	for i := range found.abilities {
		found.abilities[i].Text = text
	}
	return &found.parts
}
