//go:build js && wasm

package browser

import (
	"cmp"
	"strconv"
	"time"

	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/schedule"
	"supportdeck/wasm/internal/web/storage"
)

// The methods here make a window a [platform.Host].

func (w *window) Spawn(binary string, receive func(jobs.Message)) jobs.Worker {
	crashed := func(cause string) { receive(jobs.Message{Kind: jobs.Crashed, Body: []byte(cause)}) }
	worker := &workerHandle{scheduler: w.scheduler, js: loader().call("spawn", binary)}
	if err := worker.js.err; err != nil {
		worker.cleanups = append(worker.cleanups, w.After(0, func() { crashed(err.Error()) }))
		return worker
	}
	stopMessages := w.listenUnscheduled(worker.js, "message", func(event value) {
		w.scheduler.Reply(func() {
			if data := event.get("data"); data.get("name").present() {
				w.offer(data)
			} else {
				receive(decodeMessage(data))
			}
		})
	})
	stopErrors := w.listen(worker.js, "error", func(event value) {
		event.call("preventDefault")
		if cause := event.get("message").text(); cause != "" {
			crashed(cause)
		} else {
			crashed("its script could not be loaded")
		}
	})
	worker.cleanups = []func(){stopMessages, stopErrors}
	return worker
}

type workerHandle struct {
	scheduler *schedule.Scheduler
	js        value
	cleanups  []func()
}

// Post ignores a failure. A worker that got nothing is silent, and its runner sees to that.
func (h *workerHandle) Post(message jobs.Message) {
	h.scheduler.Send(func() { _ = postMessage(h.js, message) })
}

func (h *workerHandle) Terminate() {
	h.js.call("terminate")
	for _, cleanup := range h.cleanups {
		cleanup()
	}
}

func (w *window) After(delay time.Duration, call func()) (stop func()) {
	function, release := w.callback(func(value) {
		stop()
		call()
	})
	timer := global.call("setTimeout", function, delay.Milliseconds())
	return func() {
		global.call("clearTimeout", timer)
		release()
	}
}

func (*window) Storage() platform.Storage { return webStorage("localStorage") }

func (*window) KeepStorage() { loader().call("keepStorage") }

func (*window) TabStorage() platform.Storage { return webStorage("sessionStorage") }

func (w *window) TabID() string {
	if w.tabID == "" {
		draft := storage.NewDraft[string](w, "tab", 1)
		kept, _ := draft.Load()
		w.tabID = cmp.Or(kept, strconv.FormatInt(time.Now().UnixMicro(), 36))
		draft.Save(w.tabID)
	}
	return w.tabID
}

// A webStorage is the name of one of the browser's two.
type webStorage string

func (s webStorage) Load(key string) (string, error) {
	item := global.get(string(s)).call("getItem", key)
	return item.text(), item.err
}

func (s webStorage) Store(key, text string) error {
	if text == "" {
		return global.get(string(s)).call("removeItem", key).err
	}
	return global.get(string(s)).call("setItem", key, text).err
}

func (w *window) SetFragment(fragment string, step bool) { w.scheduler.SetURL(fragment, step) }

func (*window) Address() string {
	return global.get("URL").construct(".", global.get("location").get("href")).get("href").text()
}

func (w *window) ScrollTo(id string) { w.viewport.target = id }

func (w *window) Download(name string, content []byte) {
	w.offer(newFile(name, list{bytesValue(content)}))
}

// offer uses a link, which every browser has, and not showSaveFilePicker.
func (w *window) offer(file value) {
	const timeToSave = time.Minute
	url := global.get("URL").call("createObjectURL", file)
	link := document().call("createElement", "a")
	link.set("download", file.get("name"))
	w.report(link.set("href", url).err)
	w.report(link.call("click").err)
	w.After(timeToSave, func() { global.get("URL").call("revokeObjectURL", url) })
}

func (w *window) Copy(text string, done func(copied bool)) {
	w.await(global.get("navigator").get("clipboard").call("writeText", text), func(result value) { done(result.err == nil) })
}

func (w *window) Update() { w.report(loader().call("update").err) }
