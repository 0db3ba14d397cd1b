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

// askForFiles finds out which files get any decks, if the answer does not tell.
func (s *Screen) askForFiles() {
	if answer := s.answer.Answer; answer == nil || answer.Files.Limit == s.selection().Limit && !answer.Files.InDoubt {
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
	files := s.answer.Answer.Files
	if s.files.Answer != nil {
		files = *s.files.Answer
	}
	buttons := g.Map(files.Kinds, func(file worker.FileKind) ui.Node {
		return ui.DownloadButton(action.OnClick(s, download{file}), ui.TestID("download"), ui.Hidden("Download "), g.Text(fileLabels[file]))
	})
	return s.editor.ExportPanel(s.describeFiles(len(files.Kinds)),
		ui.Actions(g.Iff(s.isCutShort(), s.limitChooser), buttons),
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
