package jobs

// A Question holds a request and its answer together, so that a view cannot show
// an answer, an error or a "Try again" that belongs to an earlier request.
type Question[Request, Answer any] struct {
	// Answer is for the latest request, and nil until a part of it has come.
	Answer *Answer
	// Outdated is the answer before. A view may show it, to keep the page still.
	Outdated *Answer
	*Exchange
}

// NewQuestion returns a question with nothing asked. Questions may share a runner,
// and then each one's job ends the job of the others.
func NewQuestion[Request, Answer any](runner *Runner, task Task[Request, Answer]) *Question[Request, Answer] {
	q := &Question[Request, Answer]{}
	q.Exchange = &Exchange{runner: runner, task: string(task), blank: func() any { return new(Answer) }, show: func(answer any) {
		if answer == nil && q.Answer != nil {
			q.Outdated = q.Answer
		}
		q.Answer, _ = answer.(*Answer)
	}}
	return q
}

// Shown returns the answer for a view to draw, or nil. For the moment that the next one
// usually takes, that is the one before. It is calmer than a blank page.
func (q *Question[Request, Answer]) Shown() *Answer {
	if q.Answer == nil && q.status.Brief() {
		return q.Outdated
	}
	return q.Answer
}

// Ask starts on a request. Asking the latest one again changes nothing.
func (q *Question[Request, Answer]) Ask(request Request) { q.ask(request, false) }

// Recall is Ask, but takes up the answer as it was left if the request is a recent one.
func (q *Question[Request, Answer]) Recall(request Request) { q.ask(request, true) }
