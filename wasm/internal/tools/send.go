package tools

import (
	"encoding/json"
	"slices"

	"supportdeck/wasm/internal/web/jobs"
)

// A Request is what a companion asks of a worker. It only names its files. Their
// contents go ahead of it as plain bytes, and only to a worker that lacks them.
//
// A worker holds the files of its latest request, and no others. Both ends follow
// that rule, so the page knows what to send without asking.
type Request[Settings any] struct {
	Files    Set
	Settings Settings
}

// fileMessage is the kind of message whose body is a file's content, and whose task is its digest.
const fileMessage jobs.Kind = -1

// Runtime returns the runtime for a [jobs.Runner] whose jobs are each a [Request]
// about the present files.
func (f *Files) Runtime() jobs.Runtime { return sendingRuntime{f.site, &f.set} }

type sendingRuntime struct {
	jobs.Runtime
	// files has all that a request may name.
	files *Set
}

func (r sendingRuntime) Spawn(binary string, receive func(jobs.Message)) jobs.Worker {
	return &sendingWorker{Worker: r.Runtime.Spawn(binary, receive), files: r.files}
}

type sendingWorker struct {
	jobs.Worker
	files *Set
	held  Set
}

func (w *sendingWorker) Post(message jobs.Message) {
	if message.Kind == jobs.Start {
		w.sendFiles(message)
	}
	w.Worker.Post(message)
}

func (w *sendingWorker) sendFiles(start jobs.Message) {
	var request Request[json.RawMessage]
	// The worker reports a request that cannot be read.
	_ = json.Unmarshal(start.Body, &request)
	var held Set
	for _, file := range *w.files {
		if !request.Files.hasContent(file) || held.hasContent(file) {
			continue
		}
		if !w.held.hasContent(file) {
			w.Worker.Post(jobs.Message{Kind: fileMessage, Task: file.Digest, Body: file.Content})
		}
		held = append(held, file)
	}
	w.held = held
}

func (s Set) hasContent(of File) bool {
	return slices.ContainsFunc(s, func(file File) bool { return file.Digest == of.Digest })
}
