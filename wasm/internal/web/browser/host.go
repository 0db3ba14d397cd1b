//go:build js && wasm

package browser

import (
	"cmp"
	"strconv"
	"time"

	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// The methods here make a window a [platform.Host].

func (w *window) Spawn(binary string, receive func(jobs.Message)) jobs.Worker {
	crashed := func(cause string) { receive(jobs.Message{Kind: jobs.Crashed, Body: []byte(cause)}) }
	worker := &workerHandle{window: w, js: loader().call("spawn", binary)}
	if err := worker.js.err; err != nil {
		worker.cleanups = append(worker.cleanups, w.After(0, func() { crashed(err.Error()) }))
		return worker
	}
	listen := func(event string, handle func(value)) {
		worker.cleanups = append(worker.cleanups, w.listen(worker.js, event, handle))
	}
	listen("message", func(event value) {
		w.canWait = true
		if data := event.get("data"); data.get("name").present() {
			w.offer(data)
		} else {
			w.drawFirst(func() { receive(decodeMessage(data)) })
		}
	})
	listen("error", func(event value) {
		event.call("preventDefault")
		if cause := event.get("message").text(); cause != "" {
			crashed(cause)
		} else {
			crashed("its script could not be loaded")
		}
	})
	return worker
}

type workerHandle struct {
	window   *window
	js       value
	cleanups []func()
}

// Post sends a tap's job at once, so that the worker is done by the end of the drawing.
// After a link or a reply there is far more to draw, and the drawing goes first.
func (h *workerHandle) Post(message jobs.Message) {
	// A worker that got nothing is silent, and its runner sees to that.
	post := func() { _ = postMessage(h.js, message) }
	if h.window.postsWait {
		h.window.deferred = append(h.window.deferred, post)
	} else {
		post()
	}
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

// SetFragment waits for the drawing. A new URL is much work for the browser, which would
// else share a small processor with the drawing and a worker.
func (w *window) SetFragment(fragment string, step bool) {
	if w.replaying {
		return
	}
	if step {
		left := w.viewport.place()
		w.deferred = append(w.deferred, func() { w.history.leave(left) })
	}
	w.deferred = append(w.deferred, func() { w.writeURL(fragment, step) })
}

// writeURL tries again later if the browser refuses, as Safari does after 100 calls in a row.
func (w *window) writeURL(fragment string, step bool) {
	const pause = time.Second
	if w.history.set(fragment, step) || w.history.retrying {
		return
	}
	w.history.retrying = true
	w.After(pause, func() {
		w.history.retrying = false
		if refused := w.history.refused; refused != nil {
			w.writeURL(refused.fragment, refused.step)
		}
	})
}

func (*window) Address() string {
	return global.get("URL").construct(".", global.get("location").get("href")).get("href").text()
}

// ScrollTo needs the whole page, or the target would move as the rest is drawn.
func (w *window) ScrollTo(id string) {
	w.loop.Finish()
	w.viewport.target = id
}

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
