// Package statsworker works out a card set's statistics for the library.
package statsworker

import (
	"archive/zip"
	"errors"
	"io"
	"path"
	"slices"
	"time"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/protocol"
)

// New returns the worker.
func New() jobs.Server {
	var sets protocol.SetCache
	return jobs.Serve(func(job *jobs.Job[protocol.StatsReply], request protocol.StatsRequest) error {
		set, err := sets.Load(request.Set)
		if err != nil {
			return err
		}
		files := stats.Files(set, request.With)
		if request.Download != "" {
			return job.Download(path.Base(request.Download), func(out io.Writer) error { return write(out, files, request.Download) })
		}
		reply := protocol.StatsReply{Summary: stats.Summarize(set), With: stats.With(set, dataset.AffiliationsOf(request.With...))}
		for _, file := range files {
			reply.Paths = append(reply.Paths, file.Path)
		}
		return job.Send(reply)
	})
}

func write(out io.Writer, files []stats.File, wanted string) error {
	if wanted == protocol.AllStatistics {
		return writeZip(out, files)
	}
	at := slices.IndexFunc(files, func(file stats.File) bool { return file.Path == wanted })
	if at < 0 {
		return errors.New("the set has no such file")
	}
	_, err := io.WriteString(out, files[at].Text)
	return err
}

func writeZip(out io.Writer, files []stats.File) error {
	archive := zip.NewWriter(out)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(entry, file.Text)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
