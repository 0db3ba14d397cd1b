package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"supportdeck/solver/internal/bench/workload"
)

// A timer is the path of a program that runs a workload in a process of its own.
type timer string

func buildTimer() (timer, error) {
	output := filepath.Join(".cache", "timer.exe")
	command := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-o", output, "./solver/internal/bench/workload/timer")
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return "", fmt.Errorf("building the timer: %w", err)
	}
	return timer(output), nil
}

// A timing is what one process of a timer measured, for all its queries.
type timing struct {
	workload.Result
	mebibytes float64
}

func (t timer) run(request workload.Request) (timing, error) {
	result, mebibytes, err := runWithJSON[workload.Result](request, string(t))
	return timing{result, mebibytes}, err
}
