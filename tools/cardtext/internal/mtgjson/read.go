// Package mtgjson streams the files of the MTGJSON project, one set at a time.
//
// A file is one set or a map of sets. From version 5 on, either is the "data"
// of an outer object.
package mtgjson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

var errNoSet = errors.New(`the JSON holds no set with "cards"; use MTGJSON's AllPrintings, or the file of one set`)

// Read calls visit with each set, which is valid only until that returns.
func Read(file io.Reader, visit func(*Set)) error {
	// Looking for repeated keys is slow, and they do no harm.
	r := reader{json: jsontext.NewDecoder(file, jsontext.AllowDuplicateNames(true)), visit: visit}
	if r.json.PeekKind() == jsontext.KindBeginArray {
		return errNoSet
	}
	// Files joined by cat are read in turn.
	for r.err == nil && r.json.PeekKind() == jsontext.KindBeginObject {
		r.readObject("", false, true)
	}
	if _, err := r.json.ReadToken(); r.err == nil && !errors.Is(err, io.EOF) {
		r.err = cmp.Or(err, errors.New("something follows the last object"))
	}
	switch {
	case errors.Is(r.err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the JSON is cut short after %d bytes", r.json.InputOffset())
	case r.err != nil:
		return fmt.Errorf("bad JSON: %w", r.err)
	case r.sets == 0:
		return errNoSet
	}
	return nil
}

// A reader keeps its first error, and every loop then ends.
type reader struct {
	json  *jsontext.Decoder
	visit func(*Set)
	err   error
	sets  int
	// These are reused.
	scratch []byte
	entries []Entry
}

// readObject reads what may be a set, and if it is outermost a map of them or their wrapper.
// Keys come in any order, so which it is shows only at its end.
func (r *reader) readObject(key string, modern, outermost bool) {
	set, isSet := Set{Code: key, Modern: modern}, false
	for name := range r.members() {
		switch name, kind := string(name), r.json.PeekKind(); {
		case name == "cards" && kind == jsontext.KindBeginArray:
			set.entries, isSet = r.readEntries(), true
		case kind == jsontext.KindBeginObject && outermost && !isSet:
			isData := name == "data" && !modern
			r.readObject(name, modern || isData, isData)
		case name == "name":
			set.Name, _ = r.text()
		case name == "code":
			set.Code, _ = r.text()
		case name == "releaseDate":
			set.ReleaseDate, _ = r.text()
		default:
			r.check(r.json.SkipValue())
		}
	}
	if isSet && r.err == nil {
		r.sets++
		r.visit(&set)
	}
}

func (r *reader) readEntries() []Entry {
	r.entries = r.entries[:0]
	for range r.elements() {
		r.entries = append(r.entries, r.readEntry())
	}
	return r.entries
}

func (r *reader) readEntry() (e Entry) {
	if r.json.PeekKind() != jsontext.KindBeginObject {
		r.value()
		return Entry{Malformed: true}
	}
	for key := range r.members() {
		ok := true
		if text := e.textField(key); text != nil {
			*text, ok = r.text()
		} else if list := e.listField(key); list != nil {
			*list, ok = r.list()
		} else if isJoke := string(key) == "isFunny" || string(key) == "isRebalanced"; r.value().Kind() == jsontext.KindTrue && isJoke {
			e.unofficial = true
		}
		e.Malformed = e.Malformed || !ok
	}
	return e
}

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
