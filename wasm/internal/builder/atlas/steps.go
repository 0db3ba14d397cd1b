package atlas

import (
	g "maragu.dev/gomponents"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/growth"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/ui"
)

// maxSteps is more than the game's cards have.
const maxSteps = 100

// askForSteps starts at the player's cap, or without one at 0. The rows stop at the cap, and so cannot tell.
func (s *Screen) askForSteps() {
	if !s.isWhole() || s.list.count == 0 {
		s.steps.Drop()
		return
	}
	request := worker.GrowthRequest{Search: s.editor.Search(), Caps: maxSteps}
	request.Query = s.weighed()
	request.Query.MaxCost = max(0, request.Query.MaxCost)
	s.steps.Ask(request)
}

func (s *Screen) stepsPanel() ui.Node {
	answer := s.steps.Answer
	if answer == nil || answer.Caps == nil {
		return ui.Progress(s.steps, "Working out what more cap buys")
	}
	points := []growth.Point{{From: answer.Query.MaxCost * dataset.FormationShare, Score: growth.Now(answer).Score}}
	for _, rise := range answer.Caps {
		points = append(points, growth.Point{From: rise.Cap * dataset.FormationShare, Score: rise.Score})
	}
	return ui.Panel("What more cap buys", ui.TestID("steps"),
		ui.Hint("The score of the best deck at each formation CAP, by your priorities under Best."),
		g.Iff(len(points) > 1, func() ui.Node { return growth.Stairs("CAP", points) }),
		growth.CapList(s.app, answer, s.editor.Mine))
}
