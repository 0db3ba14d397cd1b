package jobs

import (
	"encoding/json"
	"hash/maphash"
	"slices"
)

// remembered is how many earlier answers a question keeps for the Back button.
const remembered = 16

var seed = maphash.MakeSeed()

// A Question holds a request and its answer together, so that a view cannot show
// an answer, an error or a "Try again" that belongs to an earlier request.
type Question[Request, Answer any] struct {
	// Answer is for the latest request, and nil until a part of it has come.
	Answer *Answer
	// Outdated is the answer before. A view may show it, to keep the page still.
	Outdated *Answer
	// OnReply, if set, is called after each part of the answer.
	OnReply func()

	status Status
	runner *Runner
	task   string
	// request is nil while nothing is asked.
	request  []byte
	complete bool
	earlier  []answered[Answer]
}

type answered[Answer any] struct {
	requestHash uint64
	answer      *Answer
}

// NewQuestion returns a question with nothing asked. Questions may share a runner,
// and then each one's job ends the job of the others.
func NewQuestion[Request, Answer any](runner *Runner, task Task[Request, Answer]) *Question[Request, Answer] {
	return &Question[Request, Answer]{runner: runner, task: string(task)}
}

// Status says how the latest request is going.
func (q *Question[Request, Answer]) Status() Status { return q.status }

// Shown returns the answer for a view to draw, or nil. For the moment that the next one
// usually takes, that is the one before. It is calmer than a blank page.
func (q *Question[Request, Answer]) Shown() *Answer {
	if q.Answer == nil && q.status.Brief() {
		return q.Outdated
	}
	return q.Answer
}

// Awaited reports whether the answer is on its way, and nothing of it has come.
func (q *Question[Request, Answer]) Awaited() bool { return q.Answer == nil && q.status.Running }

// Ask starts on a request. Asking the latest one again changes nothing.
func (q *Question[Request, Answer]) Ask(request Request) { q.ask(request, false) }

// IsFor reports whether that is the latest request.
func (q *Question[Request, Answer]) IsFor(request Request) bool {
	body, err := json.Marshal(request)
	return err == nil && slices.Equal(body, q.request)
}

// Recall is Ask, but takes up the answer as it was left if the request is a recent one.
func (q *Question[Request, Answer]) Recall(request Request) { q.ask(request, true) }

func (q *Question[Request, Answer]) ask(request Request, recall bool) {
	body, err := json.Marshal(request)
	if err != nil {
		q.Drop()
		q.status.Err = err
		return
	}
	if !slices.Equal(body, q.request) {
		q.Drop()
		q.request = body
	}
	if recall && q.Answer == nil {
		q.Answer = q.recalled()
		q.complete = q.Answer != nil
	}
	// An unanswered request has no status if it is new, or lost the runner to another question.
	if !q.complete && q.status == (Status{}) {
		q.start()
	}
}

func (q *Question[Request, Answer]) recalled() *Answer {
	hash := maphash.Bytes(seed, q.request)
	for _, earlier := range slices.Backward(q.earlier) {
		if earlier.requestHash == hash {
			return earlier.answer
		}
	}
	return nil
}

// Drop gives up the request and its answer.
func (q *Question[Request, Answer]) Drop() {
	if q.status.Running {
		q.runner.drop()
	}
	if q.complete && q.Answer != nil {
		q.earlier = append(q.earlier, answered[Answer]{maphash.Bytes(seed, q.request), q.Answer})
		q.earlier = q.earlier[max(0, len(q.earlier)-remembered):]
	}
	if q.Answer != nil {
		q.Outdated = q.Answer
	}
	q.request, q.Answer, q.complete, q.status = nil, nil, false, Status{}
}

// Stop ends the work at the user's wish. The parts that have come stay.
func (q *Question[Request, Answer]) Stop() {
	if q.status.Running {
		q.runner.drop()
		q.status.Stopped = true
	}
}

// Retry starts again on a request that failed or was stopped.
func (q *Question[Request, Answer]) Retry() {
	if q.request != nil && !q.complete && !q.status.Running {
		q.start()
	}
}

func (q *Question[Request, Answer]) start() {
	q.runner.run(job{task: q.task, request: q.request, status: &q.status, reply: q.receive, ended: func(err error) {
		q.status.Err = err
		q.complete = err == nil
	}})
}

func (q *Question[Request, Answer]) receive(part []byte) error {
	answer := q.Answer
	if answer == nil {
		answer = new(Answer)
	}
	if err := json.Unmarshal(part, answer); err != nil {
		return err
	}
	q.Answer = answer
	if q.OnReply != nil {
		q.OnReply()
	}
	return nil
}
