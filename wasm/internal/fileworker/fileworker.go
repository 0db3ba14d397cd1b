// Package fileworker opens and saves users' files for the pages. It has a binary
// of its own, which keeps the workbook library and the encoding tables out of
// those that a visit waits for.
package fileworker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/dataset/usertext"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

type job = jobs.Job[protocol.FilesReply]

// New returns the worker.
func New() jobs.Server {
	return jobs.Serve(func(j *job, request protocol.FilesRequest) error {
		set, err := request.Set.Load()
		if err != nil {
			return err
		}
		switch request.Task {
		case protocol.ReadCollection:
			return readCollection(j, set, request.Files[0])
		case protocol.ReadSet:
			return j.Send(protocol.FilesReply{Set: preview(set, request.Files)})
		case protocol.ExportZip:
			return export(j, set, dataset.FileStem(request.Name)+".zip", userfile.ExportZip)
		case protocol.ExportWorkbook:
			return export(j, set, dataset.FileStem(request.Name)+".xlsx", userfile.ExportWorkbook)
		}
		return fmt.Errorf("unknown task %q", request.Task)
	})
}

func readCollection(j *job, set *dataset.Set, file platform.File) error {
	text, err := usertext.Read(bytes.NewReader(file.Content))
	if err != nil {
		return dataset.Fault{File: file.Name, Cause: err.Error()}
	}
	imported, err := dataset.ParseCollection(set, file.Name, text)
	if err != nil {
		return err
	}
	return j.Send(protocol.FilesReply{Collection: &imported})
}

func preview(current *dataset.Set, files []platform.File) *protocol.SetPreview {
	set, warnings, err := open(files)
	preview := &protocol.SetPreview{Warnings: warnings.All()}
	if err == nil {
		preview.Files, err = set.Files()
	}
	if faults, placed := errors.AsType[dataset.Faults](err); placed {
		preview.Errors = faults
	} else if err != nil {
		preview.Errors = dataset.Faults{{File: "The import", Cause: err.Error()}}
	} else {
		preview.Cards, preview.Changes = len(set.Cards), dataset.Compare(current, set).Sections()
	}
	return preview
}

func open(files []platform.File) (*dataset.Set, userfile.Warnings, error) {
	if len(files) == 1 && !strings.EqualFold(path.Ext(files[0].Name), ".txt") {
		return userfile.OpenArchive(files[0].Name, bytes.NewReader(files[0].Content))
	}
	contents := map[string][]byte{}
	for _, file := range files {
		contents[file.Name] = file.Content
	}
	return userfile.OpenFolder("The import", userfile.Folder(contents))
}

func export(j *job, set *dataset.Set, name string, encode func(*dataset.Set) ([]byte, error)) error {
	return j.Download(name, func(file io.Writer) error {
		content, err := encode(set)
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	})
}
