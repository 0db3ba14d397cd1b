package tools

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"supportdeck/wasm/internal/web/jobs"
)

// Contents are those of a worker's files, by digest. See [Request].
type Contents map[string][]byte

// Serve is [jobs.Serve] for handlers from [Handle].
func (c Contents) Serve(handlers ...jobs.Handler) jobs.Server {
	return func(outlet jobs.Outlet) func(jobs.Message) {
		serve := jobs.Serve(handlers...)(outlet)
		return func(message jobs.Message) {
			if message.Kind == fileMessage {
				c[message.Task] = message.Body
			} else {
				serve(message)
			}
		}
	}
}

// Handle is [jobs.Handle] for a function that gets files with their contents.
func Handle[Settings, Answer any](
	contents Contents, task jobs.Task[Request[Settings], Answer], handle func(*jobs.Job[Answer], Set, Settings) error,
) jobs.Handler {
	return jobs.Handle(task, func(job *jobs.Job[Answer], request Request[Settings]) error {
		if err := contents.fill(request.Files); err != nil {
			return err
		}
		return handle(job, request.Files, request.Settings)
	})
}

// fill gives files their contents, and forgets all others.
func (c Contents) fill(files Set) error {
	for digest := range c {
		if !files.hasContent(File{Digest: digest}) {
			delete(c, digest)
		}
	}
	for i, file := range files {
		content, held := c[file.Digest]
		if !held {
			return fmt.Errorf("%s has not reached the worker", file.Name)
		}
		files[i].Content = content
	}
	return nil
}

// A Job is a [jobs.Job] with any answer.
type Job interface {
	context.Context
	Progress(done float64)
}

// Reader returns a reader of the content that reports its progress. It polls the
// job too, which keeps a long read from passing for a dead worker.
func (f File) Reader(job Job) io.Reader { return progressReader{bytes.NewReader(f.Content), job} }

type progressReader struct {
	content *bytes.Reader
	job     Job
}

func (r progressReader) Read(into []byte) (int, error) {
	r.job.Progress(1 - float64(r.content.Len())/float64(max(1, r.content.Size())))
	if err := r.job.Err(); err != nil {
		return 0, err
	}
	return r.content.Read(into)
}
