package jobs

import (
	"encoding/json"
	"hash/maphash"
	"slices"
)

// remembered is how many earlier answers a question keeps for the Back button.
const remembered = 16

var seed = maphash.MakeSeed()

// An Exchange is the part of a [Question] that does not depend on its types. The binary
// would else hold a copy of it for each kind of question.
type Exchange struct {
	// OnReply, if set, is called after each part of the answer.
	OnReply func()

	status Status
	runner *Runner
	task   string
	// request is nil while nothing is asked.
	request  []byte
	complete bool
	earlier  []answered
	// answer is nil, or a pointer that blank has returned. The question gets each change of it through show.
	answer any
	blank  func() any
	show   func(answer any)
}

type answered struct {
	requestHash uint64
	answer      any
}

func (e *Exchange) setAnswer(answer any) {
	e.answer = answer
	e.show(answer)
}

// Status says how the latest request is going.
func (e *Exchange) Status() Status { return e.status }

// Awaited reports whether the answer is on its way, and nothing of it has come.
func (e *Exchange) Awaited() bool { return e.answer == nil && e.status.Running }

func (e *Exchange) ask(request any, recall bool) {
	body, err := json.Marshal(request)
	if err != nil {
		e.Drop()
		e.status.Err = err
		return
	}
	if !slices.Equal(body, e.request) {
		e.Drop()
		e.request = body
	}
	if recall && e.answer == nil {
		e.setAnswer(e.recalled())
		e.complete = e.answer != nil
	}
	// An unanswered request has no status if it is new, or lost the runner to another question.
	if !e.complete && e.status == (Status{}) {
		e.start()
	}
}

func (e *Exchange) recalled() any {
	hash := maphash.Bytes(seed, e.request)
	for _, earlier := range slices.Backward(e.earlier) {
		if earlier.requestHash == hash {
			return earlier.answer
		}
	}
	return nil
}

// Drop gives up the request and its answer.
func (e *Exchange) Drop() {
	if e.status.Running {
		e.runner.drop()
	}
	if e.complete && e.answer != nil {
		e.earlier = append(e.earlier, answered{maphash.Bytes(seed, e.request), e.answer})
		e.earlier = e.earlier[max(0, len(e.earlier)-remembered):]
	}
	e.setAnswer(nil)
	e.request, e.complete, e.status = nil, false, Status{}
}

// Stop ends the work at the user's wish. The parts that have come stay.
func (e *Exchange) Stop() {
	if e.status.Running {
		e.runner.drop()
		e.status.Stopped = true
	}
}

// Retry starts again on a request that failed or was stopped.
func (e *Exchange) Retry() {
	if e.request != nil && !e.complete && !e.status.Running {
		e.start()
	}
}

func (e *Exchange) start() {
	e.runner.run(job{task: e.task, request: e.request, status: &e.status, reply: e.receive, ended: func(err error) {
		e.status.Err = err
		e.complete = err == nil
	}})
}

func (e *Exchange) receive(part []byte) error {
	answer := e.answer
	if answer == nil {
		answer = e.blank()
	}
	if err := json.Unmarshal(part, answer); err != nil {
		return err
	}
	e.setAnswer(answer)
	if e.OnReply != nil {
		e.OnReply()
	}
	return nil
}
