package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"supportdeck/solver"
)

// cliPath is where site/test/prepare.js builds the CLI.
const cliPath = ".cache/test/bin/supportdeck"

// A commandRun is the time of a whole command, from its start to its exit.
type commandRun struct {
	milliseconds, mebibytes float64
}

// runCommand runs a search through the CLI, which reads the card files and any
// collection anew each time. It returns the run of median time, and its JSON.
func runCommand[Output any](args []string, q solver.Query, times int) (run commandRun, output Output, err error) {
	args = append(args, "--format=json")
	for _, setting := range q.Settings() {
		args = append(args, "--"+setting.Key+"="+setting.Value)
	}
	var collection strings.Builder
	if q.Collection != nil && len(q.Collection.Holdings) > 0 {
		args = append(args, "--collection=-")
		if err := q.Collection.WriteCSV(&collection); err != nil {
			return run, output, err
		}
	}
	runs := make([]commandRun, times)
	var printed []byte
	for i := range runs {
		command := exec.CommandContext(context.Background(), filepath.FromSlash(cliPath), args...)
		command.Stdin, command.Stderr = strings.NewReader(collection.String()), os.Stderr
		start := time.Now()
		printed, err = command.Output()
		if err != nil {
			return run, output, fmt.Errorf("%v: %w", args, err)
		}
		runs[i] = commandRun{millisecondsSince(start), peakMebibytes(command.ProcessState)}
	}
	slices.SortFunc(runs, func(a, b commandRun) int { return cmp.Compare(a.milliseconds, b.milliseconds) })
	return runs[times/2], output, json.Unmarshal(printed, &output)
}

// runWithJSON gives a program JSON, and reads its JSON. It also returns the program's peak memory.
func runWithJSON[Output, Input any](input Input, program string, args ...string) (output Output, mebibytes float64, err error) {
	text, err := json.Marshal(input)
	if err != nil {
		return output, 0, err
	}
	command := exec.CommandContext(context.Background(), program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(text), os.Stderr
	text, err = command.Output()
	if err != nil {
		return output, 0, fmt.Errorf("%v: %w", command.Args, err)
	}
	err = json.Unmarshal(text, &output)
	return output, peakMebibytes(command.ProcessState), err
}
