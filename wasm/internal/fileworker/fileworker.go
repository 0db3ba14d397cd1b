// Package fileworker opens users' files for the page. It has a binary of its
// own, which keeps the encoding tables out of the one that every visit waits for.
package fileworker

import (
	"bytes"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/protocol"
)

// New returns the worker.
func New() jobs.Server {
	var sets protocol.SetCache
	return jobs.Serve(func(job *jobs.Job[protocol.FilesReply], request protocol.FilesRequest) error {
		set, err := sets.Load(request.Set)
		if err != nil {
			return err
		}
		file := request.Collection
		text, err := userfile.ReadText(bytes.NewReader(file.Content))
		if err != nil {
			return dataset.Fault{File: file.Name, Cause: err.Error()}
		}
		imported, err := dataset.ParseCollection(set, file.Name, text)
		if err != nil {
			return err
		}
		return job.Send(protocol.FilesReply{Import: imported})
	})
}
