//go:build js && wasm

package browser

import (
	"io"
	"runtime"
	"runtime/debug"

	"supportdeck/wasm/internal/web/jobs"
)

// InWorker reports whether the loader started this binary as a worker.
func InWorker() bool { return !global.get("document").present() }

// Serve runs a worker's program, and never returns.
func Serve(server jobs.Server) {
	paceCollector()
	var page outlet
	receive := server(page)
	onMessage, _ := callback(
		func(event value) {
			receive(decodeMessage(event.get("data")))
			// The page is busy drawing the reply, so nobody waits for this now.
			runtime.GC()
		},
		func(err error) { page.Post(jobs.Message{Kind: jobs.Crashed, Body: []byte(err.Error())}) })
	global.set("onmessage", onMessage)
	select {}
}

// paceCollector lets a small heap grow to 16 MB between collections. With one
// thread, a collection is time taken from a search, and the default pace would
// put one in most.
func paceCollector() {
	const defaultMinimum, wantedMinimum = 4 << 20, 16 << 20
	debug.SetGCPercent(100 * wantedMinimum / defaultMinimum)
	// Near this, a large heap is collected as often as it takes.
	debug.SetMemoryLimit(160 << 20)
}

// On the wire a message is [job, kind, body, task], and a download is a File.
func postMessage(port value, message jobs.Message) error {
	return port.call("postMessage", list{message.Job, int(message.Kind), bytesValue(message.Body), message.Task}).err
}

func decodeMessage(data value) jobs.Message {
	return jobs.Message{Job: data.get(0).number(), Kind: jobs.Kind(data.get(1).number()), Body: data.get(2).bytes(), Task: data.get(3).text()}
}

type outlet struct{}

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
