package jobs_test

import (
	"errors"
	"fmt"
	"io"
	"testing"
	"time"

	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/jobs"
)

const (
	echo  jobs.Task[string, string]    = "echo"
	write jobs.Task[string, jobs.File] = "write"
)

// A rig is a question whose worker echoes its requests.
type rig struct {
	*headless.Host
	*jobs.Question[string, string]
	runner  *jobs.Runner
	started []string
}

func newRig(binary string) *rig {
	r := &rig{}
	r.Host = headless.NewHost(map[string]func() jobs.Server{"echo": r.worker})
	r.runner = jobs.NewRunner(r.Host, binary)
	r.Question = jobs.NewQuestion(r.runner, echo)
	r.runner.Warm()
	r.Settle()
	return r
}

func (r *rig) worker() jobs.Server {
	start := func(request string) error {
		r.started = append(r.started, request)
		switch request {
		case "fail":
			return errors.New("bad request")
		case "panic":
			panic("out of order")
		}
		return nil
	}
	return jobs.Serve(
		jobs.Handle(echo, func(job *jobs.Job[string], request string) error {
			if err := start(request); err != nil {
				return err
			}
			for request == "endless" {
				if err := job.Err(); err != nil {
					return err
				}
			}
			return job.Send(request)
		}),
		jobs.Handle(write, func(job *jobs.Job[jobs.File], name string) error {
			return job.Download(name, func(io.Writer) error { return start(name) })
		}))
}

func (r *rig) ask(requests ...string) {
	for _, request := range requests {
		r.Ask(request)
	}
}

func (r *rig) expect(t *testing.T, want string) {
	t.Helper()
	answer := "none"
	if r.Answer != nil {
		answer = *r.Answer
	}
	if got := fmt.Sprint("started ", r.started, ", answer ", answer, ", workers ", len(r.Workers), ", ", r.Status()); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestLatestRequestWins(t *testing.T) {
	r := newRig("echo")
	r.ask("a", "b", "c", "c")
	r.Settle()
	r.ask("c")
	r.Wait(time.Hour)
	r.expect(t, "started [a c], answer c, workers 1, {false false 0 false <nil>}")
}

func TestBusyWorkerIsReplaced(t *testing.T) {
	r := newRig("echo")
	r.ask("a", "b")
	r.Wait(149 * time.Millisecond)
	r.expect(t, "started [], answer none, workers 1, {true false 0 false <nil>}")
	r.Wait(jobs.SlowAfter)
	r.expect(t, "started [], answer none, workers 2, {true true 0 false <nil>}")
	r.Settle()
	r.expect(t, "started [b], answer b, workers 2, {false false 0 false <nil>}")
}

func TestStoppedRequestShowsNoEarlierAnswer(t *testing.T) {
	r := newRig("echo")
	r.ask("a")
	r.Settle()
	r.ask("b")
	r.Stop()
	r.ask("b")
	r.Settle()
	r.expect(t, "started [a b], answer none, workers 1, {false false 0 true <nil>}")
	r.Retry()
	r.Settle()
	r.expect(t, "started [a b b], answer b, workers 1, {false false 0 false <nil>}")
}

func TestEndlessJobIsCancelledAndItsWorkerKept(t *testing.T) {
	r := newRig("echo")
	r.WhileListening = func() {
		r.ask("b")
		r.Settle()
	}
	r.ask("endless")
	r.Settle()
	r.Wait(time.Hour)
	r.expect(t, "started [endless b], answer b, workers 1, {false false 0 false <nil>}")
}

func TestRecallTakesUpOnlyWholeAnswers(t *testing.T) {
	r := newRig("echo")
	r.ask("a")
	r.Settle()
	r.ask("b")
	r.Recall("a")
	r.expect(t, "started [a], answer a, workers 1, {false false 0 false <nil>}")
	r.Recall("b")
	r.expect(t, "started [a], answer none, workers 1, {true false 0 false <nil>}")
}

func TestQuestionThatLostItsRunnerIsAskedAgain(t *testing.T) {
	r := newRig("echo")
	r.ask("a")
	jobs.NewQuestion(r.runner, echo).Ask("other")
	r.Settle()
	r.ask("a")
	r.Settle()
	r.expect(t, "started [a other a], answer a, workers 1, {false false 0 false <nil>}")
}

func TestFailuresEndTheJobAndSpareTheNext(t *testing.T) {
	r := newRig("echo")
	r.ask("fail")
	r.Settle()
	r.expect(t, "started [fail], answer none, workers 1, {false false 0 false bad request}")
	r.ask("panic")
	r.Settle()
	r.expect(t, "started [fail panic], answer none, workers 1, {false false 0 false the background worker stopped: out of order}")
	r.Retry()
	r.Step()
	r.ask("a")
	r.Settle()
	r.expect(t, "started [fail panic panic a], answer a, workers 3, {false false 0 false <nil>}")
}

func TestSilentWorkerEndsInAnError(t *testing.T) {
	r := newRig("silent")
	r.ask("a")
	r.Wait(jobs.SilenceLimit)
	if status := r.Status(); !errors.Is(status.Err, jobs.ErrWorker) || status.Running || !r.Workers[0].Terminated {
		t.Errorf("got %+v", status)
	}
}

func TestEveryDownloadIsWrittenOnce(t *testing.T) {
	r := newRig("echo")
	var failures []error
	downloads := jobs.NewDownloads(r.Host, "echo", write, func(err error) { failures = append(failures, err) })
	for _, name := range []string{"a", "a", "fail", "b"} {
		downloads.Add(name)
	}
	r.Settle()
	const want = "[a fail b] map[a: b:] [the file could not be written: bad request]"
	if got := fmt.Sprint(r.started, r.Downloads, failures); got != want || !r.Workers[len(r.Workers)-1].Terminated {
		t.Errorf("got %s", got)
	}
}
