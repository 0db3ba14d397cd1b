//go:build js && wasm

package browser

import (
	"strings"
	"time"

	"supportdeck/wasm/internal/jobs"
)

// The methods here make a page a [platform.Host].

// loader holds what site/loader.js offers the page.
func loader() value { return global.get("loader") }

func (p *page) Spawn(binary string, receive func(jobs.Message)) jobs.Worker {
	crashed := func(cause string) { receive(jobs.Message{Kind: jobs.Crashed, Body: []byte(cause)}) }
	worker := &workerHandle{js: loader().call("spawn", binary)}
	if err := worker.js.err; err != nil {
		worker.cleanups = append(worker.cleanups, p.After(0, func() { crashed(err.Error()) }))
		return worker
	}
	listen := func(event string, handle func(value)) {
		worker.cleanups = append(worker.cleanups, p.listen(worker.js, event, handle))
	}
	listen("message", func(event value) {
		if data := event.get("data"); data.get("name").present() {
			p.offer(data)
		} else {
			receive(decodeMessage(data))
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
	js       value
	cleanups []func()
}

// Post needs no check: a worker that got nothing is silent, and its runner sees to that.
func (w *workerHandle) Post(message jobs.Message) { _ = postMessage(w.js, message) }

func (w *workerHandle) Terminate() {
	w.js.call("terminate")
	for _, cleanup := range w.cleanups {
		cleanup()
	}
}

func (p *page) After(delay time.Duration, call func()) (stop func()) {
	function, release := p.callback(func(value) {
		stop()
		call()
	})
	timer := global.call("setTimeout", function, delay.Milliseconds())
	return func() {
		global.call("clearTimeout", timer)
		release()
	}
}

func (*page) Load(key string) (string, error) {
	item := global.get("localStorage").call("getItem", key)
	return item.text(), item.err
}

func (*page) Store(key, text string) error {
	if text == "" {
		return global.get("localStorage").call("removeItem", key).err
	}
	return global.get("localStorage").call("setItem", key, text).err
}

func (p *page) SetFragment(fragment string, step bool) {
	p.screen, _, _ = strings.Cut(fragment, "?")
	method := "replaceState"
	if step {
		method = "pushState"
	}
	// Safari refuses more than 100 calls in a row. The page works on without them.
	global.get("history").call(method, nil, "", "#"+fragment)
}

func (*page) Remember(key, text string) { global.get("sessionStorage").call("setItem", key, text) }

func (*page) Recall(key string) string {
	return global.get("sessionStorage").call("getItem", key).text()
}

func (*page) Address() string {
	address, _ := splitURL()
	return address
}

func splitURL() (address, fragment string) {
	address, fragment, _ = strings.Cut(global.get("location").get("href").text(), "#")
	return address, fragment
}

func (*page) ScrollTo(id string) {
	global.get("document").call("getElementById", id).call("scrollIntoView")
}

func (p *page) Download(name string, content []byte) {
	p.offer(newFile(name, list{bytesValue(content)}))
}

// offer uses a link, which every browser has, and not showSaveFilePicker.
func (p *page) offer(file value) {
	const timeToSave = time.Minute
	url := global.get("URL").call("createObjectURL", file)
	link := global.get("document").call("createElement", "a")
	link.set("download", file.get("name"))
	p.report(link.set("href", url).err)
	p.report(link.call("click").err)
	p.After(timeToSave, func() { global.get("URL").call("revokeObjectURL", url) })
}

func (p *page) Copy(text string, done func(copied bool)) {
	p.await(global.get("navigator").get("clipboard").call("writeText", text), func(result value) { done(result.err == nil) })
}

func (p *page) Update() { p.report(loader().call("update").err) }
