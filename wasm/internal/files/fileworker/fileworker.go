// Package fileworker opens and saves users' files for the pages. It has a binary
// of its own, which keeps the workbook library and the encoding tables out of
// those that a visit waits for.
package fileworker

import (
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
)

// New returns the worker.
func New() jobs.Server {
	return jobs.Serve(
		jobs.Handle(files.ReadCollection, readCollection),
		jobs.Handle(files.ReadBackup, readBackup),
		jobs.Handle(files.ReadSet, readSet),
		jobs.Handle(files.WriteSet, writeSet),
		jobs.Handle(files.WriteAtlas, writeAtlas),
		jobs.Handle(files.WriteStats, writeStats))
}

func readCollection(job *jobs.Job[dataset.Import], request files.Upload) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	imported, err := userfile.ReadChosenCollection(set, byName(request.Files))
	if err != nil {
		return err
	}
	return job.Send(imported)
}

func readSet(job *jobs.Job[files.SetPreview], request files.Upload) error {
	current, err := request.Set.Load()
	if err != nil {
		return err
	}
	return job.Send(preview(current, request.Files))
}

func preview(current *dataset.Set, given []platform.File) files.SetPreview {
	set, warnings, err := open(given)
	preview := files.SetPreview{Warnings: warnings.All()}
	if err == nil {
		preview.Files, err = set.Files()
	}
	if faults, placed := errors.AsType[dataset.Faults](err); placed {
		preview.Errors = faults
	} else if err != nil {
		preview.Errors = dataset.Faults{{File: "The import", Cause: err.Error()}}
	} else {
		preview.Cards, preview.Changes = cardview.NewLegend(set).CardCount(), dataset.Compare(current, set).Sections()
	}
	return preview
}

func open(given []platform.File) (*dataset.Set, userfile.Warnings, error) {
	if len(given) == 1 && !slices.Contains([]string{".txt", ".csv"}, strings.ToLower(path.Ext(given[0].Name))) {
		return userfile.OpenArchive(given[0].Name, bytes.NewReader(given[0].Content))
	}
	return userfile.OpenFolder("The import", userfile.Folder(byName(given)))
}

func byName(given []platform.File) map[string][]byte {
	contents := map[string][]byte{}
	for _, file := range given {
		contents[file.Name] = file.Content
	}
	return contents
}

func writeSet(job *jobs.Job[jobs.File], request files.SetExport) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	encode := map[files.SetFormat]func(*dataset.Set) ([]byte, error){
		files.Zip: userfile.ExportZip, files.Workbook: userfile.ExportWorkbook, files.Tables: userfile.ExportTablesZip,
	}[request.Format]
	content, err := encode(set)
	if err != nil {
		return err
	}
	return download(job, dataset.FileStem(request.Name)+string(request.Format), content)
}

func download(job *jobs.Job[jobs.File], name string, content []byte) error {
	return job.Download(name, func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	})
}

func downloadZip(job *jobs.Job[jobs.File], name string, contents map[string][]byte) error {
	archive, err := userfile.Zip("", contents)
	if err != nil {
		return err
	}
	return download(job, name, archive)
}
