//go:build js && wasm

package browser

import (
	"errors"

	"supportdeck/wasm/internal/web/platform"
)

const (
	// fileDatabase names the channel between tabs too.
	fileDatabase        = "supportdeck.files"
	fileDatabaseVersion = 1
	fileTable           = "contents"
)

// A fileStore is a [platform.FileStore] in IndexedDB.
type fileStore struct {
	window    *window
	otherTabs value
}

// NewFileStore returns the file store for the host of a page that [Run] has started.
func NewFileStore(host platform.Host) platform.FileStore {
	return fileStore{host.(*window), global.get("BroadcastChannel").construct(fileDatabase)}
}

func (s fileStore) Put(key string, content []byte, done func(error)) {
	put := func(table value) value { return table.call("put", bytesValue(content), key) }
	s.transact("readwrite", put, func(result value) { done(result.err) })
}

func (s fileStore) Get(key string, done func(content []byte, found bool)) {
	get := func(table value) value { return table.call("get", key) }
	s.transact("readonly", get, func(result value) {
		if result.present() {
			done(result.bytes(), true)
		} else {
			done(nil, false)
		}
	})
}

func (s fileStore) Keys(done func([]string)) {
	list := func(table value) value { return table.call("getAllKeys") }
	s.transact("readonly", list, func(result value) {
		var keys []string
		for _, key := range result.elements() {
			keys = append(keys, key.text())
		}
		done(keys)
	})
}

func (s fileStore) Delete(key string) {
	remove := func(table value) value { return table.call("delete", key) }
	s.transact("readwrite", remove, func(value) { s.otherTabs.call("postMessage", key) })
}

func (s fileStore) OnDelete(deleted func(key string)) {
	s.window.listen(s.otherTabs, "message", func(event value) { deleted(event.get("data").text()) })
}

// transact makes one request, and calls back once that is committed or has failed. It
// closes the database again, as an open one would hold up another tab's upgrade.
func (s fileStore) transact(mode string, ask func(table value) (request value), done func(result value)) {
	opening := global.get("indexedDB").call("open", fileDatabase, fileDatabaseVersion)
	if opening.err != nil {
		done(opening)
		return
	}
	stopCreating := s.window.listen(opening, "upgradeneeded", func(value) { opening.get("result").call("createObjectStore", fileTable) })
	s.whenSettled(opening, "success", "error", func(err error) {
		stopCreating()
		database := opening.get("result")
		defer database.call("close")
		transaction := database.call("transaction", fileTable, mode)
		request := ask(transaction.call("objectStore", fileTable))
		if err := errors.Join(err, request.err); err != nil {
			done(value{err: err})
			return
		}
		s.whenSettled(transaction, "complete", "abort", func(err error) {
			if err != nil {
				done(value{err: err})
			} else {
				done(request.get("result"))
			}
		})
	})
}

// whenSettled waits for the first of two events.
func (s fileStore) whenSettled(target value, success, failure string, settled func(error)) {
	var stopSuccess, stopFailure func()
	settle := func(err error) {
		stopSuccess()
		stopFailure()
		settled(err)
	}
	stopSuccess = s.window.listen(target, success, func(value) { settle(nil) })
	stopFailure = s.window.listen(target, failure, func(value) { settle(errors.New(target.get("error").get("name").text())) })
}
