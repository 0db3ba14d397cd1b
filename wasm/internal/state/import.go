package state

import (
	"supportdeck/dataset"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

// The actions that bring a collection in.
const (
	ImportFile   platform.ActionName = "import-file"
	PasteList    platform.ActionName = "paste-list"
	ImportPasted platform.ActionName = "import-pasted"
	RetryImport  platform.ActionName = "retry-import"
	// AddImport and ReplaceByImport accept the preview, and DropImport declines it.
	AddImport       platform.ActionName = "add-import"
	ReplaceByImport platform.ActionName = "replace-by-import"
	DropImport      platform.ActionName = "drop-import"
)

var importHandlers = platform.Handlers[*App]{
	ImportFile:      (*App).startImport,
	ImportPasted:    (*App).startImport,
	RetryImport:     (*App).retryImport,
	PasteList:       (*App).pasteList,
	AddImport:       (*App).acceptImport,
	ReplaceByImport: (*App).acceptImport,
	DropImport:      (*App).dropImport,
}

// An Import is a collection on its way in. Nothing changes until its preview is accepted.
type Import struct {
	Pasted  string
	File    platform.File
	Reading jobs.Status
	Preview *dataset.Import

	runner *jobs.Runner[protocol.FilesRequest, protocol.FilesReply]
}

func (a *App) initImport() {
	a.Import.runner = jobs.NewRunner[protocol.FilesRequest, protocol.FilesReply](a.host, protocol.FilesBinary, &a.Import.Reading)
}

func (a *App) pasteList(action platform.Action) error {
	a.Import.Pasted = action.Value
	return nil
}

func (a *App) startImport(action platform.Action) error {
	i := &a.Import
	switch {
	case action.Name == ImportPasted:
		// The byte order mark says that this is UTF-8, however late its first accent.
		i.File = platform.File{Name: "Pasted list", Content: []byte("\ufeff" + i.Pasted)}
	case len(action.Files) > 0:
		i.File = action.Files[0]
		// One byte past the limit is enough to be refused, and quicker to send.
		i.File.Content = i.File.Content[:min(len(i.File.Content), dataset.MaxFileBytes+1)]
	default:
		return nil
	}
	i.Preview = nil
	i.runner.Run(protocol.FilesRequest{Task: protocol.ReadCollection, Set: a.Ref, Files: []platform.File{i.File}}, func(reply protocol.FilesReply) {
		i.Preview = reply.Collection
		i.runner.Close()
	})
	return nil
}

func (a *App) retryImport(platform.Action) error {
	a.Import.runner.Retry()
	return nil
}

func (a *App) acceptImport(action platform.Action) error {
	preview := a.Import.Preview
	if preview == nil {
		return nil
	}
	a.editCollection("the import", func(s *shelf) {
		if action.Name == ReplaceByImport {
			s.clear()
		}
		for _, holding := range preview.Collection.Holdings {
			s.add(holding)
		}
	})
	a.Import.Pasted, a.Collection.Filter, a.Collection.OwnedOnly = "", dataset.Filter{}, true
	a.findCards()
	return a.dropImport(action)
}

func (a *App) dropImport(platform.Action) error {
	a.Import.runner.Close()
	a.Import.Preview, a.Import.File = nil, platform.File{}
	return nil
}
