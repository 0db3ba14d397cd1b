package builder

import (
	"time"

	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
)

// mostRehearsedCards keeps a rehearsal light. The real set has 673.
const mostRehearsedCards = 2000

// WarmUp starts the workers, and has the solver's rehearse while nothing else is asked of it.
// Any question ends the rehearsal, which then starts again at the next pause.
func (a *App) WarmUp() {
	if a.warmingUp {
		return
	}
	a.warmingUp = true
	a.Solver.Warm()
	rehearsal := jobs.NewQuestion(a.Solver, worker.Rehearse)
	const pause = 300 * time.Millisecond
	var try func()
	try = func() {
		if rehearsal.Answer != nil || rehearsal.Status().Err != nil || len(a.Set().Cards) > mostRehearsedCards {
			return
		}
		if a.Solver.Idle() && a.Adviser.Idle() {
			a.Adviser.Warm()
			rehearsal.Ask(a.Sets.Ref)
		}
		a.After(pause, try)
	}
	a.After(pause, try)
}
