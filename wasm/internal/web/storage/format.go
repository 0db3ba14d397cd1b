package storage

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ErrNewer keeps an old page from overwriting data that it cannot read.
var ErrNewer = errors.New("a newer version of the site saved this data, so update the page first")

// A Format says how one kind of row is stored. What a released version stored
// must open in every later one, so a change needs a new version and a migration.
type Format[Row comparable] struct {
	// Noun is what users call the data.
	Noun string
	Key  string
	// ID is the same for rows that replace each other.
	ID func(Row) string
	Codec[Row]
}

// A Codec turns rows into text and back.
type Codec[Row any] interface {
	Encode([]Row) string
	decodeRows(text string) ([]Row, error)
}

// Decode reads rows, and checks them in full.
func (f Format[Row]) Decode(text string) ([]Row, error) {
	rows, err := f.decodeRows(text)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for i, row := range rows {
		if seen[f.ID(row)] {
			return nil, unsound(i)
		}
		seen[f.ID(row)] = true
	}
	return rows, nil
}

func unsound(index int) error { return fmt.Errorf("row %d is not sound", index+1) }

// JSON is the codec that writes a version, and each row as a Stored.
type JSON[Row, Stored any] struct {
	Version int
	Store   func(Row) Stored
	Load    func(Stored) (Row, error)
	// Upgrade, if there is one, makes today's rows of those of an earlier version.
	Upgrade func([]Row) []Row
}

type document[Stored any] struct {
	Version int      `json:"version"`
	Rows    []Stored `json:"rows"`
}

// Encode implements [Codec].
func (c JSON[Row, Stored]) Encode(rows []Row) string {
	doc := document[Stored]{c.Version, make([]Stored, len(rows))}
	for i, row := range rows {
		doc.Rows[i] = c.Store(row)
	}
	// Structs of strings and numbers always encode.
	text, _ := json.Marshal(doc)
	return string(text)
}

func (c JSON[Row, Stored]) decodeRows(text string) ([]Row, error) {
	var doc document[Stored]
	// Rows of another shape do not stop Unmarshal from reading the version.
	err := json.Unmarshal([]byte(text), &doc)
	switch {
	case doc.Version > c.Version:
		return nil, ErrNewer
	case err != nil:
		return nil, err
	case doc.Version < 1 || doc.Rows == nil:
		return nil, errors.New("the version or the rows are missing")
	}
	rows := make([]Row, len(doc.Rows))
	for i, stored := range doc.Rows {
		rows[i], err = c.Load(stored)
		if err != nil {
			return nil, unsound(i)
		}
	}
	if doc.Version < c.Version && c.Upgrade != nil {
		return c.Upgrade(rows), nil
	}
	return rows, nil
}
