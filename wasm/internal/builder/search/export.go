package search

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// isCutShort reports whether the answer has too many decks for a file, and the link does not say how many it wants.
func (s *Screen) isCutShort() bool {
	listing := s.listing()
	return listing.Limit == resultfile.NoLimit && listing.Select(s.answer.Answer.Count).Limit != resultfile.NoLimit
}

// selection returns the decks that a download of the answer holds.
func (s *Screen) selection() resultfile.Selection {
	selection := s.listing().Select(s.answer.Answer.Count)
	if s.isCutShort() {
		selection.Limit = s.exportLimit
	}
	return selection
}

type download struct{ file worker.FileKind }

func (a download) Do(s *Screen) {
	s.downloads.Add(worker.ResultRequest{Search: s.editor.Search(), Selection: s.selection(), Naming: s.naming(), File: a.file})
}

type chooseLimit struct{}

func (chooseLimit) Do(s *Screen, limit string) {
	// The list holds only numbers.
	s.exportLimit, _ = strconv.Atoi(limit)
	s.askForFiles()
}

// evidentFiles returns the files that get any decks, if the answer's counts settle that.
func (s *Screen) evidentFiles() (files []worker.FileKind, evident bool) {
	answer, limit := s.answer.Answer, s.selection().Limit
	switch {
	case answer.Count.Sign() == 0:
		return []worker.FileKind{worker.NoCombinationsFile}, true
	case limit == 0:
		return nil, true
	case answer.BaseCount.Sign() == 0:
		return []worker.FileKind{worker.EmaxFile}, true
	case answer.BaseCount.Cmp(answer.Count) == 0:
		return []worker.FileKind{worker.BaseFile}, true
	case limit == resultfile.NoLimit:
		return []worker.FileKind{worker.BaseFile, worker.EmaxFile}, true
	}
	return nil, false
}

func (s *Screen) askForFiles() {
	evident := true
	if s.answer.Answer != nil {
		_, evident = s.evidentFiles()
	}
	if evident {
		s.files.Drop()
	} else {
		s.files.Ask(worker.ResultRequest{Search: s.editor.Search(), Selection: s.selection()})
	}
}

var (
	fileLabels = map[worker.FileKind]string{
		worker.BaseFile: "Base decks.txt", worker.EmaxFile: "Evolved decks.txt", worker.NoCombinationsFile: resultfile.NoCombinationsFile,
	}
	orderWords = map[solver.Order]string{
		solver.ByBuild: "by true cost", solver.ByCost: "by minimum cost", solver.Classic: "in the original program's order",
	}
)

func (s *Screen) export() ui.Node {
	files, evident := s.evidentFiles()
	if !evident && s.files.Answer != nil {
		files = *s.files.Answer
	}
	buttons := g.Map(files, func(file worker.FileKind) ui.Node {
		return ui.DownloadButton(action.OnClick(s, download{file}), ui.TestID("download"), ui.Hidden("Download "), g.Text(fileLabels[file]))
	})
	return s.editor.ExportPanel(s.describeFiles(len(files)),
		ui.Actions(g.Iff(s.isCutShort(), s.limitChooser), buttons),
		ui.Progress(s.files, "Preparing the files"),
		ui.Progress(s.downloads, "Writing the file"))
}

func (s *Screen) describeFiles(files int) string {
	count, selection := s.answer.Answer.Count, s.selection()
	if count.Sign() == 0 {
		return "The file holds one line, which says that this search has no deck."
	}
	decks := "all " + ui.Counted(count, "deck")
	if selection.Limit != resultfile.NoLimit {
		decks = fmt.Sprintf("the first %s of %s", ui.Thousands(selection.Limit), ui.Counted(count, "deck"))
	}
	if files > 1 {
		return fmt.Sprintf("Two files hold %s, %s. One has the decks that need no evolved card, and one the others.", decks, orderWords[selection.Order])
	}
	return fmt.Sprintf("The file holds %s, %s.", decks, orderWords[selection.Order])
}

func (s *Screen) limitChooser() ui.Node {
	limits := []int{100, worker.DefaultDownload, 10_000, resultfile.MaxInFull}
	return ui.Select("limit", "Decks to download", action.OnInput(s, chooseLimit{}), g.Map(limits, func(limit int) ui.Node {
		return ui.Option(strconv.Itoa(limit), "First "+ui.Few(limit, "deck"), limit == s.exportLimit)
	}))
}
