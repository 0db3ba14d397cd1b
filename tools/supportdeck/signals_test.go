//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// outVariable makes the test binary run as the program, writing to that folder.
const outVariable = "SUPPORTDECK_TEST_OUT"

func TestASignalLeavesNoDraft(t *testing.T) {
	if out := os.Getenv(outVariable); out != "" {
		os.Args = []string{"supportdeck", "--data", starter, "solve", "--skills", "Hull", "--limit", "100000000", "--out", out}
		main()
	}
	// A child inherits a signal that is ignored, as under nohup, but not one that is caught.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP, syscall.SIGINT)
	defer signal.Stop(caught)

	for _, sent := range [][]syscall.Signal{{syscall.SIGINT}, {syscall.SIGTERM}, {syscall.SIGHUP}, {syscall.SIGHUP, syscall.SIGHUP}} {
		out := t.TempDir()
		files := func() []string {
			found, _ := filepath.Glob(filepath.Join(out, "Output", "*"))
			return found
		}
		var log strings.Builder
		program := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		program.Env, program.Stderr = append(os.Environ(), outVariable+"="+out), &log
		if err := program.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); len(files()) < 2; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("no draft was begun")
			}
		}
		for _, signal := range sent {
			// The program may be gone before a second signal.
			_ = program.Process.Signal(signal)
		}
		err := program.Wait()
		if program.ProcessState.ExitCode() != exitBadInput || log.String() != "supportdeck: interrupted\n" || files() != nil {
			t.Errorf("%v gives %v and %q, and leaves %v", sent, err, &log, files())
		}
	}
}
