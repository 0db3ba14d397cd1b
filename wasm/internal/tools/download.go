package tools

import (
	"encoding/json"
	"slices"

	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// DownloadJSON offers the user a result that the page holds.
func DownloadJSON[Result any](site *page.Site, name string, result Result) {
	text, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		site.Fail(err)
		return
	}
	site.Download(name, text)
}

// Downloads are files that a worker writes from the user's.
type Downloads[Settings any] struct {
	*jobs.Downloads[Request[Settings]]
	files *Files
	// needed has the files of each download on its way, which the user may have replaced since.
	needed Set
}

// NewDownloads returns downloads whose worker runs that binary. The site shows a failure.
func NewDownloads[Settings any](files *Files, binary string, task jobs.Task[Request[Settings], jobs.File]) *Downloads[Settings] {
	d := &Downloads[Settings]{files: files}
	d.Downloads = jobs.NewDownloads(sendingRuntime{files.site, &d.needed}, binary, task, files.site.Fail)
	return d
}

// Add asks for a file that is made of the present files.
func (d *Downloads[Settings]) Add(settings Settings) {
	if !d.Status().Running {
		d.needed = nil
	}
	d.needed = slices.Concat(d.needed, d.files.set)
	d.Downloads.Add(Request[Settings]{Files: d.files.set, Settings: settings})
}
