package duel

import (
	"supportdeck/tools/duel"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

const (
	checkTask  jobs.Task[tools.Request[struct{}], checks]           = "check"
	matchTask  jobs.Task[tools.Request[matchSettings], duel.Result] = "match"
	adviceTask jobs.Task[tools.Request[adviceSettings], []opinion]  = "advice"
)

type checks struct{ A, B duel.Check }

type matchSettings struct {
	Players       [2]duel.Player
	Games, Replay int
	Seed          int64
}

type adviceSettings struct{ Seed int64 }

type opinion struct {
	Player duel.Player
	Reason string
}
