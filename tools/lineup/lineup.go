// Package lineup finds hands for the rounds of a racing card game. A round has
// five races and a limit on the sum of the five cars' RQ values. Every answer is
// exact, and of equally good hands the same one is always given.
//
// Read the cars with [ReadCars], their tracks' scoring with [Cars.ReadTracks] and
// the rounds with [Cars.ReadChallenge], and ask a [Solver]. All text is UTF-8.
package lineup

import "strconv"

// Races is the number of races in a round, and of cars in a hand.
const Races = 5

// The limits of the input.
const (
	MaxRows     = 5_000_000
	MaxTracks   = 1_000
	MaxCarRQ    = 200
	MaxHandRQ   = 1_000
	MaxRarity   = 10
	MaxUpgrades = 30
	MaxFactor   = 5_000
)

// An Entry names one car in one upgrade state.
type Entry struct {
	Car   string `json:"car"`
	State string `json:"state"`
}

// A Race is a track and the opponent's car on it.
type Race struct {
	Track    string
	Opponent Entry
}

// A Round is five races.
type Round struct {
	Name  string
	MaxRQ int
	Races [Races]Race
}

// A Hand is a car for each race, with the sums of their figures.
type Hand struct {
	Cars     [Races]Entry `json:"cars"`
	Points   int          `json:"points"`
	RQ       int          `json:"rq"`
	Victory  int          `json:"victory"`
	Rarity   int          `json:"rarity"`
	Upgrades int          `json:"upgrades"`
}

// Hands are a round's four answers. Each is nil if no hand qualifies.
type Hands struct {
	// Victory has the highest victory score, then the highest RQ.
	Victory *Hand `json:"victory"`
	// Best has the most points, then the lowest RQ.
	Best *Hand `json:"best"`
	// Distinct is Best among hands of five different cars.
	Distinct *Hand `json:"distinct"`
	// Humblest wins with five different cars, and has the lowest sum of
	// rarities, then of upgrades, then of RQ.
	Humblest *Hand `json:"humblest"`
}

// Counts are the numbers of hands within the limit and of those that win, in
// decimal digits. Order matters and cars may repeat.
type Counts struct {
	Legal   string `json:"legal"`
	Winning string `json:"winning"`
}

// An Answer is all that is known of one round.
type Answer struct {
	Round string `json:"round"`
	Counts
	Hands
}

// A Report is the answers to a challenge.
type Report struct {
	Rounds []Answer `json:"rounds"`
	// LeftOut is for the caller to fill, with the rounds that it could not ask about.
	LeftOut []RoundFault `json:"left_out,omitempty"`
}

// A RoundFault says why a round has no answer.
type RoundFault struct {
	Round string `json:"round"`
	Fault string `json:"fault"`
}

// Share returns the share of the legal hands that win, from 0 to 1.
func (c Counts) Share() float64 {
	legal, _ := strconv.ParseFloat(c.Legal, 64)
	winning, _ := strconv.ParseFloat(c.Winning, 64)
	return winning / max(1, legal)
}

// Percent returns the share for people. It is "0%" or "100%" only if that is exact.
func (c Counts) Percent() string {
	switch percent := 100 * c.Share(); {
	case percent > 0 && percent < 0.01:
		return "under 0.01%"
	case percent > 99.9 && c.Winning != c.Legal:
		return "over 99.9%"
	default:
		return strconv.FormatFloat(percent, 'g', 3, 64) + "%"
	}
}
