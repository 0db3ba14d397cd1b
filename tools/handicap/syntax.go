package handicap

import (
	"fmt"
	"iter"
	"strings"
)

const (
	byteOrderMark = "\ufeff"
	// DOS editors end a file with Ctrl-Z.
	blanks = " \t\f\v\x1a"
)

// A span is a range of bytes in a file.
type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }

func (s span) trimmed(text string) span {
	s.start = s.end - len(strings.TrimLeft(s.of(text), blanks))
	s.end = s.start + len(strings.TrimRight(s.of(text), blanks))
	return s
}

// A statement is a line in PHost's configuration syntax that is more than a comment.
type statement struct {
	file   string
	number int
	kind   statementKind
	// name is that of the section or the option, or else all of the statement.
	name, value string
	// line leaves out ending, the bytes that end it.
	line, valueSpan span
	ending          string
}

type statementKind int

const (
	malformed statementKind = iota
	sectionStart
	assignment
)

func (s statement) is(kind statementKind, name string) bool {
	return s.kind == kind && strings.EqualFold(s.name, name)
}

func (s statement) errorf(format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %w", s.file, s.number, fmt.Errorf(format, args...))
}

// statements works on bytes, so that a span can be replaced whatever the file's encoding.
func statements(f file) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		text := string(f.content)
		start := len(text) - len(strings.TrimPrefix(text, byteOrderMark))
		for number := 1; start < len(text); number++ {
			s := statement{file: f.name, number: number}
			s.line, s.ending = lineAt(text, start)
			start = s.line.end + len(s.ending)
			if s.parse(text) && !yield(s) {
				return
			}
		}
	}
}

func lineAt(text string, start int) (line span, ending string) {
	length := strings.IndexAny(text[start:], "\r\n")
	if length < 0 {
		return span{start, len(text)}, ""
	}
	end := start + length
	if strings.HasPrefix(text[end:], "\r\n") {
		return span{start, end}, "\r\n"
	}
	return span{start, end}, text[end : end+1]
}

// parse reports whether the line says anything.
func (s *statement) parse(text string) bool {
	code, _, _ := strings.Cut(s.line.of(text), "#")
	s.name = strings.Trim(code, blanks)
	if section, found := strings.CutPrefix(s.name, "%"); found {
		s.kind, s.name = sectionStart, strings.Trim(section, blanks)
		return true
	}
	if name, _, found := strings.Cut(code, "="); found {
		s.kind, s.name = assignment, strings.Trim(name, blanks)
		s.valueSpan = span{s.line.start + len(name) + 1, s.line.start + len(code)}.trimmed(text)
		s.value = s.valueSpan.of(text)
		return true
	}
	return s.name != ""
}
