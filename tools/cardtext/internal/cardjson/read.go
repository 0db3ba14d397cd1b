// Package cardjson streams the card files of MTGJSON and Scryfall, one set at a time.
//
// An MTGJSON file is one set, a map of sets, or a map of names to faces. From
// version 5 on, each is the "data" of an outer object. Scryfall's is a list of
// cards, or one card after another. A card that is listed outside any set comes
// as a set of its own.
package cardjson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

var errNoSet = errors.New("the JSON holds no set and no card; use MTGJSON's AllPrintings, AtomicCards or file of one set, or Scryfall's bulk cards")

// Read calls visit with each set, which is valid only until that returns.
func Read(file io.Reader, visit func(*Set)) error {
	lines := &lineCounter{file: file}
	// Looking for repeated keys is slow, and they do no harm.
	r := reader{json: jsontext.NewDecoder(lines, jsontext.AllowDuplicateNames(true)), visit: visit}
	// Files joined by cat are read in turn.
	for more := true; more; {
		more = r.readOutermost()
	}
	if _, err := r.json.ReadToken(); r.err == nil && !errors.Is(err, io.EOF) {
		r.err = cmp.Or(err, errors.New("something follows the last object"))
	}
	switch {
	case errors.Is(r.err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the JSON is cut short after %d bytes", r.json.InputOffset())
	case r.err != nil:
		return fmt.Errorf("bad JSON on line %d: %w", lines.lineOf(r.err, r.json), r.err)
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

// readOutermost reads the next object or array, and reports whether more may follow.
func (r *reader) readOutermost() bool {
	switch r.json.PeekKind() {
	case jsontext.KindBeginObject:
		r.readObject("", false, true)
	case jsontext.KindBeginArray:
		r.readScryfallList()
	default:
		return false
	}
	return r.err == nil
}

func (r *reader) found(set *Set) {
	if r.err == nil {
		r.sets++
		r.visit(set)
	}
}

// readObject reads what may be a set, and if it is outermost a map, a wrapper or a
// card of Scryfall's. Keys come in any order, so which it is shows only at its end.
func (r *reader) readObject(key string, modern, outermost bool) {
	set, isSet := Set{Code: key, Modern: modern}, false
	var card scryfallCard
	for name := range r.members() {
		name, kind := string(name), r.json.PeekKind()
		isList, mayHoldMore := kind == jsontext.KindBeginArray, outermost && !isSet
		switch {
		case name == "cards" && isList:
			set.entries, isSet = r.readEntries(), true
		case name == "data" && isList && mayHoldMore:
			r.readScryfallList()
		case isList && mayHoldMore && isCardName(name):
			r.found(&Set{Modern: true, entries: r.readEntries()})
		case kind == jsontext.KindBeginObject && mayHoldMore && name != "legalities":
			isData := name == "data" && !modern
			r.readObject(name, modern || isData, isData)
		case name == "code":
			set.Code, _ = r.text()
		case name == "releaseDate":
			set.ReleaseDate, _ = r.text()
		default:
			r.readScryfallField(&card, name)
		}
	}
	if isSet {
		set.Name = card.name
		r.found(&set)
	} else if outermost && card.isCard() {
		r.found(card.asSet())
	}
}

// isCardName tells a key of AtomicCards from a set's own, such as "tokens".
func isCardName(key string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	return !unicode.IsLower(first)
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
