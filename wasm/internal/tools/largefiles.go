package tools

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"supportdeck/wasm/internal/web/platform"
)

// abandonedAfter is the age at which another tab's content is deleted. Nothing tells when a tab is closed for good.
const abandonedAfter = 7 * 24 * time.Hour

// largeFiles are the contents that this tab has in the browser's file store.
type largeFiles struct {
	store platform.FileStore
	all   []*largeFile
	// writing counts the contents that are on their way there.
	writing int
}

type largeFile struct {
	// key starts with the time of writing, so keys sort by age.
	key     string
	digest  string
	content []byte
	failed  bool
}

func keyPrefix(written time.Time) string { return written.UTC().Format(time.RFC3339) }

// newLargeFiles calls back when one of them has to be written again. A duplicated tab
// starts with the same keys, so what another tab deletes may be in use here.
func newLargeFiles(store platform.FileStore, deleted func()) *largeFiles {
	l := &largeFiles{store: store}
	store.OnDelete(func(key string) {
		if at := slices.Index(l.all, l.withKey(key)); at >= 0 {
			l.all = slices.Delete(l.all, at, at+1)
			deleted()
		}
	})
	return l
}

func (l *largeFiles) find(matches func(*largeFile) bool) *largeFile {
	if at := slices.IndexFunc(l.all, matches); at >= 0 {
		return l.all[at]
	}
	return nil
}

func (l *largeFiles) withKey(key string) *largeFile {
	return l.find(func(large *largeFile) bool { return large.key == key })
}

func (l *largeFiles) of(file File) *largeFile {
	return l.find(func(large *largeFile) bool { return large.digest == file.Digest })
}

// keep has the store hold the contents of some files, and no others of this tab's.
func (l *largeFiles) keep(files Set) {
	var kept []*largeFile
	for _, large := range l.all {
		if files.hasContent(File{Digest: large.digest}) {
			kept = append(kept, large)
		} else {
			l.store.Delete(large.key)
		}
	}
	l.all = kept
	for _, file := range files {
		if l.of(file) == nil {
			l.write(file)
		}
	}
}

func (l *largeFiles) write(file File) {
	large := &largeFile{key: keyPrefix(time.Now()) + " " + strconv.FormatUint(rand.Uint64(), 36), digest: file.Digest, content: file.Content}
	l.all = append(l.all, large)
	l.writing++
	l.store.Put(large.key, large.content, func(err error) {
		l.writing--
		large.failed = err != nil
	})
}

// read takes up the contents with some keys in place of all others, and calls back. If it has them already, that is at once.
func (l *largeFiles) read(keys []string, done func()) {
	l.all = slices.DeleteFunc(l.all, func(large *largeFile) bool { return !slices.Contains(keys, large.key) })
	l.readEach(keys, done)
}

func (l *largeFiles) readEach(keys []string, done func()) {
	switch {
	case len(keys) == 0:
		done()
	case l.withKey(keys[0]) != nil:
		l.readEach(keys[1:], done)
	default:
		l.store.Get(keys[0], func(content []byte, found bool) {
			if found {
				l.all = append(l.all, &largeFile{key: keys[0], digest: digestOf(content), content: content})
			}
			l.readEach(keys[1:], done)
		})
	}
}

// deleteAbandoned spares some keys, whatever their age.
func (l *largeFiles) deleteAbandoned(spared []string) {
	oldest := keyPrefix(time.Now().Add(-abandonedAfter))
	l.store.Keys(func(keys []string) {
		for _, key := range keys {
			if key < oldest && !slices.Contains(spared, key) {
				l.store.Delete(key)
			}
		}
	})
}
