package fileworker

import (
	"errors"
	"path"

	"supportdeck/dataset/stats"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
)

func writeStats(job *jobs.Job[jobs.File], request files.StatsExport) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	contents := map[string][]byte{}
	for _, file := range stats.Files(set, request.With) {
		contents[file.Path] = []byte(file.Text)
	}
	if request.Path == files.AllStatistics {
		return downloadZip(job, request.Path, contents)
	}
	content, found := contents[request.Path]
	if !found {
		return errors.New("the set has no such file")
	}
	return download(job, path.Base(request.Path), content)
}
