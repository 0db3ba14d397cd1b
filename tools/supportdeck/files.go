package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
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
	// exclusive is set if the draft may replace no file.
	exclusive bool
}

func newDraft(path string, replace bool) (draft, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		d, err := draftBeside(path, path, nil)
		d.exclusive = !replace
		return d, err
	} else if err == nil && !replace {
		return draft{}, refusal(path, fs.ErrExist)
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
	file, err := os.Create(fmt.Sprintf("%s.%d.part", target, rand.Uint32()))
	if err != nil {
		return draft{}, err
	}
	if older != nil {
		// A file system without permissions may refuse.
		_ = file.Chmod(older.Mode().Perm())
	}
	return draft{WriteCloser: file, path: path, target: target, partial: file.Name()}, nil
}

func (d draft) inPlace() bool { return d.partial == "" }

// publish puts all drafts in their files' places, or with an error none that is new.
func publish(ctx context.Context, drafts ...draft) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Another run may have written a file since its draft was begun. Only one can create it.
	var claimed []string
	for _, d := range drafts {
		if !d.exclusive {
			continue
		}
		file, err := os.OpenFile(d.target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			for _, path := range claimed {
				_ = os.Remove(path)
			}
			return refusal(d.path, err)
		}
		claimed = append(claimed, d.target)
		file.Close()
	}
	var errs []error
	for _, d := range drafts {
		if !d.inPlace() {
			errs = append(errs, os.Rename(d.partial, d.target))
		}
	}
	return errors.Join(errs...)
}

func refusal(path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; pass --force to replace it", path)
	}
	return err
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
func writeStreams(ctx context.Context, paths []string, replace bool, write func(path string, file io.Writer) error) error {
	var drafts []draft
	defer func() {
		for _, draft := range drafts {
			draft.discard()
		}
	}()
	for _, path := range paths {
		if err := ctx.Err(); err != nil {
			return err
		}
		draft, err := newDraft(path, replace)
		if err != nil {
			return err
		}
		drafts = append(drafts, draft)
		if err := errors.Join(write(path, draft), draft.Close()); err != nil {
			return err
		}
	}
	return publish(ctx, drafts...)
}

// writeFiles is [writeStreams] for content that is ready. It returns the paths in order.
func writeFiles(ctx context.Context, contents map[string][]byte, replace bool) ([]string, error) {
	paths := slices.Sorted(maps.Keys(contents))
	return paths, writeStreams(ctx, paths, replace, func(path string, file io.Writer) error {
		_, err := file.Write(contents[path])
		return err
	})
}

type filesJSON struct {
	Files []string `json:"files"`
}

func (a *app) writeAndList(ctx context.Context, contents map[string][]byte, force bool) error {
	paths, err := writeFiles(ctx, contents, force)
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
