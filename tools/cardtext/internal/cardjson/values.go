package cardjson

import (
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// These read plain JSON values, and know nothing of cards.

// text reads a string, a number as it is written, or null.
func (r *reader) text() (text string, ok bool) {
	switch value := r.value(); value.Kind() {
	case jsontext.KindString:
		r.scratch, _ = jsontext.AppendUnquote(r.scratch[:0], value) // it was checked when it was read
		return string(r.scratch), true
	case jsontext.KindNumber:
		return string(value), true
	default:
		return "", value.Kind() == jsontext.KindNull
	}
}

// list reads an array of texts, or null.
func (r *reader) list() (list []string, ok bool) {
	if r.json.PeekKind() != jsontext.KindBeginArray {
		return nil, r.value().Kind() == jsontext.KindNull
	}
	ok = true
	for range r.elements() {
		text, isText := r.text()
		list, ok = append(list, text), ok && isText
	}
	return list, ok
}

// members yields each key of the next object. The loop must then read the value.
func (r *reader) members() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for range r.elements() {
			r.scratch, _ = jsontext.AppendUnquote(r.scratch[:0], r.value())
			if r.err != nil || !yield(r.scratch) {
				return
			}
		}
	}
}

// elements yields before each thing in the next array or object. The loop must read it.
func (r *reader) elements() func(yield func() bool) {
	return func(yield func() bool) {
		for r.token(); r.err == nil; {
			if kind := r.json.PeekKind(); kind == jsontext.KindEndArray || kind == jsontext.KindEndObject {
				r.token()
				return
			}
			if !yield() {
				return
			}
		}
	}
}

func (r *reader) token() {
	_, err := r.json.ReadToken()
	r.check(err)
}

func (r *reader) value() jsontext.Value {
	value, err := r.json.ReadValue()
	r.check(err)
	return value
}

func (r *reader) check(err error) {
	if r.err == nil {
		r.err = err
	}
}
