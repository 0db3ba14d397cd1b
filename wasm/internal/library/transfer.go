package library

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
)

// The actions that choose sets, and bring them in and out.
const (
	// UseSet and RemoveSet take a position among the shelf's entries.
	UseSet       platform.ActionName = "use-set"
	RemoveSet    platform.ActionName = "remove-set"
	ImportSet    platform.ActionName = "import-set"
	NameImport   platform.ActionName = "name-import"
	AcceptImport platform.ActionName = "accept-import"
	// ExportSet takes [protocol.ExportZip] or [protocol.ExportWorkbook].
	ExportSet      platform.ActionName = "export-set"
	CancelTransfer platform.ActionName = "cancel-transfer"
	RetryTransfer  platform.ActionName = "retry-transfer"
)

var transferHandlers = platform.Handlers[*App]{
	UseSet:         (*App).editShelf,
	RemoveSet:      (*App).editShelf,
	ImportSet:      (*App).importSet,
	NameImport:     (*App).nameImport,
	AcceptImport:   (*App).acceptImport,
	ExportSet:      (*App).exportSet,
	CancelTransfer: (*App).cancelTransfer,
	RetryTransfer:  (*App).retryTransfer,
}

// A Transfer is a set on its way in or out. Nothing changes until a preview is accepted.
type Transfer struct {
	Name    string
	Preview *protocol.SetPreview
	Working jobs.Status

	runner *jobs.Runner[protocol.FilesRequest, protocol.FilesReply]
}

func (a *App) initTransfer() {
	a.Transfer.runner = jobs.NewRunner[protocol.FilesRequest, protocol.FilesReply](a.host, protocol.FilesBinary, &a.Transfer.Working)
}

// ChooseFiles picks what to read of all that the user gave, which may be a whole
// checkout of the original: the six files if there are any, and else one archive.
func ChooseFiles(paths []string) []string {
	cardFiles := slices.DeleteFunc(slices.Clone(paths), func(name string) bool {
		return !slices.ContainsFunc(dataset.FileNames(), func(file string) bool { return strings.EqualFold(path.Base(name), file) })
	})
	if len(cardFiles) > 0 || len(paths) == 0 {
		return cardFiles
	}
	archive := slices.IndexFunc(paths, func(name string) bool {
		return slices.Contains([]string{".zip", ".xlsx"}, strings.ToLower(path.Ext(name)))
	})
	return paths[max(0, archive):][:1]
}

func (a *App) editShelf(action platform.Action) error {
	entries := a.Entries()
	position, err := strconv.Atoi(action.Arg)
	if err != nil || position >= len(entries) {
		return err
	}
	if action.Name == UseSet {
		a.Use(entries[position])
	} else {
		a.Remove(entries[position])
	}
	a.shelfChanged()
	return nil
}

func (a *App) importSet(action platform.Action) error {
	if len(action.Files) == 0 {
		return nil
	}
	if a.Screen != DataScreen {
		a.goTo(DataScreen.Route(""))
	}
	t := &a.Transfer
	name, _, inFolder := strings.Cut(action.Files[0].Name, "/")
	t.Name, t.Preview = strings.TrimSuffix(name, path.Ext(name)), nil
	if !inFolder && len(action.Files) > 1 {
		t.Name = ""
	}
	t.runner.Run(protocol.FilesRequest{Task: protocol.ReadSet, Set: a.Ref, Files: action.Files}, func(reply protocol.FilesReply) { t.Preview = reply.Set })
	return nil
}

func (a *App) nameImport(action platform.Action) error {
	a.Transfer.Name = action.Value
	return nil
}

func (a *App) acceptImport(action platform.Action) error {
	if preview := a.Transfer.Preview; preview != nil && len(preview.Errors) == 0 {
		a.Add("the import", cmp.Or(strings.TrimSpace(a.Transfer.Name), "Imported set"), data.Source{}, preview.Files)
		a.shelfChanged()
	}
	return a.cancelTransfer(action)
}

func (a *App) exportSet(action platform.Action) error {
	a.Transfer.runner.Enqueue(protocol.FilesRequest{Task: protocol.Task(action.Arg), Set: a.Ref, Name: a.Current.Title})
	return nil
}

func (a *App) cancelTransfer(platform.Action) error {
	a.Transfer.runner.Close()
	a.Transfer.Preview = nil
	return nil
}

func (a *App) retryTransfer(platform.Action) error {
	a.Transfer.runner.Retry()
	return nil
}
