package headless

import (
	"errors"
	"maps"
	"slices"

	"supportdeck/wasm/internal/web/platform"
)

// A fileStore answers only when its host delivers messages.
type fileStore struct{ host *Host }

type watcher struct {
	host    *Host
	deleted func(key string)
}

// NewFileStore returns the file store for a [Host].
func NewFileStore(host platform.Host) platform.FileStore { return fileStore{host.(*Host)} }

func (h *Host) later(call func()) { h.queue = append(h.queue, call) }

func (s fileStore) Put(key string, content []byte, done func(error)) {
	s.host.later(func() {
		if s.host.Lasting.Full || s.host.Lasting.Blocked {
			done(errors.New("QuotaExceededError"))
			return
		}
		s.host.Lasting.Files[key] = content
		done(nil)
	})
}

func (s fileStore) Get(key string, done func(content []byte, found bool)) {
	s.host.later(func() {
		content, found := s.host.Lasting.Files[key]
		done(content, found)
	})
}

func (s fileStore) Keys(done func([]string)) {
	s.host.later(func() { done(slices.Sorted(maps.Keys(s.host.Lasting.Files))) })
}

func (s fileStore) Delete(key string) {
	s.host.later(func() {
		delete(s.host.Lasting.Files, key)
		for _, w := range s.host.Lasting.watchers {
			if w.host != s.host {
				w.host.later(func() { w.deleted(key) })
			}
		}
	})
}

func (s fileStore) OnDelete(deleted func(key string)) {
	s.host.Lasting.watchers = append(s.host.Lasting.watchers, watcher{s.host, deleted})
}
