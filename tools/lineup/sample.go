package lineup

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
)

// A Sample is an invented game, with plausible times and RQ from 10 to 100.
type Sample struct {
	Cars, States int
	Seed         uint64
}

const sampleRounds = 30

var (
	sampleTracks  = []string{"Drag", "Slalom", "Hill Climb", "Circuit", "Gravel", "City Streets", "Ice Ring", "Motorway"}
	sampleFactors = map[string]string{"Drag": "600", "City Streets": "1200"}
	sampleMakes   = []string{"Comet", "Heron", "Basalt", "Zephyr", "Lumen", "Marlin", "Quill", "Tundra", "Ember", "Sable", "Vesper"}
	sampleModels  = []string{"GT", "Sport", "Rally", "Coupe", "Estate", "Turbo", "Roadster"}
)

func (s Sample) check() error {
	if s.Cars < 1 || s.States < 1 || s.Cars > MaxRows/s.States {
		return fmt.Errorf("a sample needs at least one car and one state, and at most %d rows", MaxRows)
	}
	return nil
}

func (Sample) entry(car, state int) Entry {
	entry := Entry{fmt.Sprint(sampleMakes[car%len(sampleMakes)], " ", sampleModels[car%len(sampleModels)], " ", car+1), "stock"}
	if state > 0 {
		entry.State = fmt.Sprint("tune ", state)
	}
	return entry
}

// rq rises with a car's number.
func (s Sample) rq(car int) int { return 10 + car*90/max(1, s.Cars-1) }

// WriteCars writes the sample's cars.csv.
func (s Sample) WriteCars(w io.Writer) error {
	if err := s.check(); err != nil {
		return err
	}
	random, out := rand.New(rand.NewPCG(s.Seed, 1)), csv.NewWriter(w)
	// The writer keeps its first error for the end.
	_ = out.Write(append([]string{"car", "state", "rq", "rarity", "upgrades"}, sampleTracks...))
	for car := range s.Cars {
		rq, times := s.rq(car), make([]float64, len(sampleTracks))
		for track := range times {
			// About one car in thirty cannot finish a given track.
			if random.IntN(30) > 0 {
				times[track] = float64(14+11*track) * math.Sqrt(60/float64(rq+20)) * (0.85 + 0.3*random.Float64())
			}
		}
		for state := range s.States {
			entry, upgrades := s.entry(car, state), state*18/max(1, s.States-1)
			record := []string{entry.Car, entry.State, strconv.Itoa(rq), strconv.Itoa(1 + (rq-10)/14), strconv.Itoa(upgrades)}
			for _, time := range times {
				cell := ""
				if time > 0 {
					cell = strconv.FormatFloat(time*(1-float64(upgrades)*(0.003+0.002*random.Float64())), 'f', 3, 64)
				}
				record = append(record, cell)
			}
			_ = out.Write(record)
		}
	}
	out.Flush()
	return out.Error()
}

// WriteChallenge writes the sample's challenge.csv, whose rounds get harder.
func (s Sample) WriteChallenge(w io.Writer) error {
	if err := s.check(); err != nil {
		return err
	}
	random, out := rand.New(rand.NewPCG(s.Seed, 2)), csv.NewWriter(w)
	_ = out.Write(challengeColumns)
	for round := range sampleRounds {
		for range Races {
			strength := 0.05 + 0.7*float64(round)/sampleRounds + 0.2*random.Float64()
			opponent := s.entry(int(strength*float64(s.Cars)), random.IntN(s.States))
			track := sampleTracks[random.IntN(len(sampleTracks))]
			_ = out.Write([]string{strconv.Itoa(round + 1), strconv.Itoa(170 + 7*round), track, opponent.Car, opponent.State})
		}
	}
	out.Flush()
	return out.Error()
}

// WriteTracks writes the sample's tracks.csv.
func (Sample) WriteTracks(w io.Writer) error {
	records := [][]string{trackColumns}
	for _, track := range sampleTracks {
		records = append(records, []string{track, cmp.Or(sampleFactors[track], "1000"), "no"})
	}
	return csv.NewWriter(w).WriteAll(records)
}

// WriteGarage writes a garage.csv with every third car of the sample, in its first state.
func (s Sample) WriteGarage(w io.Writer) error {
	records := [][]string{{"car", "state"}}
	for car := 0; car < s.Cars; car += 3 {
		entry := s.entry(car, 0)
		records = append(records, []string{entry.Car, entry.State})
	}
	return csv.NewWriter(w).WriteAll(records)
}
