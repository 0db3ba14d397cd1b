package main

import (
	"cmp"
	"context"
	"io"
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

// stoppable gives up waiting for work that cannot be stopped, once the context ends. The
// work goes on until the program does, so it must write nothing.
func stoppable[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		value, err := work()
		done <- outcome{value, err}
	}()
	select {
	case ended := <-done:
		return ended.value, cmp.Or(ctx.Err(), ended.err)
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}

// untilDone is a writer that takes nothing once its context has ended. So no command
// prints an answer after Ctrl-C, whether or not its work heard of that.
type untilDone struct {
	ctx context.Context
	io.Writer
}

func (w untilDone) Write(content []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(content)
}
