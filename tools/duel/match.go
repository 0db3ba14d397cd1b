package duel

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"supportdeck/tools/duel/internal/game"
)

// A Match says what [Play] plays. A starts the even games, counted from 0.
type Match struct {
	Players [2]Player
	Games   int
	Seed    int64
	// Rollouts is [DefaultRollouts] if 0.
	Rollouts int
	// Strict refuses a deck with unmodelled text.
	Strict bool
	// Log, if set, is the number of the game to tell turn by turn.
	Log *int
	// Threads is GOMAXPROCS if 0. It never changes the result.
	Threads int
	// Progress, if set, is called after each game, by one thread at a time.
	Progress func(played int)
}

// A Result sums up a match.
type Result struct {
	Seed     int64     `json:"seed"`
	Games    int       `json:"games"`
	Players  [2]Player `json:"players"`
	WinsA    int       `json:"wins_a"`
	WinsB    int       `json:"wins_b"`
	Draws    int       `json:"draws"`
	WinRateA float64   `json:"win_rate_a"`
	// Wilson95 is the 95% Wilson score interval of WinRateA.
	Wilson95 [2]float64 `json:"wilson95"`
	// MeanTurns counts both players' turns.
	MeanTurns  float64      `json:"mean_turns"`
	Unmodelled []Unmodelled `json:"unmodelled"`
	// Unused has the modelled lines that did nothing in any game.
	Unused []DeckLine `json:"unused"`
	Log    []Turn     `json:"log,omitempty"`
}

// A Turn is one turn of a game, in words. Turn 0 is the setup.
type Turn struct {
	Number int `json:"turn"`
	// Active is "a" or "b".
	Active string   `json:"active"`
	Events []string `json:"events"`
}

// Heading names the turn and its player.
func (t Turn) Heading() string {
	if t.Number == 0 {
		return "Setup: " + strings.ToUpper(t.Active) + " starts"
	}
	return fmt.Sprintf("Turn %d: %s", t.Number, strings.ToUpper(t.Active))
}

// Play plays a match between two legal decks. It polls the context before each
// game, and before each action that a search tries.
func Play(ctx context.Context, a, b *Deck, match Match) (Result, error) {
	playerA, errA := match.Players[0].engine(match.Rollouts)
	playerB, errB := match.Players[1].engine(match.Rollouts)
	table, unmodelled, err := seat(a, b, match.Strict)
	if err := cmp.Or(match.validate(), errA, errB, err); err != nil {
		return Result{}, err
	}
	run := &matchRun{Match: match, table: table}
	var helpers sync.WaitGroup
	for range min(cmp.Or(match.Threads, runtime.GOMAXPROCS(0)), match.Games, MaxThreads) - 1 {
		helpers.Go(func() { run.work(ctx, [2]game.Player{playerA, playerB}) })
	}
	run.work(ctx, [2]game.Player{playerA, playerB})
	helpers.Wait()
	if run.played < match.Games {
		return Result{}, ctx.Err()
	}
	result := Result{
		Seed: match.Seed, Games: match.Games, Players: [2]Player{cmp.Or(match.Players[0], Greedy), cmp.Or(match.Players[1], Greedy)},
		WinsA: run.wins[0], WinsB: run.wins[1], Draws: match.Games - run.wins[0] - run.wins[1],
		WinRateA: float64(run.wins[0]) / float64(match.Games), Wilson95: wilson95(run.wins[0], match.Games),
		MeanTurns: float64(run.turns) / float64(match.Games), Unmodelled: unmodelled,
		Unused: run.unused(a, b),
	}
	for _, turn := range run.log.Turns {
		result.Log = append(result.Log, Turn{turn.Number, sideNames[turn.Player], turn.Events})
	}
	return result, nil
}

func (m Match) validate() error {
	switch {
	case m.Games < 1 || m.Games > MaxGames:
		return fmt.Errorf("the number of games must be from 1 to %d, not %d", MaxGames, m.Games)
	case m.Log != nil && (*m.Log < 0 || *m.Log >= m.Games):
		return fmt.Errorf("the game to log must be from 0 to %d, not %d", m.Games-1, *m.Log)
	case m.Threads < 0:
		return fmt.Errorf("the number of threads is negative: %d", m.Threads)
	}
	return nil
}

// A matchRun is what the threads share. Its sums are whole numbers, so their order cannot matter.
type matchRun struct {
	Match
	table *game.Table
	next  atomic.Int64
	log   game.Log

	tally  sync.Mutex
	played int
	wins   [2]int
	turns  int64
	usage  game.Usage
}

// work plays games until none is left or the context ends.
func (r *matchRun) work(ctx context.Context, players [2]game.Player) {
	var usage game.Usage
	defer r.addUsage(&usage)
	for ctx.Err() == nil {
		index := int(r.next.Add(1)) - 1
		if index >= r.Games {
			return
		}
		var log *game.Log
		if r.Log != nil && *r.Log == index {
			log = &r.log
		}
		g := game.New(r.table, uint64(r.Seed), index, log)
		g.Track(&usage)
		if g.Finish(ctx, &players) == nil {
			r.record(&g)
		}
	}
}

func (r *matchRun) record(g *game.Game) {
	r.tally.Lock()
	defer r.tally.Unlock()
	r.played++
	r.turns += int64(g.Turns())
	for player := range r.wins {
		if g.Won(player) {
			r.wins[player]++
		}
	}
	if r.Progress != nil {
		r.Progress(r.played)
	}
}

func (r *matchRun) addUsage(usage *game.Usage) {
	r.tally.Lock()
	defer r.tally.Unlock()
	r.usage.Add(usage)
}

func (r *matchRun) unused(decks ...*Deck) []DeckLine {
	lines := []DeckLine{}
	for player, deck := range decks {
		for _, c := range slices.Compact(slices.Clone(deck.cards)) {
			for _, text := range r.usage.Unused(r.table, player, c) {
				lines = append(lines, DeckLine{sideNames[player], c.Code, text})
			}
		}
	}
	return lines
}

func wilson95(wins, games int) [2]float64 {
	const z = 1.959964
	w, n := float64(wins), float64(games)
	// The conversion forbids a fused multiply-add, whose last bit would depend on the processor.
	spread := float64(z * math.Sqrt(w*(n-w)/n+z*z/4))
	interval := [2]float64{(w + z*z/2 - spread) / (n + z*z), (w + z*z/2 + spread) / (n + z*z)}
	// Rounding must not leave a rate of 0 or 1 outside its own interval.
	if wins == 0 {
		interval[0] = 0
	}
	if wins == games {
		interval[1] = 1
	}
	return interval
}
