package jobs

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Downloads writes files one after another, since a later one does not make an
// earlier one pointless. One that fails is reported and forgotten: its button is
// the way to try again, and that asks for what the page shows by then.
type Downloads[Request any] struct {
	status Status
	runner *Runner
	task   string
	failed func(error)
	// requests are the one that is being written, and those that wait.
	requests [][]byte
}

// NewDownloads returns downloads with a worker of their own, which runs that binary.
func NewDownloads[Request any](runtime Runtime, binary string, task Task[Request, File], failed func(error)) *Downloads[Request] {
	return &Downloads[Request]{runner: NewBriefRunner(runtime, binary), task: string(task), failed: failed}
}

// Status says how the file that is being written is going.
func (d *Downloads[Request]) Status() Status { return d.status }

// Add asks for a file, unless the same one is on its way.
func (d *Downloads[Request]) Add(request Request) {
	body, err := json.Marshal(request)
	if err != nil {
		d.failed(err)
		return
	}
	if slices.ContainsFunc(d.requests, func(other []byte) bool { return slices.Equal(other, body) }) {
		return
	}
	d.requests = append(d.requests, body)
	if len(d.requests) == 1 {
		d.start()
	}
}

// Stop drops every file that is not written yet.
func (d *Downloads[Request]) Stop() {
	d.runner.drop()
	d.requests = nil
}

func (d *Downloads[Request]) start() {
	noReply := func([]byte) error { return nil }
	d.runner.run(job{task: d.task, request: d.requests[0], status: &d.status, reply: noReply, ended: d.ended})
}

func (d *Downloads[Request]) ended(err error) {
	if err != nil {
		d.failed(fmt.Errorf("the file could not be written: %w", err))
	}
	d.requests = d.requests[1:]
	if len(d.requests) > 0 {
		d.start()
	}
}
