package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// hangUp is SIGHUP, which package syscall lacks when all is built for WebAssembly.
const hangUp = syscall.Signal(1)

// untilSignal returns a context that ends with Ctrl-C, a request to terminate or a
// hang-up, so that the command can remove its drafts.
func untilSignal() (context.Context, context.CancelFunc) {
	ctx := context.Background()
	// Listening for a hang-up that is ignored would undo nohup.
	if !signal.Ignored(hangUp) {
		// This listener is never stopped, for a closed terminal may hang up twice.
		ctx, _ = signal.NotifyContext(ctx, hangUp)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
