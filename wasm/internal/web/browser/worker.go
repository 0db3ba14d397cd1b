//go:build js && wasm

package browser

import (
	"io"
	"time"

	"supportdeck/wasm/internal/web/jobs"
)

// InWorker reports whether the loader started this binary as a worker.
func InWorker() bool { return !global.get("document").present() }

// Serve runs a worker's program, and never returns.
func Serve(server jobs.Server) {
	page := newOutlet()
	receive := server(page)
	onMessage, _ := callback(
		func(event value) {
			message := decodeMessage(event.get("data"))
			// A callback must not block, and a job does when it listens.
			go receive(message)
		},
		page.crash)
	global.set("onmessage", onMessage)
	select {}
}

// On the wire a message is [job, kind, body, task], and a download is a File.
func postMessage(port value, message jobs.Message) error {
	return port.call("postMessage", list{message.Job, int(message.Kind), bytesValue(message.Body), message.Task}).err
}

func decodeMessage(data value) jobs.Message {
	return jobs.Message{Job: data.get(0).number(), Kind: jobs.Kind(data.get(1).number()), Body: data.get(2).bytes(), Task: data.get(3).text()}
}

// An outlet listens by sending itself a message, which joins the queue behind the
// page's. A timer would do the same, but take 4 ms each time.
type outlet struct {
	toSelf value
	heard  chan struct{}
}

func newOutlet() outlet {
	channel := global.get("MessageChannel").construct()
	o := outlet{toSelf: channel.get("port1"), heard: make(chan struct{}, 1)}
	onMessage, _ := callback(func(value) { o.heard <- struct{}{} }, o.crash)
	channel.get("port2").set("onmessage", onMessage)
	return o
}

func (o outlet) Listen() {
	if o.toSelf.call("postMessage", 0).err == nil {
		<-o.heard
	}
}

func (outlet) Pause() { time.Sleep(20 * time.Millisecond) }

func (o outlet) crash(err error) { o.Post(jobs.Message{Kind: jobs.Crashed, Body: []byte(err.Error())}) }

// Post has nobody to tell of a failure. The page notices the silence.
func (outlet) Post(message jobs.Message) { _ = postMessage(global, message) }

func (outlet) Download(name string) io.WriteCloser {
	return &download{name: name, parts: global.get("Array").construct()}
}

// A download hands each write to the browser at once, so that a large file
// never sits in WebAssembly's memory, which cannot shrink.
type download struct {
	name  string
	parts value
}

func (d *download) Write(content []byte) (int, error) {
	if err := d.parts.call("push", global.get("Blob").construct(list{bytesValue(content)})).err; err != nil {
		return 0, err
	}
	return len(content), nil
}

func (d *download) Close() error { return global.call("postMessage", newFile(d.name, d.parts)).err }

// The type keeps browsers from adding an extension of their own.
func newFile(name string, parts any) value {
	return global.get("File").construct(parts, name, object{"type": "application/octet-stream"})
}
