package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

// A site is the folder of a build with the real cards, or "" if there is none.
type site string

// currentSite is where site/test/prepare.js builds it.
const currentSite site = ".cache/test/real"

// A step opens a link. If it has the label of a button, what is timed is a tap on that.
type step struct{ Link, Tap string }

// lastTap opens a search without its last skill, and taps that skill's level.
func lastTap(q solver.Query) step {
	last := q.Skills[len(q.Skills)-1]
	return step{link("solve", q.WithLevel(last.Skill, 0)), fmt.Sprint(last.Skill, " ", last.Level)}
}

// A visit is what site/bench/worker.js reports of a site. It is empty if there is no site.
type visit struct {
	Version string
	// Megabytes is the memory of the page's binary and its workers'.
	Megabytes float64
	Outcomes  []*outcome
}

// visit does some steps in a new browser. The collection may be nil.
func (s site) visit(collection *dataset.Collection, steps ...step) (visit, error) {
	visits, err := visitInTurns([]site{s}, collection, steps)
	if err != nil {
		return visit{}, err
	}
	return visits[0], nil
}

// visitInTurns does each step on all the sites before the next, and returns a visit for each site.
func visitInTurns(sites []site, collection *dataset.Collection, steps []step) ([]visit, error) {
	var csv strings.Builder
	if collection != nil {
		if err := collection.WriteCSV(&csv); err != nil {
			return nil, err
		}
	}
	type input struct {
		Sites      []site
		Collection string
		Steps      []step
	}
	return runNode[[]visit]("site/bench/worker.js", input{sites, csv.String(), steps})
}

// figures returns one figure of each outcome.
func (v visit) figures(of func(*outcome) float64) []float64 {
	figures := make([]float64, len(v.Outcomes))
	for i, outcome := range v.Outcomes {
		figures[i] = of(outcome)
	}
	return figures
}

func inWorker(o *outcome) float64     { return o.Milliseconds }
func untilShown(o *outcome) float64   { return o.Shown }
func untilPainted(o *outcome) float64 { return o.Painted }
func untilAdvised(o *outcome) float64 { return o.Advised }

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

// releasedSite builds the release's site, unless an earlier run has.
func releasedSite() (site, error) {
	folder, err := filepath.Abs(filepath.Join(".cache", "released-site-"+releaseCommit))
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(folder); err == nil {
		return site(folder), nil
	}
	var built site
	err = withRelease(func(tree string) error {
		if tree == "" {
			return nil
		}
		built = site(folder)
		return buildSite(tree, folder)
	})
	return built, err
}

func buildSite(tree, output string) error {
	modules, err := filepath.Abs("site/node_modules")
	if err != nil {
		return err
	}
	if err := os.Symlink(modules, filepath.Join(tree, "site/node_modules")); err != nil {
		return err
	}
	cards, err := filepath.Abs(fixture.RealPath("2017-08", "Data"))
	if err != nil {
		return err
	}
	command := exec.CommandContext(context.Background(), "go", "run", "./tools/sitebuild", "site", "-cards", cards, "-out", output)
	command.Dir, command.Stderr = tree, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("building the release's site: %w", err)
	}
	return nil
}
