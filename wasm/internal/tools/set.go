package tools

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"supportdeck/wasm/internal/web/platform"
)

// An Input is a place for one of a companion's files, or for several of a kind.
type Input struct {
	// Key is stored with the files, so it must not change.
	Key, Label string
	// Accept lists the extensions that the file chooser shows.
	Accept             string
	Multiple, Optional bool
	// Adds keeps the earlier files when more are chosen. Only one of the same name is replaced.
	Adds bool
}

// A File is one that the user has given.
type File struct {
	// Input is the key of the input that holds it.
	Input string
	Name  string
	// Typed is set if the file stands for a text box.
	Typed bool
	// Digest stands for the content, which is no part of a request's JSON.
	Digest  string
	Content []byte `json:"-"`
}

var digestSeed = maphash.MakeSeed()

func digestOf(content []byte) string {
	return strconv.FormatUint(maphash.Bytes(digestSeed, content), 36)
}

func newFile(input string, file platform.File, typed bool) File {
	return File{Input: input, Name: file.Name, Typed: typed, Digest: digestOf(file.Content), Content: file.Content}
}

// A Set is some of the user's files. It never changes. A companion takes an empty
// one to mean its invented sample.
type Set []File

// Of returns the files of some inputs.
func (s Set) Of(inputs ...Input) Set {
	var files Set
	for _, input := range inputs {
		for _, file := range s {
			if file.Input == input.Key {
				files = append(files, file)
			}
		}
	}
	return files
}

// First returns an input's first file, if it has any.
func (s Set) First(input Input) (file File, given bool) {
	files := s.Of(input)
	if len(files) == 0 {
		return File{}, false
	}
	return files[0], true
}

// Key is the same for sets with the same names and contents.
func (s Set) Key() string {
	var key strings.Builder
	for _, file := range s {
		key.WriteString(file.Input + " " + file.Digest + " " + strconv.Quote(file.Name))
	}
	return key.String()
}

func (s Set) without(input Input) Set {
	return slices.DeleteFunc(slices.Clone(s), func(file File) bool { return file.Input == input.Key })
}

// except returns the files whose names none of the others has.
func (s Set) except(others Set) Set {
	return slices.DeleteFunc(slices.Clone(s), func(file File) bool {
		return slices.ContainsFunc(others, func(other File) bool { return other.Name == file.Name })
	})
}

// changedIn returns the files that a later set lacks or has with other content, or all if there are none.
func (s Set) changedIn(after Set) Set {
	changed := slices.DeleteFunc(slices.Clone(s), func(file File) bool {
		return slices.ContainsFunc(after, func(kept File) bool { return kept.Name == file.Name && kept.Digest == file.Digest })
	})
	if len(changed) == 0 {
		return s
	}
	return changed
}

// beyond returns the files that do not fit in some room, which the earlier ones take first.
func (s Set) beyond(room int) (left Set) {
	for _, file := range s {
		if len(file.Content) > room {
			left = append(left, file)
		} else {
			room -= len(file.Content)
		}
	}
	return left
}

// names returns the files' names for the user.
func (s Set) names() string {
	names := make([]string, len(s))
	for i, file := range s {
		names[i] = file.Name
	}
	return strings.Join(names, ", ")
}
