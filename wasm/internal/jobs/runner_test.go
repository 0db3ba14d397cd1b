package jobs_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform/platformtest"
)

// A rig is a runner whose worker echoes its requests.
type rig struct {
	*platformtest.Host
	runner         *jobs.Runner[string, string]
	status         jobs.Status
	started, heard []string
}

func newRig(binary string) *rig {
	r := &rig{}
	r.Host = platformtest.NewHost(map[string]jobs.Server{"echo": jobs.Serve(func(job *jobs.Job[string], request string) error {
		r.started = append(r.started, request)
		switch request {
		case "fail":
			return errors.New("bad request")
		case "panic":
			panic("out of order")
		}
		return job.Send(request)
	})})
	r.runner = jobs.NewRunner[string, string](r.Host, binary, &r.status)
	r.runner.Warm()
	r.Settle()
	return r
}

func (r *rig) run(requests ...string) {
	for _, request := range requests {
		r.runner.Run(request, func(reply string) { r.heard = append(r.heard, reply) })
	}
}

func (r *rig) expect(t *testing.T, want string) {
	t.Helper()
	if got := fmt.Sprint("started ", r.started, ", heard ", r.heard, ", workers ", len(r.Workers), ", ", r.status); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLatestJobWins(t *testing.T) {
	r := newRig("echo")
	r.run("a", "b", "c")
	r.Settle()
	r.Wait(time.Hour)
	r.expect(t, "started [a c], heard [c], workers 1, {false false 0 false <nil>}")
}

func TestBusyWorkerIsReplaced(t *testing.T) {
	r := newRig("echo")
	r.run("a", "b")
	r.Wait(149 * time.Millisecond)
	r.expect(t, "started [], heard [], workers 1, {true false 0 false <nil>}")
	r.Wait(jobs.SlowAfter)
	r.expect(t, "started [], heard [], workers 2, {true true 0 false <nil>}")
	r.Settle()
	r.expect(t, "started [b], heard [b], workers 2, {false false 0 false <nil>}")
}

func TestJobCancelledBeforeTheWorkerIsReadyNeverStarts(t *testing.T) {
	r := newRig("echo")
	r.runner.Close()
	r.run("a")
	r.runner.Cancel()
	r.Settle()
	r.expect(t, "started [], heard [], workers 2, {false false 0 false <nil>}")
}

func TestFailuresEndTheJobAndSpareTheNext(t *testing.T) {
	r := newRig("echo")
	r.run("fail")
	r.Settle()
	r.expect(t, "started [fail], heard [], workers 1, {false false 0 false bad request}")
	r.run("panic")
	r.Settle()
	r.expect(t, "started [fail panic], heard [], workers 1, {false false 0 false the background worker stopped: out of order}")
	r.run("panic")
	r.Step()
	r.run("a")
	r.Settle()
	r.expect(t, "started [fail panic panic a], heard [a], workers 3, {false false 0 false <nil>}")
}

func TestSilentWorkerEndsInAnError(t *testing.T) {
	r := newRig("silent")
	r.run("a")
	r.Wait(jobs.SilenceLimit)
	if !errors.Is(r.status.Err, jobs.ErrWorker) || r.status.Running || !r.Workers[0].Terminated {
		t.Errorf("got %+v", r.status)
	}
}
