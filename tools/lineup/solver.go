package lineup

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A Filter restricts the player's cars. The zero Filter allows all.
type Filter struct {
	// Garage, unless it is nil, lists the only rows allowed.
	Garage []Entry
	// MaxRarity and MaxUpgrades apply unless they are nil.
	MaxRarity, MaxUpgrades *int
}

// A Solver answers rounds. It builds a track's tables when the track is first
// raced, and is safe for concurrent use.
type Solver struct {
	cars *Cars
	// allowed are the player's rows.
	allowed []int32
	tracks  []func() *track
}

// NewSolver returns a solver for a player with those cars. Victory scores still count every row.
func NewSolver(cars *Cars, filter Filter) (*Solver, error) {
	owned := make([]bool, len(cars.rows))
	for _, entry := range filter.Garage {
		row, err := cars.find(entry)
		if err != nil {
			return nil, err
		}
		owned[row] = true
	}
	within := func(value uint8, limit *int) bool { return limit == nil || int(value) <= *limit }
	s := &Solver{cars: cars}
	for number, row := range cars.rows {
		if (filter.Garage == nil || owned[number]) && within(row.rarity, filter.MaxRarity) && within(row.upgrades, filter.MaxUpgrades) {
			s.allowed = append(s.allowed, int32(number))
		}
	}
	for number, times := range cars.times {
		s.tracks = append(s.tracks, sync.OnceValue(func() *track { return s.newTrack(times, cars.scorings[number]) }))
	}
	return s, nil
}

// A heat is a round, looked up.
type heat struct {
	*Solver
	limit     int
	tracks    [Races]*track
	opponents [Races]lapTime
}

func (s *Solver) heat(round Round) (*heat, error) {
	if round.MaxRQ < 0 || round.MaxRQ > MaxHandRQ {
		return nil, fmt.Errorf("the RQ limit must be from 0 to %d, not %d", MaxHandRQ, round.MaxRQ)
	}
	h := &heat{Solver: s, limit: round.MaxRQ}
	for race := range Races {
		track, opponent, err := s.cars.findRace(round.Races[race])
		if err != nil {
			return nil, fmt.Errorf("race %d: %w", race+1, err)
		}
		h.tracks[race], h.opponents[race] = s.tracks[track](), opponent
	}
	return h, nil
}

func (h *heat) points(race int, row int32) int {
	track := h.tracks[race]
	return track.points(track.times[row], h.opponents[race])
}

// A pick is a row for each race.
type pick = [Races]int32

// hand returns nil for no pick.
func (h *heat) hand(rows *pick) *Hand {
	if rows == nil {
		return nil
	}
	hand := &Hand{}
	for race, number := range rows {
		row := h.cars.rows[number]
		hand.Cars[race] = h.cars.Entry(int(number))
		hand.Points += h.points(race, number)
		hand.Victory += h.tracks[race].victory(number)
		hand.RQ, hand.Rarity, hand.Upgrades = hand.RQ+int(row.rq), hand.Rarity+int(row.rarity), hand.Upgrades+int(row.upgrades)
	}
	return hand
}

// Hands returns a round's four hands.
func (s *Solver) Hands(ctx context.Context, round Round) (Hands, error) {
	h, err := s.heat(round)
	if err != nil {
		return Hands{}, err
	}
	distinct, humblest := h.distinctHands(ctx)
	return Hands{h.hand(h.victory()), h.hand(h.best()), h.hand(distinct), h.hand(humblest)}, ctx.Err()
}

// Report answers every round, on all processors.
func (s *Solver) Report(ctx context.Context, rounds []Round) (Report, error) {
	report := Report{Rounds: make([]Answer, len(rounds))}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, round := range rounds {
		group.Go(func() (err error) {
			answer := &report.Rounds[i]
			answer.Round = round.Name
			answer.Hands, err = s.Hands(ctx, round)
			if err == nil {
				answer.Counts, err = s.Count(ctx, round)
			}
			return err
		})
	}
	return report, group.Wait()
}
