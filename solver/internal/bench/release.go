package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"supportdeck/solver/internal/bench/workload"
)

const (
	// releaseCommit is the version that this one is timed against.
	releaseCommit = "fa1da83"
	workloadPath  = "solver/internal/bench/workload"
)

// A timer is the path of a program that runs workloads in one version of the solver.
type timer string

// timers are those of this tree and of the release.
type timers struct {
	current timer
	// released is "" if the repository lacks the release's commit.
	released timer
}

// withRelease unpacks the release, for as long as use takes. Its tree is "" if the
// repository lacks that commit.
func withRelease(use func(tree string) error) error {
	archive, err := exec.CommandContext(context.Background(), "git", "archive", "--format=zip", releaseCommit).Output()
	if err != nil {
		fmt.Printf("\nThe git history with commit %s is absent, so the release is not timed.\n", releaseCommit)
		return use("")
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	tree, err := os.MkdirTemp("", "supportdeck-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tree)
	if err := os.CopyFS(tree, files); err != nil {
		return err
	}
	return use(tree)
}

func buildTimers() (t timers, err error) {
	folder, err := filepath.Abs(".cache")
	if err != nil {
		return t, err
	}
	t.current, err = buildTimer(".", filepath.Join(folder, "current-timer.exe"), "")
	if err != nil {
		return t, err
	}
	err = withRelease(func(tree string) (err error) {
		if tree == "" {
			return nil
		}
		if err := os.CopyFS(filepath.Join(tree, workloadPath), os.DirFS(workloadPath)); err != nil {
			return err
		}
		t.released, err = buildTimer(tree, filepath.Join(folder, "released-timer.exe"), "released")
		return err
	})
	return t, err
}

func buildTimer(tree, output, tags string) (timer, error) {
	command := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-tags="+tags, "-o", output, "./"+workloadPath+"/timer")
	command.Dir, command.Stderr = tree, os.Stderr
	if err := command.Run(); err != nil {
		return "", fmt.Errorf("building the timer in %s: %w", tree, err)
	}
	return timer(output), nil
}

// A timing is what one process of a timer measured. It is empty if there is no timer.
type timing struct {
	results   []workload.Result
	mebibytes float64
}

func (t timer) run(request workload.Request) (timing, error) {
	if t == "" {
		return timing{}, nil
	}
	text, err := json.Marshal(request)
	if err != nil {
		return timing{}, err
	}
	command := exec.CommandContext(context.Background(), string(t))
	command.Stdin, command.Stderr = bytes.NewReader(text), os.Stderr
	text, err = command.Output()
	if err != nil {
		return timing{}, fmt.Errorf("timing the %s: %w", request.Job, err)
	}
	measured := timing{mebibytes: peakMebibytes(command.ProcessState)}
	err = json.Unmarshal(text, &measured.results)
	return measured, err
}

// milliseconds returns the time of all queries.
func (t timing) milliseconds() (sum float64) {
	for _, result := range t.results {
		sum += result.Milliseconds
	}
	return sum
}

// kilobytes returns what all queries allocated.
func (t timing) kilobytes() (sum float64) {
	for _, result := range t.results {
		sum += result.Kilobytes
	}
	return sum
}

// A comparison is the timings of one request in both versions.
type comparison struct{ current, released timing }

func (c *comparison) add(other comparison) {
	c.current.results = append(c.current.results, other.current.results...)
	c.released.results = append(c.released.results, other.released.results...)
}

// compare fails unless the versions agree.
func (t timers) compare(request workload.Request) (c comparison, err error) {
	c.current, err = t.current.run(request)
	if err != nil {
		return c, err
	}
	c.released, err = t.released.run(request)
	if err != nil {
		return c, err
	}
	for i, released := range c.released.results {
		if found := c.current.results[i].Findings; found != released.Findings {
			return c, fmt.Errorf("%v: the %s is %s, but was %s", request.Queries[i].Settings(), request.Job, found, released.Findings)
		}
	}
	return c, nil
}

// String returns three cells: the time now, that of the release, and their ratio.
func (c comparison) String() string {
	current, released := c.current.milliseconds(), c.released.milliseconds()
	return fmt.Sprintf("%s | %s | %s", figure(current), figure(released), figure(released/current))
}
