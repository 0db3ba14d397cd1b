package fileworker

import (
	"archive/zip"
	"errors"
	"io"
	"path"
	"slices"
	"time"

	"supportdeck/dataset/stats"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
)

func writeStats(job *jobs.Job[jobs.File], request files.StatsExport) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	all := stats.Files(set, request.With)
	return job.Download(path.Base(request.Path), func(out io.Writer) error {
		if request.Path == files.AllStatistics {
			return writeZip(out, all)
		}
		at := slices.IndexFunc(all, func(file stats.File) bool { return file.Path == request.Path })
		if at < 0 {
			return errors.New("the set has no such file")
		}
		_, err := io.WriteString(out, all[at].Text)
		return err
	})
}

func writeZip(out io.Writer, all []stats.File) error {
	archive := zip.NewWriter(out)
	for _, file := range all {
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
