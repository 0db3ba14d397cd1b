package lineup

import (
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// pageSample is the game that the page opens on.
var pageSample = lineup.Sample{Cars: 200, States: 3, Seed: 1}

// A format is one of the files that the page takes.
type format struct {
	name, columns, note string
	writeSample         func(io.Writer) error
}

var formats = []format{
	{"cars.csv", "car, state, rq, rarity, upgrades", "Then a column for each track, with times such as 62.5, 1:02.50 or 01:02:50, or DNF.", pageSample.WriteCars},
	{"challenge.csv", "round, max_rq, track, opponent, state", "Five rows for each round.", pageSample.WriteChallenge},
	{"tracks.csv", "track, factor, higher_wins", "Most factors are 1000. Put yes in higher_wins where the figure is a speed.", pageSample.WriteTracks},
	{"garage.csv", "car, state", "The only cars that a hand may use.", pageSample.WriteGarage},
}

func (s *state) formatsFold() ui.Node {
	return s.Folds.Fold("formats", g.Text("Columns and sample files"), func() ui.Node {
		return h.Ul(h.Class("fields"), g.Map(formats, func(f format) ui.Node {
			return h.Li(h.Class("format"),
				ui.DownloadButton(action.OnClick(s, downloadSample{f.name}), g.Text("Sample "+f.name)),
				h.P(h.B(g.Text(f.columns))),
				ui.Hint(f.note))
		}))
	})
}

func (s *state) scoringHint() ui.Node {
	if _, given := s.Files.Set().First(tracksInput); given {
		return ui.Hint("Races score by each track's factor, with no top score.")
	}
	return ui.Hint("Races score 50 to 250 points, by a stand-in formula. Add a tracks file to score as the game does.")
}
