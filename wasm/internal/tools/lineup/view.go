package lineup

import (
	"math/big"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

const findingHands = "Finding hands"

// View implements [page.Program].
func (s *state) View() page.View {
	loaded := len(s.rounds) > 0
	return s.Frame(h.Div(h.Class("beside"),
		ui.Region("inputs", s.Files.Panel(s.formatsFold(), s.scoringHint(), s.filters(),
			// These come last, so that Cancel never appears under a finger.
			ui.Progress(s.challenge, "Reading"), tools.Failure(s.hands, findingHands))),
		h.Div(h.Class("fields"),
			ui.Region("curve", g.Iff(loaded, s.curve)),
			ui.Region("round", g.Iff(loaded, s.editor)),
			ui.Region("names", g.Attr("hidden"), g.Iff(loaded, s.completions)),
			ui.Region("hands", h.Class("fields"), tools.Progress(s.hands, findingHands), g.Iff(loaded, s.shownHands)))))
}

func (s *state) filters() ui.Node {
	return h.Div(h.Class("inline"),
		filterList("rarity", "Highest rarity", s.Form.Filter.MaxRarity, lineup.MaxRarity, action.OnInput(s, setMaxRarity{})),
		filterList("upgrades", "Most upgrades", s.Form.Filter.MaxUpgrades, lineup.MaxUpgrades, action.OnInput(s, setMaxUpgrades{})))
}

func filterList(id, label string, chosen, highest int, input action.Input) ui.Node {
	options := g.Group{ui.Option("", "Any", chosen == noLimit)}
	for value := range highest + 1 {
		options = append(options, ui.Option(strconv.Itoa(value), strconv.Itoa(value), value == chosen))
	}
	return ui.Field(label, ui.Select(id, label, input, options))
}

func (s *state) shownHands() ui.Node {
	round := s.rounds[s.shownIndex()]
	hands, counts := s.hands.of(round.Name).Result, s.counts.of(round.Name).Result
	if hands == nil {
		return nil
	}
	return g.Group{
		g.Iff(counts != nil, func() ui.Node { return countsLine(counts) }),
		h.Div(h.Class("tiles pairs"),
			handPanel("Most points", round, hands.Best),
			handPanel("Most points, five different cars", round, hands.Distinct),
			handPanel("Humblest winner", round, hands.Humblest),
			handPanel("Highest victory score", round, hands.Victory)),
	}
}

func countsLine(counts *lineup.Counts) ui.Node {
	grouped := func(digits string) string {
		count, _ := new(big.Int).SetString(digits, 10)
		return ui.Grouped(count)
	}
	return h.P(ui.TestID("counts"), h.B(g.Text(counts.Percent()+" win")), g.Textf(": %s of %s legal hands", grouped(counts.Winning), grouped(counts.Legal)))
}

func handPanel(title string, r round, hand *lineup.Hand) ui.Node {
	if hand == nil {
		return ui.Panel(title, ui.Hint("There is no such hand."))
	}
	return ui.Panel(title, ui.TestID("hand"),
		h.P(h.B(g.Textf("%d points", hand.Points)), h.Small(g.Textf(" RQ %d · victory %d · rarity %d · upgrades %d", hand.RQ, hand.Victory, hand.Rarity, hand.Upgrades))),
		h.Ol(ui.Each(hand.Cars[:], func(race int, entry lineup.Entry) ui.Node {
			return h.Li(g.Text(entry.Car), h.Small(g.Textf(" %s, on %s", entry.State, r.Races[race].Track)))
		})))
}
