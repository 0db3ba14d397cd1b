package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// standardStream stands for standard input or output in place of a path.
const standardStream = "-"

// A draft takes its file's place only once it is whole, so that a failed or
// interrupted run leaves the older file as it was.
type draft struct {
	io.WriteCloser
	// path is as the user gave it, and target is that without links.
	path, target string
	// partial is the file that will replace target, or "" for output that is written in place.
	partial string
}

func newDraft(path string, replace bool) (draft, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return draftBeside(path, path, nil)
	} else if err == nil && !replace {
		return draft{}, fmt.Errorf("%s exists; pass --force to replace it", path)
	}
	if isRedirectedStdout(path) {
		// Replacing the file, or opening it anew, would undo the shell's >>.
		return draft{WriteCloser: keptOpen{os.Stdout}, path: path}, nil
	}
	target, linkErr := filepath.EvalSymlinks(path)
	older, err := os.Stat(target)
	if linkErr != nil || err != nil || !older.Mode().IsRegular() {
		// A rename would put a file in the place of a pipe, /dev/null or a dangling link.
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
		return draft{WriteCloser: file, path: path}, err
	}
	return draftBeside(path, target, older)
}

// draftBeside gives the draft the permissions of the older file, if there is one.
func draftBeside(path, target string, older fs.FileInfo) (draft, error) {
	folder, name := filepath.Split(target)
	if name == "" {
		return draft{}, fmt.Errorf("%s names a folder, and not a file", path)
	}
	if err := os.MkdirAll(filepath.Clean(folder), 0o777); err != nil {
		return draft{}, err
	}
	file, err := os.Create(fmt.Sprintf("%s.%d.part", target, os.Getpid()))
	if err != nil {
		return draft{}, err
	}
	if older != nil {
		// A file system without permissions may refuse.
		_ = file.Chmod(older.Mode().Perm())
	}
	return draft{file, path, target, file.Name()}, nil
}

func (d draft) inPlace() bool { return d.partial == "" }

func (d draft) publish() error {
	if d.inPlace() {
		return nil
	}
	return os.Rename(d.partial, d.target)
}

// discard does nothing to a published draft.
func (d draft) discard() {
	_ = d.Close()
	if !d.inPlace() {
		_ = os.Remove(d.partial)
	}
}

// keptOpen is a stream that outlives its draft.
type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

// isRedirectedStdout reports whether standard output goes to a regular file, and path leads to it.
func isRedirectedStdout(path string) bool {
	stdout, err := os.Stdout.Stat()
	return err == nil && leadsTo(path, stdout)
}

// leadsTo reports whether a file is regular, and path is one of its names.
func leadsTo(path string, file fs.FileInfo) bool {
	named, err := os.Stat(path)
	return err == nil && named.Mode().IsRegular() && os.SameFile(named, file)
}

func appendText(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

// writeStreams gives each path what write makes for it, and replaces no file until all are written.
func writeStreams(paths []string, replace bool, write func(path string, file io.Writer) error) error {
	var drafts []draft
	defer func() {
		for _, draft := range drafts {
			draft.discard()
		}
	}()
	for _, path := range paths {
		draft, err := newDraft(path, replace)
		if err != nil {
			return err
		}
		drafts = append(drafts, draft)
		if err := errors.Join(write(path, draft), draft.Close()); err != nil {
			return err
		}
	}
	for _, draft := range drafts {
		if err := draft.publish(); err != nil {
			return err
		}
	}
	return nil
}

// writeFiles is [writeStreams] for content that is ready. It returns the paths in order.
func writeFiles(contents map[string][]byte, replace bool) ([]string, error) {
	paths := slices.Sorted(maps.Keys(contents))
	return paths, writeStreams(paths, replace, func(path string, file io.Writer) error {
		_, err := file.Write(contents[path])
		return err
	})
}

type filesJSON struct {
	Files []string `json:"files"`
}

func (a *app) writeAndList(contents map[string][]byte, force bool) error {
	paths, err := writeFiles(contents, force)
	if err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printJSON(filesJSON{paths})
	}
	fmt.Fprintln(a.out, "Wrote "+strings.Join(paths, "\nWrote "))
	return nil
}

// openStdin returns standard input, and what messages call it. A signal ends the
// wait for a terminal or an idle pipe.
func (a *app) openStdin(ctx context.Context) (stdin io.ReadCloser, name string) {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, a.in)
		writer.CloseWithError(err)
	}()
	return reader, "standard input"
}
