package main

import (
	"fmt"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A step opens a link. If it has the label of a button, what is timed is a tap on that.
type step struct{ Link, Tap string }

// lastTap opens a search without its last skill, and taps that skill's level.
func lastTap(q solver.Query) step {
	last := q.Skills[len(q.Skills)-1]
	return step{link("solve", q.WithLevel(last.Skill, 0)), fmt.Sprint(last.Skill, " ", last.Level)}
}

// A visit is what site/bench/worker.js reports.
type visit struct {
	Version string
	// Megabytes is the memory of the page's binary and its workers'.
	Megabytes float64
	Outcomes  []*outcome
}

// visitSite does some steps in a new browser. The collection may be nil.
func visitSite(collection *dataset.Collection, steps ...step) (visit, error) {
	var csv strings.Builder
	if collection != nil {
		if err := collection.WriteCSV(&csv); err != nil {
			return visit{}, err
		}
	}
	type input struct {
		Collection string
		Steps      []step
	}
	return runNode[visit]("site/bench/worker.js", input{csv.String(), steps})
}

// figures returns one figure of each outcome.
func (v visit) figures(of func(*outcome) float64) []float64 {
	figures := make([]float64, len(v.Outcomes))
	for i, outcome := range v.Outcomes {
		figures[i] = of(outcome)
	}
	return figures
}

func (v visit) median(of func(*outcome) float64) string { return figure(median(v.figures(of))) }

func inWorker(o *outcome) float64     { return o.Milliseconds }
func untilShown(o *outcome) float64   { return o.Shown }
func untilPainted(o *outcome) float64 { return o.Painted }
func untilSettled(o *outcome) float64 { return o.Settled }

// link opens a query on a screen. Nothing in it needs an escape.
func link(screen string, q solver.Query) string { return "#/" + screen + "?" + settings(q) }

func settings(q solver.Query) string {
	var pairs []string
	for _, setting := range q.Settings() {
		pairs = append(pairs, setting.Key+"="+setting.Value)
	}
	if q.Collection != nil {
		pairs = append(pairs, "collection=1")
	}
	return strings.Join(pairs, "&")
}
